"""The table of distances between words, a block of rows at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress
from math import ceil
from typing import Any

import numpy as np
from numpy.typing import NDArray

from doublets_db.errors import LimitError
from doublets_db.kernels.distances import WIDTH, Sweep, scatter_rows
from doublets_db.ladders.graph import Graph

Numbers = NDArray[np.intp]  # Of words in a graph.
Places = NDArray[np.int32]  # As the kernel takes them.
Rows = NDArray[np.unsignedinteger[Any]]
Unsigned = type[np.unsignedinteger[Any]]

MAX_TABLE_BYTES = 1 << 30

_BLOCK_BYTES = 1 << 25
_TYPES = (np.uint8, np.uint16, np.uint32)
_NO_CHAINS = np.uint64(2**64 - 1)


@dataclass(frozen=True, eq=False)
class DistanceTable:
    """`table[i, j]` is the fewest steps from `starts[i]` to `words[j]`, or else `no_chain`.

    Both are in alphabetical order. In a whole table, `starts` is `words`.
    """

    starts: tuple[str, ...] = field(repr=False)
    words: tuple[str, ...] = field(repr=False)
    table: Rows

    @property
    def no_chain(self) -> int:
        """The largest value of the table's type, which is a byte unless a distance needs more."""
        return int(np.iinfo(self.table.dtype).max)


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

    def rows(
        self, block: Sequence[int] | Numbers, most: int | None = None, ends: Numbers | None = None
    ) -> Rows:
        """A row for each of up to 256 distinct words. Past `most` steps there is "no chain".

        It has a column for each of the distinct `ends`, which by default are all the words.
        """
        sources = np.array(block, np.int32)
        in_range = sources[(sources >= 0) & (sources < self._size)]
        if len(sources) > WIDTH or len(set(in_range.tolist())) < len(sources):
            raise ValueError(f"a block is up to {WIDTH} distinct words of the graph")
        ends = np.arange(self._size) if ends is None else ends
        lines = np.full(self._size, -1, np.int32)
        lines[ends] = np.arange(len(ends))
        return self._columns(sources, lines, most).T

    def table(self, length: int) -> DistanceTable:
        """Every pair of words of a length."""
        words, lines = self._of_length(length)
        for kind in _TYPES:
            _require_room(len(words), kind)
            table: Rows = np.empty((len(words), len(words)), kind)
            if self._fill_if_it_fits(table, lines):
                break
        return DistanceTable(words, words, table)

    def table_blocks(self, length: int) -> Iterator[DistanceTable]:
        """The rows of `table`, in order."""
        words, lines = self._of_length(length)
        for block in self.blocks(np.flatnonzero(lines >= 0)):
            rows = self._columns(block.astype(np.int32), lines).T
            yield DistanceTable(self._graph.spelled(block.tolist()), words, rows)

    def _of_length(self, length: int) -> tuple[tuple[str, ...], Places]:
        """Return the words of a length, and each graph word's index among them, or -1."""
        is_kept = np.fromiter(map(len, self._graph.words), np.intp, self._size) == length
        lines = np.where(is_kept, np.cumsum(is_kept) - 1, -1).astype(np.int32)
        return tuple(compress(self._graph.words, is_kept.tolist())), lines

    def _columns(self, sources: Places, lines: Places, most: int | None = None) -> Rows:
        most = self._size if most is None else most
        for kind in _TYPES:
            no_chain = int(np.iinfo(kind).max)
            lanes = np.full((lines.max(initial=-1) + 1, _lanes(sources, kind)), _NO_CHAINS)
            has_more = self._fill(lanes, kind, sources, lines, most)
            if most < no_chain or not has_more:
                break
        table: NDArray[Any] = lanes.view(kind)
        return table[:, : len(sources)]

    def _fill_if_it_fits(self, table: Rows, lines: Places) -> bool:
        """Fill the whole table, unless some distance is too large for its type.

        Each block of the sweep's order is searched into tiles, for just its own components' words.
        Tiles stay in the cache, which saves a fifth against writing columns into the table.
        """
        kind, order = table.dtype.type, np.asarray(self._sweep.order)
        is_kept = lines[order] >= 0
        order, components = order[is_kept], np.asarray(self._sweep.components)[is_kept]
        places = np.full(self._size, -1, np.int32)
        for first in range(0, len(order), WIDTH):
            sources = order[first : first + WIDTH]
            its_components = components[first : first + WIDTH]
            low, high = np.searchsorted(components, [its_components[0], its_components[-1] + 1])
            places[order[low:high]] = np.arange(high - low)
            lanes = np.full((_lanes(sources, kind), high - low), _NO_CHAINS)
            if self._fill(lanes.T, kind, sources, places, self._size):
                return False
            tiles = lanes[:, :, np.newaxis].view(kind)
            scatter_rows(tiles, lines[sources], lines[order[low:high]], table)
        return True

    def _fill(self, lanes: Rows, kind: Unsigned, sources: Places, lines: Places, most: int) -> bool:
        """Write distances to `lanes`. Return whether any was too far for `most` or the type."""
        limits = np.iinfo(kind)
        most = min(most, self._size, limits.max - 1)
        return self._sweep.fill(sources.data, most, lines.data, lanes, limits.bits)


def _lanes(sources: Places, kind: Unsigned) -> int:
    """Return how many 64-bit lanes hold a distance from each source. They come in fours."""
    return 4 * ceil(len(sources) * np.dtype(kind).itemsize / 32)


def _require_room(words: int, kind: Unsigned) -> None:
    if (size := words**2 * np.dtype(kind).itemsize) > MAX_TABLE_BYTES:
        raise LimitError(
            f"The table of these {words:,} words would take {ceil(size / 2**20):,} MB, and the"
            f" limit is {MAX_TABLE_BYTES // 2**20:,} MB. To get its rows in blocks, call"
            " distance_blocks(length) in place of distances(length).",
            "length",
        )
