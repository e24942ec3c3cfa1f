"""One player's attempt at a doublet."""

from dataclasses import dataclass

from doublets_db.errors import InputError
from doublets_db.ladders.hints import HINT_LEVELS
from doublets_db.ladders.marks import fault_in_step
from doublets_db.ladders.moves import CHANGE
from doublets_db.wording import counted


@dataclass
class Attempt:
    """The words so far, and the rules of a move. Whether a word is in the list is not its job."""

    end: str
    words: list[str]
    outcome: str = "unfinished"  # Or "solved" or "gave_up".
    hints: int = 0
    hint_level: int = 0  # How much has been revealed about the next step.

    def fault(self, word: str) -> str | None:
        """Why a word can't come next."""
        if len(word) != len(self.end):
            return f"The word must have {counted(len(self.end), 'letter')}."
        fault = fault_in_step(CHANGE, self.words, word)
        return fault and fault.message

    def move(self, word: str) -> None:
        if fault := self.fault(word):
            raise InputError(fault, "word")
        self.words.append(word)
        self.hint_level = 0
        if word == self.end:
            self.outcome = "solved"

    def undo(self) -> None:
        if len(self.words) == 1:
            raise InputError("There is no move to undo.", "word")
        self.words.pop()
        self.hint_level = 0

    def reveal(self) -> None:
        if self.hint_level < HINT_LEVELS:
            self.hint_level += 1
            self.hints += 1

    def give_up(self) -> None:
        self.outcome = "gave_up"
