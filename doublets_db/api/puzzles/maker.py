"""What every way of setting puzzles shares: the lists, the clean words, and the key."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from doublets_db.advice import Advice, Remedy, WayOut
from doublets_db.api.given_words import GivenWords, given_chain, given_list
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.puzzles.given_pairs import (
    as_stored,
    check_chain,
    checked_word,
    read_own_puzzles,
)
from doublets_db.api.spelling_list import SpellingList
from doublets_db.api.workspace import Workspace
from doublets_db.checks import check_range
from doublets_db.errors import GaveUpError, InputError, NoPuzzleError
from doublets_db.ladders.coach import Coach
from doublets_db.puzzles.definitions import is_clue
from doublets_db.puzzles.graphs import PuzzleGraphs
from doublets_db.puzzles.measuring import measure, other_answers, shortcuts
from doublets_db.puzzles.options import DEFAULT_LENGTH, MOST_SPELLING_WORDS, PuzzleOptions
from doublets_db.puzzles.puzzle import OwnPuzzle, Puzzle, PuzzleSet, Words
from doublets_db.puzzles.vocabulary import Vocabulary
from doublets_db.wording import abridged, counted, listed, quoted
from doublets_db.words import builtin
from doublets_db.words.cleaning import flaw
from doublets_db.words.commonness import BUILT_IN, FEWEST_TO_TELL, WORDFREQ
from doublets_db.words.language_data import ADULT
from doublets_db.words.languages import language_row

_MOST_NAMED = 20


class PuzzleMaker:
    """Checks options against their lists, and then makes whole puzzles out of chains.

    Its own `options` have every file read and every word cleaned.
    """

    def __init__(self, workspace: Workspace, options: PuzzleOptions) -> None:
        self.workspace = workspace
        self.answers, self.judge = _open_lists(workspace, options)
        _check_language(self.answers, options)
        avoided = self._read(options.avoid).words
        # The words that are never printed, as an end, a rung or a shortcut.
        self.barred = {*self.answers.rude_words, *self.judge.rude_words, *avoided}
        self.spelling_list = self._listed(options, "with_words", "a spelling list")
        self.spelling_words = self.spelling_list.words
        self.theme = self._listed(options, "theme", "a theme").words
        self.besides = [chain for chain in map(self._chain_of, options.besides) if chain]
        options = replace(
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
        self.own_puzzles = self._own_puzzles(options)
        if options.pairs is not None:
            options = replace(options, pairs=self.own_puzzles)
        if options.clues is None and any(any(own.clues) for own in self.own_puzzles):
            options = replace(options, clues=True)
        self.options = options
        self._gives_clues = self.answers.is_builtin or options.style != "plain"
        self.vocabulary = self._vocabulary()
        links = self.judge.links.with_moves(options.allowed_moves)
        if self.vocabulary.open_ends:
            links = links.with_words(self.vocabulary.open_ends)
        least_steps = 1 if options.related else min(options.fair_steps[0], DEFAULT_LENGTH + 1)
        self.graphs = PuzzleGraphs(links, self.vocabulary, least_steps)
        self._coach = Coach(links)
        self.clue = cache(self._find_clue)

    def with_options(self, options: PuzzleOptions) -> "PuzzleMaker":
        """Return a maker for other options, which shares this one's graphs if they will serve."""
        other = PuzzleMaker(self.workspace, options)
        other.graphs.searched = self.graphs.searched
        if other.answers is self.answers:
            other.vocabulary.loaded.update(self.vocabulary.loaded)
        if self.graphs.serves_for(other.graphs):
            other.graphs = self.graphs
        return other

    def is_allowed(self, word: str) -> bool:
        """Whether a word is in the judge's list, or is an open end that the options allow."""
        if word in self.vocabulary.open_ends:
            return self.options.open_ends
        return word in self.graphs.judge

    def puzzle(self, chain: Words, prompt: str | None, clues: Sequence[str | None] = ()) -> Puzzle:
        """Measure a chain and work out its key. A clue that is None is looked up."""
        options, graph = self.options, self.graphs.of_length(len(chain[0]))
        grade, fewest, count = measure(graph, chain, options.allowed_moves)
        is_fair = fewest == len(chain) - 1
        shortcut, for_key = (None, None) if is_fair else shortcuts(graph, chain, self.vocabulary)
        has_others = options.style == "plain" and not (is_fair and count == 1)
        other_ends = self.vocabulary.open_ends.difference(chain)
        par = len(self._coach.best(chain[0], chain[-1], other_ends)) - 1
        return Puzzle(
            chain=chain,
            prompt=prompt,
            clues=self._clues(chain, clues or [None] * len(chain)),
            grade=grade,
            par=par if len(chain) - 1 <= par else None,
            fewest_steps=fewest,
            count=count,
            shortcut=shortcut,
            key_shortcut=for_key,
            others=other_answers(graph, chain) if has_others else (),
            style=options.style,
            moves=options.allowed_moves.names,
            age=options.age,
            seed=options.chosen_seed,
            word_list=self.answers.name,
            judge=self.judge.name,
            language=self.answers.language,
        )

    def puzzle_set(
        self,
        puzzles: list[Puzzle],
        notes: Iterable[Advice],
        unplaced: Words = (),
        gave_up: bool = False,
    ) -> PuzzleSet:
        """Return the set, or raise its shortfalls as one error if it has no puzzle at all."""
        if puzzles and self.options.style != "plain" and not any(it.has_clues for it in puzzles):
            self.check_shuffle(puzzles)
            self.workspace.progress.note(
                "These words have no clues, so the rungs have only shading."
            )
        if puzzles and all(it.is_dictated for it in puzzles):
            self.workspace.progress.note(
                f"{self.answers.name} has no clues for these words, so you must read them aloud. "
                "For clues, give a file with a definition or a sentence beside each word."
            )
        self._note_unchosen(puzzles)
        shortfalls = tuple(notes)
        if not puzzles:
            cause = " ".join(note.cause for note in shortfalls)
            distinct: dict[WayOut, WayOut] = {}
            for way in (way for note in shortfalls for way in note.remedies):
                distinct.setdefault(replace(way, lead=""), way)
            ways = list(distinct.values())
            kind = GaveUpError if gave_up else NoPuzzleError
            raise kind(cause, self._field_at_fault(ways), *ways)
        names = self.answers.name, self.judge.name
        options = self.options.given() | {"word_list": self.answers.name}
        if self.options.pairs is not None:
            options["pairs"] = tuple(map(as_stored, self.own_puzzles))
        return PuzzleSet(
            puzzles, self.options.chosen_seed, *names, shortfalls, unplaced, gave_up, options
        )

    def check_shuffle(self, puzzles: Sequence[Puzzle]) -> None:
        """Refuse to shuffle the clues of puzzles that have none."""
        if self.options.shuffle and puzzles and not any(it.has_clues for it in puzzles):
            cause = "These words have no clues to shuffle."
            raise InputError(cause, "shuffle", Remedy.drop("shuffle"))

    def _note_unchosen(self, puzzles: Sequence[Puzzle]) -> None:
        """Warn of words that only a dictionary vouches for. A short list was chosen by its user."""
        answers, note = self.answers, self.workspace.progress.note
        language, name = answers.language, language_row(answers.language).name
        if not language or builtin.has_levels(language) or answers.size < FEWEST_TO_TELL:
            return
        used = {word for puzzle in puzzles for word in puzzle.chain} - self.vocabulary.given
        others = sorted(used - answers.data.everyday_words.keys())
        if others and answers.data.everyday_words:
            named = listed(abridged(others, _MOST_NAMED))
            note(f"Read these before you print, as they are not everyday words of {name}: {named}.")
        elif others:
            note(f"No everyday words have been chosen for {name}, so read these before you print.")

    def _field_at_fault(self, ways: Sequence[WayOut]) -> str:
        """The first option that was given among those that a remedy changes, or that narrow."""
        changed = [way.option for way in ways if isinstance(way, Remedy)]
        names = ["with_words", "theme", "pairs", *changed]
        names += ["length", "end", "start", "steps", "collection"]
        return next((name for name in names if getattr(self.options, name)), "word_list")

    def _chain_of(self, given: Puzzle | Sequence[str]) -> Words:
        """Return the clean words of a puzzle, or of a chain as it was typed."""
        if isinstance(given, Puzzle):
            return given.chain
        return tuple(map(self.judge.clean, given_chain(given)))

    def _read(self, given: GivenWords, options: PuzzleOptions | None = None) -> SpellingList:
        """Return typed words and those of files, clean and once each, and tell what was skipped."""
        found = (
            given_list(given, options.column, options.is_spelling_sheet)
            if options
            else given_list(given)
        )
        for note in found.notes:
            self.workspace.progress.note(note)
        return SpellingList(found, self.judge)

    def _listed(self, options: PuzzleOptions, field: str, name: str) -> SpellingList:
        if (given := getattr(options, field)) is None:
            return self._read(())
        found, noun = self._read(given, options), f"number of words in {name}"
        check_range(field, len(found.words), most=MOST_SPELLING_WORDS, noun=noun)
        return found

    def _fixed_end(self, options: PuzzleOptions, field: str) -> str | None:
        if (typed := getattr(options, field)) is None:
            return None
        word = checked_word(typed, options, self.judge, self.barred, field)
        if options.length and options.length != len(word) and not options.allowed_moves.resizes:
            letters = counted(options.length, "letter")
            way = Remedy.drop("length")
            raise InputError(f"{quoted(word)} does not have {letters}.", field, way)
        return word

    def _own_puzzles(self, options: PuzzleOptions) -> list[OwnPuzzle]:
        if options.pairs is not None:
            return read_own_puzzles(options, self.judge, self.barred)
        if options.start and options.end and not options.related:
            ends = options.start, options.end
            check_chain(ends, options.allowed_moves, "end")
            prompts = {(it.start, it.end): it.prompt for it in self.answers.data.related_pairs}
            prompt = prompts.get(ends) if self.answers.is_builtin else None
            return [OwnPuzzle(ends, prompt, (None, None))]
        return []

    def _vocabulary(self) -> Vocabulary:
        options, answers = self.options, self.answers
        given = {*filter(None, (options.start, options.end)), *self.spelling_words, *self.theme}
        given.update(word for own in self.own_puzzles for word in own.chain)
        # Moves that resize have one large graph. If it holds a theme's unlisted words from the
        # start, trying the advice to allow them as ends does not take a second.
        holds_unlisted = options.open_ends or (self.theme and options.allowed_moves.resizes)
        may_be_open = given - self.barred if holds_unlisted else ()
        # A list that borrows the built-in rarities borrows their ranking of words and ends too.
        is_borrower = answers.rarity_from == BUILT_IN
        # With no levels to go by, only the everyday words tell a word from an abbreviation.
        is_unranked = not builtin.has_levels(answers.data.language)
        everyday = answers.data.everyday_words if is_unranked else {}
        is_vetted = answers.is_builtin or bool(everyday)
        wants_clues = (
            self._gives_clues or is_borrower or is_vetted or options.related or options.age
        )
        # Then a dictionary only judges, unless the request may need words that are not everyday.
        is_dictionary = 0 < len(everyday) < answers.size
        only_judges = (
            is_dictionary and not given and options.usual_length <= max(map(len, everyday))
        )
        return Vocabulary(
            answers.links.loader,
            self.barred,
            given - self.barred,
            answers.data.everyday_words if wants_clues else {},
            options.age or (ADULT if only_judges else None),
            is_vetted,
            answers.data.endings,
            commonest_are_dull=answers.rarity_from == WORDFREQ,
            letters=answers.letters,
            open_ends=frozenset(w for w in may_be_open if w not in self.judge and not flaw(w)),
        )

    def _clues(self, chain: Words, given: Sequence[str | None]) -> tuple[str | None, ...]:
        """A word with no clue is printed, so a ladder of mostly such words is better with none."""
        found = [self.clue(w) if it is None else it for w, it in zip(chain, given, strict=True)]
        if not any(given) and 2 * found[1:-1].count(None) > len(chain) - 2:
            return (None,) * len(chain)
        return tuple(clue or None for clue in found)

    def _find_clue(self, word: str) -> str | None:
        if word in self.spelling_list.clues:
            return self.spelling_list.clues[word]
        if not self._gives_clues:
            return None
        if not self.answers.is_builtin:
            definition = " ".join((self.answers.definition(word) or "").split())
            if definition and is_clue(definition, word, self.answers.rude_words):
                return definition
        known = self.vocabulary.everyday_words.get(word)
        return known.clue if known else None


def _open_lists(workspace: Workspace, options: PuzzleOptions) -> tuple[WordList, WordList]:
    """Return the answers' list and the judge's. By default a user's own list judges itself."""
    answers = workspace.catalog.open(options.word_list, builtin.ANSWERS)
    default_judge = answers.builtin_lists()[-1] if answers.is_builtin else answers.name
    try:
        return answers, workspace.catalog.open(options.judge or default_judge)
    except InputError as error:
        raise InputError(error.advice, "judge") from None


def _check_language(answers: WordList, options: PuzzleOptions) -> None:
    for_list = f"for the words of {answers.name}, which is in {language_row(answers.language).name}"
    if options.related and not answers.data.related_pairs:
        cause = f"No related pairs are known {for_list}."
        raise InputError(cause, "related", Remedy.drop("related"))
    if options.age and not answers.data.everyday_words:
        raise InputError(f"No ages are known {for_list}.", "age", Remedy.drop("age"))
