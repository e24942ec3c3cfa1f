"""A request for puzzles, checked against its word lists."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, replace
from functools import cache

from doublets_db.advice import Remedy
from doublets_db.api.given_words import GivenWords, given_chain, given_list
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.puzzles.given_pairs import check_chain, checked_word, read_own_puzzles
from doublets_db.api.spelling_list import SpellingList
from doublets_db.api.workspace import Workspace
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.ladders.coach import Coach
from doublets_db.puzzles.answer_words import AnswerWords
from doublets_db.puzzles.choosing import Chooser
from doublets_db.puzzles.definitions import is_clue
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.graphs import PuzzleGraphs
from doublets_db.puzzles.options import DEFAULT_LENGTH, MOST_SPELLING_WORDS, PuzzleOptions
from doublets_db.puzzles.puzzle import OwnPuzzle, Puzzle, Words
from doublets_db.puzzles.setting import Found, Setter
from doublets_db.wording import counted, quoted
from doublets_db.words import builtin
from doublets_db.words.cleaning import flaw
from doublets_db.words.commonness import BUILT_IN, WORDFREQ
from doublets_db.words.language_data import ADULT
from doublets_db.words.languages import language_row


@dataclass(frozen=True)
class Barred:
    """The rule for words that are never printed, as an end, a rung or a shortcut."""

    words: Set[str]

    def __contains__(self, word: object) -> bool:
        return word in self.words


class CheckedRequest:
    """What every way of setting puzzles starts from: the lists, the user's words and the graphs.

    Its own `options` have every file read and every word cleaned. No pair may come again that is in
    the `collected` chains, or in any that a method is told are `taken`.
    """

    def __init__(
        self, workspace: Workspace, options: PuzzleOptions, collected: Sequence[Words] = ()
    ) -> None:
        self.workspace, self.collected = workspace, collected
        self.answers, self.judge = _open_lists(workspace, options)
        avoided = self._read(options.avoid).words
        self.barred = Barred({*self.answers.rude_words, *self.judge.rude_words, *avoided})
        self.spelling_list = self._listed(options, "with_words", "a spelling list")
        self.theme = self._listed(options, "theme", "a theme").words
        self.besides = [chain for chain in map(self._chain_of, options.besides) if chain]
        self.options = self._cleaned(options, avoided)
        self.own_puzzles = self._own_puzzles()
        if options.pairs is not None:
            self.options = replace(self.options, pairs=self.own_puzzles)
        if options.clues is None and any(any(own.clues) for own in self.own_puzzles):
            self.options = replace(self.options, clues=True)
        self.graphs = self._graphs()
        self.coach = Coach(self.graphs.judge)
        self.clue = cache(self._find_clue)

    def with_options(self, options: PuzzleOptions, taken: Iterable[Words] = ()) -> "CheckedRequest":
        """Return the request for other options, which shares this one's graphs if they serve."""
        other = CheckedRequest(self.workspace, options, [*self.collected, *taken])
        other.graphs = self.graphs.reused_for(other.graphs)
        return other

    def setter(self, effort: Effort, taken: Iterable[Words] = ()) -> Setter:
        """Return a setter whose set is still empty."""
        chooser = Chooser(self.options, [*self.collected, *taken], self.besides)
        return Setter(self.graphs, self.options, effort, chooser, self.workspace.progress)

    def search(self, effort: Effort, *, any_will_do: bool = False) -> Found:
        """Find the ladders of a new set."""
        setter, data = self.setter(effort), self.answers.data
        if self.theme:
            return setter.search_theme(self.theme, data)
        return setter.search(self.spelling_list.words, data, any_will_do)

    def _read(
        self, given: GivenWords, column: str | int | None = None, keeps_punctuated: bool = False
    ) -> SpellingList:
        """Return typed words and those of files, clean and once each, and tell what was skipped."""
        found = given_list(given, column, keeps_punctuated)
        for note in found.notes:
            self.workspace.progress.note(note)
        return SpellingList(found, self.judge)

    def _listed(self, options: PuzzleOptions, field: str, name: str) -> SpellingList:
        if (given := getattr(options, field)) is None:
            return self._read(())
        found = self._read(given, options.column, options.is_spelling_sheet)
        noun = f"number of words in {name}"
        check_range(field, len(found.words), most=MOST_SPELLING_WORDS, noun=noun)
        return found

    def _chain_of(self, given: Puzzle | Sequence[str]) -> Words:
        """Return the clean words of a puzzle, or of a chain as it was typed."""
        if isinstance(given, Puzzle):
            return given.chain
        return tuple(map(self.judge.clean, given_chain(given)))

    def _cleaned(self, options: PuzzleOptions, avoided: Words) -> PuzzleOptions:
        return replace(
            options,
            besides=self.besides,
            seed=options.chosen_seed,
            moves=None if options.moves is None else ",".join(options.allowed_moves.names),
            avoid=avoided,
            with_words=tuple(self.spelling_list.spellings.values()) or None,
            theme=self.theme or None,
            daily_from=options.first_day and options.first_day.isoformat(),
            column=None,
            start=self._fixed_end(options, "start"),
            end=self._fixed_end(options, "end"),
        )

    def _fixed_end(self, options: PuzzleOptions, field: str) -> str | None:
        if (typed := getattr(options, field)) is None:
            return None
        word = checked_word(typed, options, self.judge, self.barred, field)
        if options.length and options.length != len(word) and not options.allowed_moves.resizes:
            letters = counted(options.length, "letter")
            way = Remedy.drop("length")
            raise InputError(f"{quoted(word)} does not have {letters}.", field, way)
        return word

    def _own_puzzles(self) -> list[OwnPuzzle]:
        options, start, end = self.options, self.options.start, self.options.end
        if options.pairs is not None:
            return read_own_puzzles(options, self.judge, self.barred)
        if not (start and end) or options.related:
            return []
        check_chain((start, end), options.allowed_moves, "end")
        related = self.answers.data.related_pairs if self.answers.is_builtin else ()
        prompts = {(it.start, it.end): it.prompt for it in related}
        return [OwnPuzzle((start, end), prompts.get((start, end)))]

    def _graphs(self) -> PuzzleGraphs:
        options, words = self.options, self._answer_words()
        links = self.judge.links.with_moves(options.allowed_moves)
        if words.open_ends:
            links = links.with_words(words.open_ends)
        least_steps = 1 if options.related else min(options.fair_steps[0], DEFAULT_LENGTH + 1)
        return PuzzleGraphs(links, words, least_steps)

    def _answer_words(self) -> AnswerWords:
        options, answers = self.options, self.answers
        ends = filter(None, (options.start, options.end))
        given = {*ends, *self.spelling_list.words, *self.theme}
        given.update(word for own in self.own_puzzles for word in own.chain)
        usable = {word for word in given if word not in self.barred}
        # Moves that resize have one large graph. If it holds a theme's unlisted words from the
        # start, trying the advice to allow them as ends does not take a second.
        holds_unlisted = options.open_ends or (self.theme and options.allowed_moves.resizes)
        may_be_open = usable if holds_unlisted else ()
        # A list that borrows the built-in rarities borrows their ranking of words and ends too.
        is_borrower = answers.rarity_from == BUILT_IN
        # With no levels to go by, only the everyday words tell a word from an abbreviation.
        is_unranked = not builtin.has_levels(answers.data.language)
        everyday = answers.data.everyday_words if is_unranked else {}
        is_vetted = answers.is_builtin or bool(everyday)
        is_clued = options.style != "plain"
        wants_clues = is_clued or is_borrower or is_vetted or options.related or options.age
        # Then a dictionary only judges, unless the request may need words that are not everyday.
        is_dictionary = 0 < len(everyday) < answers.size
        only_judges = (
            is_dictionary and not given and options.usual_length <= max(map(len, everyday))
        )
        return AnswerWords(
            answers.links.loader,
            barred=self.barred,
            given=usable,
            everyday_words=answers.data.everyday_words if wants_clues else {},
            age=options.age or (ADULT if only_judges else None),
            is_vetted=is_vetted,
            endings=answers.data.endings,
            commonest_are_dull=answers.rarity_from == WORDFREQ,
            letters=answers.letters,
            open_ends=frozenset(w for w in may_be_open if w not in self.judge and not flaw(w)),
        )

    def _find_clue(self, word: str) -> str | None:
        """Look in the spelling list, then in a user's own list, and then in the clue file."""
        if word in self.spelling_list.clues:
            return self.spelling_list.clues[word]
        if not self.answers.is_builtin:
            if self.options.style == "plain":
                return None
            definition = self.answers.definition(word)
            if definition and is_clue(definition, word, self.answers.rude_words):
                return definition
        known = self.answers.data.everyday_words.get(word)
        return known.clue if known else None


def _open_lists(workspace: Workspace, options: PuzzleOptions) -> tuple[WordList, WordList]:
    """Return the answers' list and the judge's. By default a user's own list judges itself."""
    answers = workspace.catalog.open(options.word_list, builtin.ANSWERS)
    default_judge = answers.builtin_lists()[-1] if answers.is_builtin else answers.name
    try:
        judge = workspace.catalog.open(options.judge or default_judge)
    except InputError as error:
        raise InputError(error.advice, "judge") from None
    for_list = f"for the words of {answers.name}, which is in {language_row(answers.language).name}"
    if options.related and not answers.data.related_pairs:
        cause = f"No related pairs are known {for_list}."
        raise InputError(cause, "related", Remedy.drop("related"))
    if options.age and not answers.data.everyday_words:
        raise InputError(f"No ages are known {for_list}.", "age", Remedy.drop("age"))
    return answers, judge
