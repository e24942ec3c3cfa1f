"""Making boards: by shaking dice, or by climbing to the best."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from math import inf, isqrt
from os import PathLike
from typing import Any, Unpack

from doublets_db.advice import Remedy
from doublets_db.api.boggle.options import Judging
from doublets_db.api.boggle.results import BestBoard, DealtBoard
from doublets_db.api.boggle.solver import BoardSolver
from doublets_db.api.boggle.solving import BoardSolving
from doublets_db.api.boggle.vocabulary import Vocabulary
from doublets_db.api.given_words import GivenWords, given_list
from doublets_db.api.spelling_list import SpellingList
from doublets_db.boggle.board import USUAL_SIZE, Board, check_size
from doublets_db.boggle.climbing import CLIMBS, POOL, Climber
from doublets_db.boggle.dealing import SEEDS, Deal
from doublets_db.boggle.dice import DICE_SETS, LetterBag, TileSource, boxed_dice, read_cubes
from doublets_db.boggle.notation import parse_size
from doublets_db.boggle.placing import place_words
from doublets_db.chance import Chance, new_seed
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.reading.sources import Source
from doublets_db.wording import quoted
from doublets_db.words.commonness import FEWEST_TO_TELL, is_english

GivenSize = int | tuple[int, int] | str  # A side, rows and columns, or text such as "3x4".
MOST_BOARDS = 10_000
LARGEST_POOL = 2000
_SHARE_OF_ENGLISH_LETTERS = 0.99


class BoardDealing(BoardSolving):
    def deal(
        self,
        *,
        number: int = 1,
        size: GivenSize | None = None,
        dice: str | None = None,
        cubes: str | PathLike[str] | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        with_words: GivenWords = (),
        column: str | int | None = None,
        age: int | None = None,
        seed: int | None = None,
        **options: Unpack[Judging],
    ) -> list[DealtBoard]:
        """Deal `number` boards of a `size`, which the same `seed` deals again. None is recorded.

        dice: One of `DICE_SETS`. By default they go by the size and the list's language.
        cubes: A file of your own dice, one on each line.
        min_words, max_words: The range in which each board's number of words must lie.
        with_words: Words to hide in the board, whether or not the list has them. Unless `size` is
            given it is the smallest that will do. Words that need several boards get several, for
            each of `number`. A file is read as a word list, by its `column` if need be.
        age: Only the words that a child knows by this age count, and none that is rude can be
            traced. With no age, it is only slurs and obscenities that can't.
        """
        check_range("number", number, most=MOST_BOARDS)
        check_range("min_words", min_words, least=0, noun="fewest words")
        check_range("max_words", max_words, least=0, noun="most words")
        solver = BoardSolver.open(self._workspace, options)
        given = given_list(with_words, column)
        for note in given.notes:
            self._progress.note(note)
        vocabulary = Vocabulary(solver, SpellingList(given, solver.word_list), age)
        shape, seed = _size(size), _seed(seed)
        if vocabulary.given:
            shaking = {"dice": dice, "cubes": cubes, "min_words": min_words, "max_words": max_words}
            if needless := [name for name, value in shaking.items() if value is not None]:
                cause = "A board of given words has no dice and no range of words."
                first, *others = (Remedy.drop(name) for name in needless)
                raise InputError(cause, first.option, replace(first, also=tuple(others)))
            series = _placed(vocabulary, shape, seed)
        else:
            dealer = vocabulary.dealer(*_tile_source(solver, shape, dice, cubes))
            deals = dealer.deals(seed, min_words or 0, inf if max_words is None else max_words)
            series = ([vocabulary.result(solver, deal)] for deal in deals)
        dealt = []
        for done, boards in enumerate(islice(series, number), 1):
            dealt += boards
            self._progress.update("Dealing", done, number)
        return dealt

    def sheet(
        self, boards: Iterable[DealtBoard], *, seed: int | None = None, **keywords: Any
    ) -> bytes:
        """Return a PDF of dealt boards and their words, with the keywords of `SheetOptions`.

        It names `seed`, or else the first board's.
        """
        # The sheets are slow to import, and no other use case here needs them.
        from doublets_db.sheets.boards import board_sheet
        from doublets_db.sheets.formats import write
        from doublets_db.sheets.options import SheetOptions

        return write(board_sheet(list(boards), seed, SheetOptions(**keywords)), "pdf")

    def best(
        self,
        *,
        size: GivenSize | None = None,
        seed: int | None = None,
        pool: int = POOL,
        climbs: int = CLIMBS,
        record: bool = True,
        **options: Unpack[Judging],
    ) -> BestBoard:
        """Climb to the board with the highest score. Ctrl-C returns the best so far.

        Each of the `climbs` starts afresh, and keeps the best `pool` boards at each round.
        """
        check_range("pool", pool, most=LARGEST_POOL)
        check_range("climbs", climbs)
        solver, progress = BoardSolver.open(self._workspace, options), self._progress
        shape, seed, interrupted = _size(size) or USUAL_SIZE, _seed(seed), False
        rules = solver.rules_for(shape[0] * shape[1])
        climber = Climber(solver.lexicon.dictionary, rules, shape, seed)
        try:
            progress.note(f"Climbing from seed {seed}. Ctrl-C gives the best board so far.")
            climber.search(pool, climbs, progress)
        except KeyboardInterrupt:
            interrupted = True
        solved = solver.solve(climber.best[0])
        solved = replace(solved, seed=seed, _row=replace(solved._row, kind="best", seed=seed))
        best = BestBoard(
            **vars(solved), boards_scored=climber.boards_scored, interrupted=interrupted
        )
        if record:
            self.record(best)
        return best


def _placed(
    vocabulary: Vocabulary, size: tuple[int, int] | None, seed: int
) -> Iterator[list[DealtBoard]]:
    """Yield sets of boards without end. Each set holds all of the given words."""
    given, q_is_qu = vocabulary.given, vocabulary.solver.q_is_qu
    filler = LetterBag(vocabulary.dictionary.letter_counts, q_is_qu)
    solver = None
    while True:
        chance = Chance(seed)
        next_seed = chance.pick(SEEDS)
        boards = place_words(given, filler, chance, vocabulary.unwanted, size, q_is_qu)
        # One sheet states one rule, so the first board's serves for all.
        solver = solver or _admitting(given, vocabulary.solver, boards[0].board)
        dealt = []
        for board, words in boards:
            found = vocabulary.words_on(board, solver)
            deal = Deal(board, sum(word.points for word in found), len(found), seed, next_seed)
            dealt.append(vocabulary.result(solver, deal, words))
        yield dealt
        seed = next_seed


def _admitting(words: list[str], solver: BoardSolver, board: Board) -> BoardSolver:
    """Return a solver with the board's rules, under which the shortest of the words counts."""
    rules, shortest = solver.rules_for(len(board.tiles)), min(words, key=len)
    if len(shortest) < (solver.options["min_length"] or 0):
        cause = f"{quoted(shortest)} is too short to count."
        raise InputError(cause, "min_length", Remedy("min_length", len(shortest)))
    return BoardSolver(solver.word_list, rules.name, min(rules.min_length, len(shortest)))


def _seed(seed: int | None) -> int:
    check_range("seed", seed, least=0)
    return new_seed() if seed is None else seed


def _size(given: GivenSize | None) -> tuple[int, int] | None:
    if given is None:
        return None
    rows, columns = given if isinstance(given, tuple) else parse_size(str(given))
    check_size(rows, columns, "size")
    return rows, columns


def _tile_source(
    solver: BoardSolver,
    size: tuple[int, int] | None,
    dice: str | None,
    cubes: str | PathLike[str] | None,
) -> tuple[TileSource, tuple[int, int]]:
    if cubes is not None and dice is not None:
        raise InputError(
            "Deal from a boxed game's dice or from your own cubes, not both.",
            "dice",
            Remedy.drop("dice"),
            Remedy.drop("cubes"),
        )
    if cubes is not None:
        source = Source.open(cubes)
        chosen = read_cubes(source, solver.q_is_qu, solver.word_list.letters, size)
    elif name := dice or _boxed_set(solver, size or USUAL_SIZE):
        chosen = boxed_dice(name, solver.q_is_qu)
    else:
        bag = LetterBag(solver.lexicon.dictionary.letter_counts, solver.q_is_qu)
        return bag, size or USUAL_SIZE
    return chosen, chosen.fill(size)


def _suits_english_dice(solver: BoardSolver) -> bool:
    """Without a language, a list is judged by its words, or by its letters if it has few."""
    if solver.word_list.language:
        return bool(solver.word_list.data.dice)
    dictionary = solver.lexicon.dictionary
    if len(dictionary) >= FEWEST_TO_TELL:
        return is_english(dictionary.words)
    counts = dictionary.letter_counts
    plain = sum(count for letter, count in counts.items() if letter.isascii())
    return plain >= _SHARE_OF_ENGLISH_LETTERS * counts.total()


def _boxed_set(solver: BoardSolver, size: tuple[int, int]) -> str | None:
    """The dice for this size, if there are any and they suit the list."""
    if not _suits_english_dice(solver):
        return None
    sets = DICE_SETS.items()
    return next((name for name, cubes in sets if size == (isqrt(len(cubes)),) * 2), None)
