"""One player's attempt at a doublet."""

from collections.abc import Collection, Iterable
from itertools import pairwise

from doublets_db.errors import InputError
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.hints import HINT_LEVELS, Hint, hint_from
from doublets_db.ladders.links import Links
from doublets_db.ladders.marks import carroll_marks, fault_in_step, full_marks
from doublets_db.ladders.objectives import FewestSteps
from doublets_db.wording import counted


class DoubletGame:
    """The start and end must be connected. `unsaid` words are accepted, but seldom suggested."""

    def __init__(self, links: Links, start: str, end: str, unsaid: Collection[str] = ()) -> None:
        self._links, self._unsaid = links, unsaid
        self.start, self.end = start, end
        self.words = [start]
        self.outcome = "unfinished"  # Or "solved" or "gave_up".
        self.hints = 0
        self.hint_level = 0  # How much has been revealed about the next step.
        best = self._best_from(start)
        assert best is not None
        self.best = best

    @property
    def par(self) -> int:
        return self.best.steps

    @property
    def steps(self) -> int:
        return len(self.words) - 1

    @property
    def is_over(self) -> bool:
        return self.outcome != "unfinished"

    @property
    def marks(self) -> int:
        return carroll_marks(len(self.start), self.steps, self.par) * (self.outcome == "solved")

    @property
    def full_marks(self) -> int:
        return full_marks(len(self.start))

    @property
    def hint(self) -> Hint | None:
        """What has been revealed so far."""
        if not self.hint_level:
            return None
        return hint_from(self._best_from(self.words[-1], self.words)).up_to(self.hint_level)

    def fault(self, word: str) -> str | None:
        """Why a word can't come next, apart from being no word."""
        if len(word) != len(self.start):
            return f"The word must have {counted(len(self.start), 'letter')}."
        return fault_in_step(self._links.moves, Chain(self.words), word)

    def move(self, word: str) -> None:
        if fault := self.fault(word):
            raise InputError(fault, "word")
        self._links.require(word)
        self.words.append(word)
        self.hint_level = 0
        if word == self.end:
            self.outcome = "solved"

    def undo(self) -> None:
        if not self.steps:
            raise InputError("There is no move to undo.", "word")
        self.words.pop()
        self.hint_level = 0

    def reveal(self) -> None:
        if self.hint_level < HINT_LEVELS:
            self.hint_level += 1
            self.hints += 1

    def give_up(self) -> None:
        self.outcome = "gave_up"

    def share_line(self, title: str) -> str:
        """The result without its words: a dot for each step, filled if it got nearer."""
        left = [len(self._links.shortest_chain(word, self.end) or ()) for word in self.words]
        dots = "".join("●" if after < before else "○" for before, after in pairwise(left))
        result = counted(self.steps, "step") if self.outcome == "solved" else "gave up"
        hints = f", {counted(self.hints, 'hint')}" if self.hints else ""
        marks = f"{self.marks}/{self.full_marks} marks"
        return f"{title}: {result} (par {self.par}), {marks}{hints} {dots}".rstrip()

    def _best_from(self, word: str, used: Iterable[str] = ()) -> Chain | None:
        graph = self._links.graph(len(word))
        search, ends = FewestSteps(graph, Budget()), graph.numbered((word, self.end))
        paths = [
            search.best(ends[0], ends[1], graph.numbered([*used, *avoid]))
            for avoid in (self._unsaid, ())
        ]
        path = min(filter(None, paths), key=len, default=None)
        return None if path is None else Chain(graph.spelled(path))
