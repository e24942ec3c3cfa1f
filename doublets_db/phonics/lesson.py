"""A word chain as plain data that is enough to teach it."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from doublets_db.advice import Advice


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


@dataclass(frozen=True)
class PhonicsSet:
    """The chains that one request gave, which can be iterated."""

    chains: list[PhonicsChain]
    seed: int
    shortfalls: tuple[Advice, ...] = ()  # What was asked for and could not be made, and why.
    sheet: Mapping[str, Any] = field(default_factory=dict)  # The keywords it was kept with.

    def __iter__(self) -> Iterator[PhonicsChain]:
        return iter(self.chains)

    def __len__(self) -> int:
        return len(self.chains)

    def __getitem__(self, index: int) -> PhonicsChain:
        return self.chains[index]
