"""Words and their edges as integer arrays, which is the form that the kernels search."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from threading import local
from typing import Any

from doublets_db.kernels.adjacency import compress, label_components
from doublets_db.kernels.bidirectional import Searcher


class Graph:
    """Words numbered from 0 in alphabetical order, each with its neighbours in that order.

    `pairs` holds the two ends of each edge in turn, sorted, and numbered from `first`.
    """

    offsets: array[int]
    targets: array[int]
    components: array[int]

    def __init__(
        self,
        words: list[str],
        rarity: bytes,
        pairs: Any,
        first: int = 0,
        components: array[int] | None = None,
    ) -> None:
        self.words = words
        self.numbers = dict(zip(words, range(len(words)), strict=True))
        self.rarity = bytearray(rarity)
        self.offsets, self.targets = compress(pairs, first, len(words))
        self.components = components or label_components(pairs, first, len(words))
        self.scratch = _Scratch(words, self.offsets, self.targets, self.components, self.rarity)

    def neighbors(self, word: int) -> array[int]:
        return self.targets[self.offsets[word] : self.offsets[word + 1]]

    def degree(self, word: int) -> int:
        return self.offsets[word + 1] - self.offsets[word]

    def numbered(self, words: Iterable[str]) -> list[int]:
        """The numbers of those of `words` that are in the graph."""
        return [self.numbers[word] for word in words if word in self.numbers]

    def spelled(self, numbers: Iterable[int]) -> tuple[str, ...]:
        return tuple(map(self.words.__getitem__, numbers))

    def levels(self, word: int) -> Iterator[list[int]]:
        """The words at 0, 1, 2 ... steps from `word`."""
        seen = {word}
        level = [word]
        while level:
            yield level
            level = sorted({far for near in level for far in self.neighbors(near)} - seen)
            seen.update(level)


class _Scratch(local):
    """Gives each thread its own searcher: `local` runs `__init__` again in each."""

    def __init__(self, *arrays: Any) -> None:
        self.searcher = Searcher(*arrays)
