"""Dealing boards from a list: which words count on them, which must be there, and which not."""

from collections.abc import Collection, Iterator
from functools import cached_property, partial
from itertools import islice
from math import inf, isqrt
from unicodedata import category

from doublets_db.advice import Remedy, together
from doublets_db.api.boggle.lexicon import TileWords, lexicon_of
from doublets_db.api.boggle.options import DealOptions
from doublets_db.api.boggle.results import DealtBoard
from doublets_db.api.boggle.solver import BoardSolver
from doublets_db.api.given_words import given_list
from doublets_db.api.spelling_list import SpellingList
from doublets_db.api.workspace import Workspace
from doublets_db.boggle.board import USUAL_SIZE, HiddenWord, Size
from doublets_db.boggle.dealing import SEEDS, Deal, Dealer
from doublets_db.boggle.dice import DICE_SETS, LetterBag, TileSource, boxed_dice, read_cubes
from doublets_db.boggle.notation import read_size
from doublets_db.boggle.placing import place_words
from doublets_db.boggle.rules import choose_rules
from doublets_db.boggle.tactics import FoundWord, by_board, trace
from doublets_db.chance import Chance, new_seed
from doublets_db.checks import check_range
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.sources import Source
from doublets_db.wording import quoted
from doublets_db.words import builtin
from doublets_db.words.commonness import FEWEST_TO_TELL, is_english
from doublets_db.words.language_data import check_age

MOST_GIVEN_WORDS = 200
LONGEST_GIVEN = 25
_SHAKES_FOR_EVERYDAY_WORDS = 30  # There are so few of them that one shake may give only a handful.
_SHARE_OF_ENGLISH_LETTERS = 0.99


def chosen_seed(seed: int | None) -> int:
    check_range("seed", seed, least=0)
    return new_seed() if seed is None else seed


class Dealing:
    """One request for boards, which are shaken from dice or else made around the given words."""

    def __init__(self, workspace: Workspace, options: DealOptions) -> None:
        self._options, self._progress = options, workspace.progress
        self._list = workspace.catalog.open(options.word_list, builtin.JUDGE)
        self._lexicon = lexicon_of(self._list)
        self._q_is_qu = choose_rules(options.rules, min_length=options.min_length).q_is_qu
        given = given_list(options.with_words, options.column)
        for note in given.notes:
            self._progress.note(note)
        self._spelling_list = SpellingList(given, self._list)
        self._given = self._spelling_list.words
        self._unwanted = self._list.blocked_words if options.age is None else self._list.rude_words

    def boards(self) -> list[DealtBoard]:
        options = self._options
        self._check_given()
        if options.age is not None:
            self._check_age(options.age)
        series = self._placed if self._given else self._shaken
        deals = series(read_size(options.size), chosen_seed(options.seed))
        dealt = []
        for done, boards in enumerate(islice(deals, options.number), 1):
            dealt += boards
            self._progress.update("Dealing", done, options.number)
        return dealt

    def _shaken(self, size: Size | None, seed: int) -> Iterator[list[DealtBoard]]:
        """Yield boards without end, one at a time."""
        options = self._options
        source, size = self._tile_source(size)
        rules = choose_rules(options.rules, size[0] * size[1], options.min_length)
        is_everyday = options.age is not None or self._list.has_only_everyday_words
        shakes = _SHAKES_FOR_EVERYDAY_WORDS if is_everyday else 1
        dealer = Dealer(self._dictionary, rules, source, size, self._unwanted, shakes)
        most = inf if options.max_words is None else options.max_words
        for deal in dealer.deals(seed, options.min_words or 0, most):
            solver = BoardSolver(self._list, deal.board, options.rules, options.min_length)
            yield [self._result(solver, deal)]

    def _placed(self, size: Size | None, seed: int) -> Iterator[list[DealtBoard]]:
        """Yield sets of boards without end. Each set holds all of the given words."""
        options, shortest = self._options, min(self._given, key=len)
        shaking = "dice", "cubes", "min_words", "max_words"
        if needless := [name for name in shaking if getattr(options, name) is not None]:
            cause = "A board of given words has no dice and no range of words."
            raise InputError(cause, needless[0], together(map(Remedy.drop, needless)))
        if len(shortest) < (options.min_length or 0):
            cause = f"{quoted(shortest)} is too short to count."
            raise InputError(cause, "min_length", Remedy("min_length", len(shortest)))
        filler, rules = LetterBag(self._dictionary.letter_counts, self._q_is_qu), None
        while True:
            chance = Chance(seed)
            next_seed = chance.pick(SEEDS)
            boards = place_words(self._given, filler, chance, self._unwanted, size, self._q_is_qu)
            dealt = []
            for board, words in boards:
                # One sheet states one rule, so the first board's serves for all.
                rules = rules or choose_rules(options.rules, len(board.tiles), options.min_length)
                min_length = min(rules.min_length, len(shortest))
                solver = BoardSolver(self._list, board, rules.name, min_length)
                found = self._words_on(solver)
                deal = Deal(board, sum(word.points for word in found), len(found), seed, next_seed)
                dealt.append(self._result(solver, deal, words))
            yield dealt
            seed = next_seed

    def _result(self, solver: BoardSolver, deal: Deal, placed: Collection[str] = ()) -> DealtBoard:
        solver.row.seed = deal.seed
        return DealtBoard(
            **solver.describe(),
            next_seed=deal.next_seed,
            score=deal.score,
            word_count=deal.word_count,
            age=self._options.age,
            with_words=list(placed),
            hidden=self._hidden(solver, placed) if placed else [],
            _find_key=partial(self._key, solver),
        )

    def _hidden(self, solver: BoardSolver, words: Collection[str]) -> list[HiddenWord]:
        paths, everyday = trace(solver.board, words), self._list.data.everyday_words
        return [
            self._spelling_list.hidden(it, paths[it], everyday[it].clue if it in everyday else None)
            for it in words
        ]

    def _key(self, solver: BoardSolver) -> list[FoundWord]:
        found = self._words_on(solver)
        given = [each for each in found if each.word in self._given]
        others = solver.printable(each for each in found if each.word not in self._given)
        return given + self._lexicon.commonest_first(others)

    def _words_on(self, solver: BoardSolver) -> list[FoundWord]:
        return self._dictionary.as_written(by_board(solver.board, self._dictionary, solver.rules))

    @cached_property
    def _dictionary(self) -> TileWords:
        """The list's words, or those of them that are known by the age, and any given words."""
        lexicon, age, given = self._lexicon, self._options.age, self._given
        if age is None:
            return TileWords([*lexicon.words(), *given]) if given else lexicon.dictionary
        known = [
            word
            for word, entry in self._list.data.everyday_words.items()
            if entry.age <= age and word not in self._unwanted and lexicon.is_word(word)
        ]
        return TileWords([*known, *given])

    def _tile_source(self, size: Size | None) -> tuple[TileSource, Size]:
        dice, cubes = self._options.dice, self._options.cubes
        if cubes is not None and dice is not None:
            cause = "Deal from a boxed game's dice or from your own cubes, not both."
            raise InputError(cause, "dice", Remedy.drop("dice"), Remedy.drop("cubes"))
        if cubes is not None:
            chosen = read_cubes(Source.open(cubes), self._q_is_qu, self._list.letters, size)
        elif name := dice or self._boxed_set(size or USUAL_SIZE):
            chosen = boxed_dice(name, self._q_is_qu)
        else:
            bag = LetterBag(self._lexicon.dictionary.letter_counts, self._q_is_qu)
            return bag, size or USUAL_SIZE
        return chosen, chosen.fill(size)

    def _boxed_set(self, size: Size) -> str | None:
        """The dice for this size, if there are any and they suit the list."""
        fitting = [name for name, cubes in DICE_SETS.items() if size == (isqrt(len(cubes)),) * 2]
        return fitting[0] if fitting and self._suits_english_dice() else None

    def _suits_english_dice(self) -> bool:
        """Without a language, a list is judged by its words, or by its letters if it has few."""
        if self._list.language:
            return bool(self._list.data.dice)
        dictionary = self._lexicon.dictionary
        if len(dictionary) >= FEWEST_TO_TELL:
            return is_english(dictionary.words)
        counts = dictionary.letter_counts
        plain = sum(count for letter, count in counts.items() if letter.isascii())
        return plain >= _SHARE_OF_ENGLISH_LETTERS * counts.total()

    def _check_given(self) -> None:
        if len(self._given) > MOST_GIVEN_WORDS:
            cause = f"Boards are made for up to {MOST_GIVEN_WORDS} words, not {len(self._given):,}."
            raise LimitError(cause, "with_words")
        for word in self._given:
            if len(word) > LONGEST_GIVEN or any(category(letter)[0] not in "LM" for letter in word):
                cause = f"{quoted(word)} is not a word of up to {LONGEST_GIVEN} letters."
                raise InputError(cause, "with_words")
            if word in self._list.blocked_words:
                cause = f"{quoted(word)} can be a slur or an obscenity, so no board may have it."
                raise InputError(cause, "with_words")

    def _check_age(self, age: int) -> None:
        if not self._list.data.everyday_words:
            cause = f"The words of {self._list.name} are not marked with ages."
            raise InputError(cause, "age", Remedy.drop("age"))
        check_age(age)
        if not self._dictionary.words:
            cause = f"No word of {self._list.name} is marked as known by the age of {age}."
            raise InputError(cause, "age", Remedy.drop("age"))
