"""The table of distances between words, a block of rows at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from doublets_db.kernels.distances import WIDTH, Sweep, add_up_neighbors
from doublets_db.ladders.graph import Graph

Numbers = NDArray[np.intp]  # Of words in a graph.
Rows = NDArray[np.unsignedinteger[Any]]

_BLOCK_BYTES = 1 << 25
_TYPES = (np.uint8, np.uint16, np.uint32)


class Distances:
    """The steps from chosen words of a graph to all its words. Each thread needs its own.

    Rows have the narrowest unsigned type that holds their distances, which is nearly always a
    byte. The type's largest value stands for "no chain".

    >>> from doublets_db.ladders.links import Links
    >>> graph = Links.from_words(["cat", "cot", "dot", "emu"]).graph(3)
    >>> Distances(graph).rows([0, 1]).tolist()
    [[0, 1, 2, 255], [1, 0, 1, 255]]
    """

    def __init__(self, graph: Graph) -> None:
        self._graph, self._size = graph, len(graph.words)
        self._sweep = Sweep(graph.offsets, graph.targets)
        self.block_size = max(1, min(WIDTH, _BLOCK_BYTES // max(1, self._size)))

    def blocks(self, sources: Sequence[int] | Numbers) -> Iterator[Numbers]:
        """The sources, in groups whose rows take one search and a bounded amount of memory."""
        numbers = np.asarray(sources, np.intp)
        for first in range(0, len(numbers), self.block_size):
            yield numbers[first : first + self.block_size]

    def rows(self, block: Sequence[int] | Numbers, most: int | None = None) -> Rows:
        """A row for each of up to 256 distinct words. Past `most` steps there is "no chain"."""
        sources = np.array(block, np.int32)
        in_range = sources[(sources >= 0) & (sources < self._size)]
        if len(sources) > WIDTH or len(set(in_range.tolist())) < len(sources):
            raise ValueError(f"a block is up to {WIDTH} distinct words of the graph")
        most = self._size if most is None else most
        for kind in _TYPES:
            no_chain = int(np.iinfo(kind).max)
            table: Rows = np.full((self._size, len(sources)), no_chain, kind)
            has_more = self._sweep.fill(sources, min(most, no_chain - 1), table)
            if most < no_chain or not has_more:
                break
        return table.T

    def chain_counts(self, rows: Rows, steps: int) -> Rows:
        """The shortest chains of each pair that is `steps` apart, counted as far as 3."""
        is_level = np.zeros((self._size, 1, WIDTH), np.bool_)

        def at(level: int) -> NDArray[np.uint64]:
            is_level[:, 0, : len(rows)] = level == rows.T
            return np.packbits(is_level, axis=2).view(np.uint64)

        counts, totals = np.zeros((2, self._size, 3, WIDTH // 64), np.uint64)
        counts[:, :1] = at(0)
        for level in range(1, steps + 1):
            add_up_neighbors(self._graph.offsets, self._graph.targets, counts, totals)
            counts = totals & at(level)
        bits = np.unpackbits(counts.view(np.uint8), axis=2, count=len(rows))
        table: Rows = bits.sum(axis=1, dtype=np.uint8)
        return table.T
