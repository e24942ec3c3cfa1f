"""What is asked of a set of puzzles."""

from dataclasses import dataclass

from doublets_db.ladders.moves import CHANGE, Moves
from doublets_db.puzzles.puzzle import DEFAULT_LENGTH, Style


@dataclass(frozen=True)
class Demand:
    """Options that have been checked. A `length` or `steps` of None is left to the setter."""

    seed: int | str
    length: int | None = None
    steps: int | None = None
    start: str | None = None
    end: str | None = None
    unique: bool = False
    grade: str | None = None
    moves: Moves = CHANGE
    age: int | None = None
    style: Style = "plain"
    share_ends: bool = False

    @property
    def usual_length(self) -> int:
        return self.length or len(self.start or self.end or "") or DEFAULT_LENGTH

    def usual_steps(self, length: int) -> int:
        return self.steps or length + 1

    @property
    def allows_detours(self) -> bool:
        """Clues fix each rung, so a ladder that has another purpose need not be the shortest."""
        return self.style != "plain" and not self.unique and self.grade is None
