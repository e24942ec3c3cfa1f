"""Hints, which reveal the next step by degrees."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple

from doublets_db.advice import Advice
from doublets_db.wording import counted

HINT_LEVELS = 3

_INSTRUCTIONS = {
    "change": "Change letter {}.",
    "add": "Add a letter, as letter {}.",
    "drop": "Drop letter {}.",
    "anagram": "Rearrange the letters, from letter {} on.",
}


class Hint(NamedTuple):
    """Level 1 gives `steps_left`, level 2 `position` and `move` too, and level 3 the `word`."""

    word_list: str  # Whose words it goes by.
    steps_left: int | None = None  # None where there is no way on.
    position: int | None = None  # Of the first letter that differs, from 1.
    word: str | None = None
    reason: Advice | None = None  # Why there is no way on, and what would give one.
    move: Literal["change", "add", "drop", "anagram"] | None = None
    notes: Sequence[Advice] = ()  # What was skipped in a file of words to avoid.

    @classmethod
    def along(cls, chain: Sequence[str], word_list: str) -> "Hint":
        """Return the whole hint for a chain's first step.

        >>> print(Hint.along(["coat", "cot", "dot"], "mine"))
        2 steps left. Drop letter 3. Try cot.
        """
        word, following = chain[:2]
        position = next(n for n, (a, b) in enumerate(zip_longest(word, following), 1) if a != b)
        hint = cls(word_list, len(chain) - 1, position, following)
        if len(word) != len(following):
            return hint._replace(move="add" if len(word) < len(following) else "drop")
        return hint._replace(move="anagram" if sorted(word) == sorted(following) else "change")

    def up_to(self, level: int) -> "Hint":
        """Return only what that level tells. Level 0 tells nothing."""
        hint = self if level > 2 else self._replace(word=None)
        hint = hint if level > 1 else hint._replace(position=None, move=None)
        return hint if level > 0 else hint._replace(steps_left=None)

    def __str__(self) -> str:
        if self.steps_left is None:
            return "There is no way to the end from here."
        sentences = [f"{counted(self.steps_left, 'step')} left."]
        if self.move:
            sentences.append(_INSTRUCTIONS[self.move].format(self.position))
        if self.word:
            sentences.append(f"Try {self.word}.")
        return " ".join(sentences)
