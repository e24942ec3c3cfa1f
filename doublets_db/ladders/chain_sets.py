"""Sets of equally good chains, which can be counted, listed best first, and drawn.

Each kind has a `count`, and yields its chains best first. For a diagram, `steps` gives the steps of
the best `drawn` chains.
"""

from bisect import insort
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple

from doublets_db.ladders.chain import Chain
from doublets_db.ladders.graph import Graph

Path = tuple[int, ...]  # A chain, as word numbers.
Step = tuple[int, int]  # From one word's number to the next.
Place = tuple[int, str]  # A column of a diagram, and a word in it.


class ChainGraph:
    """All the paths through a graph without cycles, however many there are.

    `steps` has each word's outgoing steps before any step into it. Chains are ranked by the total
    `weights` of their words, and then from a to z.
    """

    def __init__(
        self, graph: Graph, start: int, end: int, steps: list[Step], weights: Sequence[int]
    ) -> None:
        self._graph, self._start, self._end, self._steps = graph, start, end, steps
        self._weights = weights
        ways = {end: 1}
        for word, following in steps:
            ways[word] = ways.get(word, 0) + ways[following]
        self.count = self.drawn = ways[start]

    @cached_property
    def _choices(self) -> dict[int, list[tuple[int, int]]]:
        """For each word, pairs of the least weight to the end and the next word on that way."""
        choices: dict[int, list[tuple[int, int]]] = {}
        least, weights = {self._end: 0}, self._weights
        for word, following in self._steps:
            total = least[following] + weights[following]
            if word in least:
                least[word] = min(least[word], total)
                insort(choices[word], (total, following))
            else:
                least[word], choices[word] = total, [(total, following)]
        return choices

    def __iter__(self) -> Iterator[Chain]:
        # A heap entry is a beginning, ranked by how much worse than the best its best chain is.
        # Completing one leaves behind an entry for each turning not taken.
        spelling, end, all_choices = self._graph.words, self._end, self._choices
        heap: list[tuple[int, tuple[str, ...], int]] = [(0, (), self._start)]
        while heap:
            excess, beginning, word = heappop(heap)
            words = list(beginning) or [spelling[word]]
            while word != end:
                choices = all_choices[word]
                least, word = choices[0]
                if len(choices) > 1:
                    for total, other in choices[1:]:
                        heappush(heap, (excess + total - least, (*words, spelling[other]), other))
                words.append(spelling[word])
            yield Chain(words)

    def steps(self) -> set[tuple[Place, Place]]:
        column = {self._start: 0}
        for word, following in reversed(self._steps):
            column[following] = max(column.get(following, 0), column[word] + 1)
        words = self._graph.words
        return {((column[a], words[a]), (column[b], words[b])) for a, b in self._steps}


class ChainList:
    """The best few of `count` chains that were found one by one."""

    def __init__(self, chains: Sequence[Chain], count: int) -> None:
        self._chains = chains
        self.count = count
        self.drawn = len(chains)

    def __iter__(self) -> Iterator[Chain]:
        return iter(self._chains)

    def steps(self) -> set[tuple[Place, Place]]:
        return {step for chain in self._chains for step in pairwise(enumerate(chain))}


ChainSet = ChainGraph | ChainList


class SearchResult(NamedTuple):
    chain: Chain | None = None
    chains: ChainSet | None = None  # Only where every chain was wanted.
    is_cut_short: bool = False  # The budget ran out in counting, or in bettering this chain.
