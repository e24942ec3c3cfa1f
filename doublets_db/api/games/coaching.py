"""Help for a player: checking a chain, and hinting at the next step."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from os import PathLike

from doublets_db.advice import Advice
from doublets_db.api.lists.catalog import Catalog
from doublets_db.api.lists.missing_words import explain_missing, not_in
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.solving.solver import Solver
from doublets_db.errors import InputError
from doublets_db.ladders.chain import Chain, chain_of
from doublets_db.ladders.coach import Coach, ReviewedStep
from doublets_db.ladders.hints import HINT_LEVELS, Hint
from doublets_db.ladders.marks import (
    Fault,
    ProblemCode,
    carroll_marks,
    changed_positions,
    fault_in_step,
    full_marks,
)
from doublets_db.ladders.options import Options
from doublets_db.wording import quoted
from doublets_db.words import builtin

_ROWS_IN_A_GROUP = 256


@dataclass(slots=True)
class CheckedChain:
    """A chain as judged. Only a valid one has figures, a best chain and a review."""

    word_list: str
    chain: Chain
    problem: Advice | None = None
    problem_code: ProblemCode | None = None
    fewest_steps: int | None = None
    par: int | None = None
    marks: int | None = None
    full_marks: int | None = None
    best: Chain | None = None  # The one that hints follow, which has `par` steps.
    shortcut: Chain | None = None  # The shortest with no rude word, if rare words beat par.
    review: list[ReviewedStep] = field(default_factory=list)
    game_id: int | None = None  # If it was recorded.

    @property
    def valid(self) -> bool:
        return self.problem_code is None

    @property
    def steps(self) -> int:
        return max(0, self.chain.steps)


class Judge:
    """Accepts any word of its list, and has a `coach` for par, hints and reviews in it."""

    def __init__(self, word_list: WordList, moves: str | Iterable[str] = "change") -> None:
        self.word_list = word_list
        self._links = word_list.links.with_moves(moves)
        self.coach = Coach(self._links)

    def fewest_steps(self, start: str, end: str) -> int | None:
        """Return the true optimum, or None if the list lacks a word or has no chain."""
        graph = self._links.graph(len(start))
        if start not in graph.numbers or end not in graph.numbers:
            return None
        return graph.fewest_steps(graph.numbers[start], graph.numbers[end])

    def hint(self, word: str, end: str, used: Collection[str] = ()) -> Hint:
        """Return all that a hint can tell of the next step, around the `used` words."""
        best, name = self.coach.best(word, end, used), self.word_list.name
        if len(best) < 2:
            return Hint(name, 0 if best else None)
        # A rarer word may give fewer steps, so name the list in which these are the steps left.
        is_large = builtin.LEVELS.get(name, 0) > builtin.LEVELS[builtin.DEFAULT]
        if is_large and all(builtin.DEFAULT in builtin.lists_with(it) for it in best[1:-1]):
            name = builtin.DEFAULT
        following = best[1]
        is_kept_back = following != end and following in self.word_list.rude_words
        position = changed_positions(word, following)[0] + 1
        return Hint(name, len(best) - 1, position, None if is_kept_back else following)

    def check(
        self,
        typed: Sequence[str],
        start: str | None = None,
        end: str | None = None,
        with_advice: bool = True,
    ) -> CheckedChain:
        words, name = list(typed), self.word_list.name
        # A chain of the list's own words is clean already, which saves a twentieth of a check.
        if (sound := self._leading_chain(words)) < len(words):
            words = list(map(self.word_list.clean, words))
            sound = self._leading_chain(words)
        if fault := self._first_fault(words, sound, start, end, with_advice):
            return CheckedChain(name, Chain(words), Advice(fault.message), fault.code)
        first, last = words[0], words[-1]
        best, fewest = chain_of(self.coach.best(first, last)), self.fewest_steps(first, last)
        shortcut = () if fewest == best.steps else self.coach.shortcut(first, last)
        return CheckedChain(
            name,
            chain_of(tuple(words)),
            fewest_steps=fewest,
            par=best.steps,
            marks=carroll_marks(len(first), len(words) - 1, best.steps),
            full_marks=full_marks(len(first)),
            best=best,
            shortcut=chain_of(shortcut) if shortcut else None,
            review=self.coach.review(words, last),
        )

    def _leading_chain(self, words: list[str]) -> int:
        return self._links.graph(len(words[0])).leading_chain(words) if words else 0

    def _first_fault(
        self, words: list[str], sound: int, start: str | None, end: str | None, with_advice: bool
    ) -> Fault | None:
        """The first `sound` words are known to make a chain."""
        word_list = self.word_list
        if len(words) < 2:
            return Fault("too_short", "A chain has at least two words: its start and its end.")
        # The chain's words are clean, so an end that is spelled as one needs no cleaning.
        if start not in (None, words[0]) and words[0] != (start := word_list.clean(start)):
            message = f"The chain starts with {quoted(words[0])}, not {quoted(start)}."
            return Fault("wrong_start", message)
        for number, word in enumerate(words[sound:], sound):
            fault = fault_in_step(self._links.moves, words[:number], word)
            if not fault and word not in word_list.links:
                explain = explain_missing if with_advice else not_in
                fault = Fault("not_a_word", explain(word_list, word))
            if fault:
                step = f"Step {number}: " if number else ""
                return Fault(fault.code, Advice(fault.message).after(step))
        if end not in (None, words[-1]) and words[-1] != (end := word_list.clean(end)):
            return Fault("wrong_end", f"The chain ends on {quoted(words[-1])}, not {quoted(end)}.")
        return None


def open_judge(catalog: Catalog, name: str | None, moves: str | Iterable[str] = "change") -> Judge:
    """The named list judges, or else the current one, or else english-80."""
    return Judge(catalog.open(name, builtin.JUDGE), moves)


def hint(judge: Judge, word: str, end: str, avoid: Iterable[str], level: int) -> Hint:
    if not 1 <= level <= HINT_LEVELS:
        raise InputError(f"A hint's level is from 1 to {HINT_LEVELS}.", "level")
    clean = judge.word_list.clean
    word, end = clean(word), clean(end)
    used = set(map(clean, avoid)) - {word}
    reason = Solver(judge.word_list, Options(avoid=tuple(used))).solve(word, end).reason
    return judge.hint(word, end, used).up_to(level)._replace(reason=reason)


def check_file(
    judge: Judge,
    path: str | PathLike[str],
    encoding: str | None,
    start: str | None,
    end: str | None,
) -> Iterator[CheckedChain]:
    from doublets_db.words.chain_files import ChainRow, read_chains

    def checked(row: ChainRow) -> CheckedChain:
        if row.error and not row.chain:
            return CheckedChain(judge.word_list.name, Chain(), Advice(row.error), "too_short")
        # Finding near spellings takes far longer than a check, so a file's rows get none.
        return judge.check(row.chain, row.start or start, row.end or end, with_advice=False)

    # Reading, checking and writing each stay in the cache for a group of rows, which saves a sixth.
    rows = read_chains(path, encoding)
    groups = iter(lambda: list(islice(rows, _ROWS_IN_A_GROUP)), [])
    return chain.from_iterable([checked(row) for row in group] for group in groups)
