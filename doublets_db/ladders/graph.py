"""Words and their edges as integer arrays, which is the form that the kernels search."""

from __future__ import annotations

from array import array
from collections.abc import Collection, Iterable, Iterator
from threading import local
from typing import Any

from doublets_db.kernels.adjacency import compress, label_components, pairs_among
from doublets_db.kernels.bidirectional import Searcher

_RUDE_WEIGHT = 1 << 14  # More than the rarity of a thousand words.


class Graph:
    """Words numbered from 0 in alphabetical order, each with its neighbours in that order.

    `pairs` holds the two ends of each edge in turn, sorted, and numbered from `first`. Of equally
    short chains, the best has the least total of `weights`, and then comes first in the alphabet.
    A word's weight is its rarity, unless it is rude. Threads may share a graph.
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
        self.weights = array("i", list(rarity))
        self.rude: frozenset[int] = frozenset()
        self.offsets, self.targets = compress(pairs, first, len(words))
        self.components = components or label_components(pairs, first, len(words))
        self.scratch = Scratch(words, self.offsets, self.targets, self.components, self.weights)

    def scratch_among(self, is_kept: bytes) -> Scratch:
        """For searching with only the edges between the words that are 1 in `is_kept`."""
        pairs, size = pairs_among(self.offsets, self.targets, is_kept), len(self.words)
        components = label_components(pairs, 0, size)
        return Scratch(self.words, *compress(pairs, 0, size), components, self.weights)

    def mark_rude(self, words: Iterable[str]) -> None:
        self.rude = frozenset(self.numbered(words))
        for word in self.rude:
            self.weights[word] = self.rarity[word] + _RUDE_WEIGHT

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

    def leading_chain(self, words: list[str]) -> int:
        """How many of the first words make a chain: in the graph, linked, and none twice."""
        return self.scratch.searcher.leading_chain(words, self.numbers)

    def fewest_steps(self, start: int, end: int, avoid: Collection[int] = ()) -> int | None:
        """Return None if there is no chain. A word in `avoid` may still be the start or the end."""
        return self.scratch.searcher.fewest_steps(start, end, avoid)

    def best_chain(
        self, start: int, end: int, avoid: Collection[int] = ()
    ) -> tuple[str, ...] | None:
        """Return the words of the best chain that has those fewest steps."""
        return self.scratch.searcher.best_chain(start, end, avoid)


class Scratch(local):
    """Gives each thread its own searcher: `local` runs `__init__` again in each."""

    def __init__(self, *arrays: Any) -> None:
        self.searcher = Searcher(*arrays)
