"""Words and their edges as integer arrays, which is the form that the kernels search."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Collection, Iterable, Iterator
from threading import local
from typing import Any, TypeVar

from doublets_db.kernels.adjacency import compress, label_components, pairs_among
from doublets_db.kernels.bidirectional import Searcher
from doublets_db.ladders.budget import UNLIMITED, Budget

Found = TypeVar("Found")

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
        count: int = self.scratch.searcher.leading_chain(words, self.numbers)
        return count

    # Each of these is one whole search, and gives None where there is no chain. The words in
    # `avoid` are not passed through, but may be the start or the end.

    def fewest_steps(
        self, start: int, end: int, avoid: Collection[int] = (), budget: Budget | None = None
    ) -> int | None:
        return self._search(Searcher.fewest_steps, start, end, avoid, budget)

    def best_chain(
        self, start: int, end: int, avoid: Collection[int] = (), budget: Budget | None = None
    ) -> tuple[str, ...] | None:
        return self._search(Searcher.best_chain, start, end, avoid, budget)

    def shortest_steps(
        self, start: int, end: int, avoid: Collection[int] = (), budget: Budget | None = None
    ) -> list[tuple[int, int]] | None:
        """The steps of all shortest chains, from the end backwards."""
        return self._search(Searcher.shortest_steps, start, end, avoid, budget)

    def _search(
        self,
        method: Callable[..., Found],
        start: int,
        end: int,
        avoid: Collection[int],
        budget: Budget | None,
    ) -> Found:
        searcher = self.scratch.searcher
        found = method(searcher, start, end, avoid, budget.left if budget else UNLIMITED)
        if budget:
            budget.observe(searcher.expanded, searcher.max_frontier)
            budget.spend(searcher.reached)
        return found


class Scratch(local):
    """Gives each thread its own searcher: `local` runs `__init__` again in each.

    A search with no budget may call it directly, which saves a tenth of a short one's time.
    """

    def __init__(self, *arrays: Any) -> None:
        self.searcher = Searcher(*arrays)
