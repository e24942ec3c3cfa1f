"""Hints, which reveal the next step by degrees."""

from typing import NamedTuple

from doublets_db.advice import Advice
from doublets_db.wording import counted

HINT_LEVELS = 3


class Hint(NamedTuple):
    word_list: str  # Whose words it goes by.
    steps_left: int | None = None  # None where there is no way on.
    position: int | None = None  # From 1.
    word: str | None = None
    reason: Advice | None = None  # Why there is no way on, and what would give one.

    def up_to(self, level: int) -> "Hint":
        return self._replace(
            position=self.position if level > 1 else None, word=self.word if level > 2 else None
        )

    def __str__(self) -> str:
        if self.steps_left is None:
            return "There is no way to the end from here."
        sentences = [f"{counted(self.steps_left, 'step')} left."]
        if self.position:
            sentences.append(f"Change letter {self.position}.")
        if self.word:
            sentences.append(f"Try {self.word}.")
        return " ".join(sentences)
