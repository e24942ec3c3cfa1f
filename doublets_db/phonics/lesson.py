"""A word chain as plain data that is enough to teach it."""

from collections import Counter
from dataclasses import dataclass


@dataclass(frozen=True)
class PhonicsChain:
    chain: tuple[str, ...]
    graphemes: tuple[tuple[str, ...], ...]  # For each word, such as ("c", "a_e", "p").
    instructions: tuple[str, ...]  # What the teacher says at each step.

    @property
    def cards(self) -> tuple[str, ...]:
        """The letter cards that build every word. One that a word has twice is here twice."""
        needed: Counter[str] = Counter()
        for word in self.graphemes:
            needed |= Counter(word)
        return tuple(sorted(needed.elements()))

    @property
    def script(self) -> tuple[str, ...]:
        """All that the teacher says, from the first word on."""
        return f"Make {self.chain[0]}.", *self.instructions
