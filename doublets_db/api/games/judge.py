"""Judging a chain, and hinting at its next step, by one word list."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.catalog import Catalog
from doublets_db.api.lists.missing_words import explain_missing, not_in
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.solving.solver import Solver
from doublets_db.errors import UnknownWordError
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.coach import Coach, ReviewedStep
from doublets_db.ladders.hints import Hint
from doublets_db.ladders.marks import Fault, ProblemCode, carroll_marks, fault_in_step, full_marks
from doublets_db.ladders.moves import MOVES
from doublets_db.ladders.options import Options
from doublets_db.wording import quoted
from doublets_db.words import builtin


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
    shortcut: Chain | None = None  # The shortest with no rude word, if that beats par.
    review: list[ReviewedStep] = field(default_factory=list)
    game_id: int | None = None  # If it was recorded.
    input: Mapping[str, object] = field(default_factory=dict)  # In a batch, its row's other fields.

    @property
    def valid(self) -> bool:
        return self.problem_code is None

    @property
    def steps(self) -> int:
        return max(0, self.chain.steps)


class Judge:
    """Accepts any word of its list, and has a `coach` for par and reviews in it."""

    def __init__(self, word_list: WordList, moves: str | Iterable[str] = "change") -> None:
        self.word_list = word_list
        self._links = word_list.links.with_moves(moves)
        self.coach = Coach(self._links)

    def why_no_chain(self, start: str, end: str, avoid: Collection[str] = ()) -> Advice | None:
        """Return None if a chain joins the words. Words that make no doublet raise an error."""
        for name, word in (("start", start), ("end", end)):
            if word not in self.word_list:
                raise UnknownWordError(self.explain_missing(word, [start, end]), name)
        reason = Solver(self.word_list, Options(avoid=tuple(avoid))).solve(start, end).reason
        if reason is None:
            return None
        advice = reason.within(["word_list", "avoid"])
        if reason.remedies and not advice.remedies:
            return Advice(
                f"{reason.cause} They are joined only by moves that a game does not have."
            )
        return advice

    def explain_missing(self, word: str, words: Iterable[str]) -> Advice:
        """Say why the list lacks one of the `words`, offering only a list that has them all."""
        advice, language = explain_missing(self.word_list, word), self.word_list.data.language
        # A word that is in no list is a slip, which another list is not asked to mend.
        real = [it for it in words if it in self.word_list or builtin.lists_with(it, language)]
        names = self.word_list.builtin_lists(word, *real)
        ways = [Remedy("word_list", name, lead=f"It is in {name}:") for name in names[:1]]
        return Advice(advice.cause, *ways, *advice.within([]).remedies)

    def hint(self, word: str, end: str, used: Collection[str] = ()) -> Hint:
        """Return all that a hint can tell of the next step, around the `used` words."""
        best, name = self.coach.best(word, end, used), self.word_list.name
        if len(best) < 2:
            return Hint(name, 0 if best else None)
        # A rarer word may give fewer steps, so name the list in which these are the steps left.
        is_large = builtin.LEVELS.get(name, 0) > builtin.LEVELS[builtin.DEFAULT]
        if is_large and all(builtin.DEFAULT in builtin.lists_with(it) for it in best[1:-1]):
            name = builtin.DEFAULT
        hint = Hint.along(best, name)
        is_kept_back = hint.word != end and hint.word in self.word_list.rude_words
        return hint.up_to(2) if is_kept_back else hint

    def check(
        self,
        typed: Sequence[str],
        start: str | None = None,
        end: str | None = None,
        with_advice: bool = True,
        with_review: bool = True,
    ) -> CheckedChain:
        """Judge a chain. Only `with_advice` does a fault come with near spellings and remedies."""
        words, name = list(typed), self.word_list.name
        # Most chains are made of the list's own words, which need no cleaning.
        if (sound := self._leading_chain(words)) < len(words):
            words = list(map(self.word_list.clean, words))
            sound = self._leading_chain(words)
        if fault := self._first_fault(words, sound, start, end, with_advice):
            return CheckedChain(name, Chain(words), Advice(fault.message), fault.code)
        first, last = words[0], words[-1]
        best, (fewest, shortcut) = self.coach.best(first, last), self.coach.optimum(first, last)
        par = len(best) - 1
        return CheckedChain(
            name,
            Chain(words),
            fewest_steps=fewest,
            par=par,
            marks=carroll_marks(len(first), len(words) - 1, par),
            full_marks=full_marks(len(first)),
            best=Chain(best),
            shortcut=Chain(shortcut) if shortcut else None,
            review=self.coach.review(words, last) if with_review else [],
        )

    def fault_in_step(self, before: Sequence[str], word: str) -> Fault | None:
        """Return why `word` can't follow those `before` it, with no advice that could be a hint."""
        if fault := fault_in_step(self._links.moves, before, word):
            return fault
        return None if word in self.word_list else Fault("not_a_word", not_in(self.word_list, word))

    def _leading_chain(self, words: list[str]) -> int:
        return self._links.graph(len(words[0])).leading_chain(words) if words else 0

    def _first_fault(
        self, words: list[str], sound: int, start: str | None, end: str | None, with_advice: bool
    ) -> Fault | None:
        """The first `sound` words are known to make a chain."""
        word_list = self.word_list
        if len(words) < 2:
            return Fault("too_short", "A chain has at least two words: its start and its end.")
        if start not in (None, words[0]) and words[0] != (start := word_list.clean(start)):
            message = f"The chain starts with {quoted(words[0])}, not {quoted(start)}."
            return Fault("wrong_start", message)
        for number, word in enumerate(words[sound:], sound):
            if fault := self.fault_in_step(words[:number], word):
                advice = Advice(fault.message)
                if with_advice and fault.code == "bad_step":
                    advice = Advice(advice, *self._moves_that_allow(words[number - 1], word))
                elif with_advice and fault.code == "not_a_word":
                    advice = self.explain_missing(word, words)
                return Fault(fault.code, advice.after(f"Step {number}: " if number else ""))
        if end not in (None, words[-1]) and words[-1] != (end := word_list.clean(end)):
            return Fault("wrong_end", f"The chain ends on {quoted(words[-1])}, not {quoted(end)}.")
        return None

    def _moves_that_allow(self, before: str, after: str) -> list[Remedy]:
        needed = [name for name, move in MOVES.items() if move.joins(before, after)]
        return [self._links.moves.adding(name, lead="To allow it,") for name in needed]


def open_judge(catalog: Catalog, name: str | None, moves: str | Iterable[str] = "change") -> Judge:
    """The named list judges, or else the current one, or else english-80."""
    return Judge(catalog.open(name, builtin.JUDGE), moves)
