# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Scoring boards of up to 64 cells in bulk, with no paths and almost no branches.

A set of cells is one 64-bit word. The search is breadth-first, over entries of a trie node, the
cells used, and the cells that can come next. Each turn takes one of those next cells, and writes
back both what is left of the entry and the new entry, keeping whichever have cells to try.
"""

from typing import Any

import cython

from doublets_db.kernels import zeros

TOO_MANY_PATHS = -1

_QUEUE = cython.declare(cython.Py_ssize_t, 1 << 18)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _slot(cell: cython.ulonglong) -> cython.Py_ssize_t:
    """A different number below 64 for each single bit, from a de Bruijn sequence."""
    sequence: cython.ulonglong = 0x03F79D71B4CB0A89
    return (cell * sequence) >> 58 & 63


@cython.final
@cython.cclass
class Scorer:
    """For boards of one shape. Tile `t` spells `symbols[spans[t]:spans[t + 1]]`.

    It runs without the interpreter's lock, so each thread needs its own.
    """

    nodes: cython.uint[::1]
    points: cython.const[cython.uchar][::1]
    spans: cython.int[::1]
    symbols: cython.int[::1]
    cells: cython.int

    # These three are by a cell's slot.
    around: cython.ulonglong[::1]
    tile_at: cython.int[::1]
    earlier: cython.uint[::1]  # A mask of the symbols before the cell's first.
    # For each byte of a mask of symbols, and each of its values, the cells that begin with one.
    cells_with: cython.ulonglong[::1]
    bit_counts: cython.uchar[::1]

    queue: cython.ulonglong[::1]
    found: cython.int[::1]
    found_on: cython.longlong[::1]  # By word: the last board that had it.
    clock: cython.longlong
    word_count: cython.int

    def __init__(
        self, nodes: object, points: object, tiles: object, neighbors: list[list[int]]
    ) -> None:
        self.nodes, self.points = nodes, points
        self.spans, self.symbols = tiles.spans, tiles.symbols
        self.cells = len(neighbors)
        self.around = zeros("Q", 64)
        one: cython.ulonglong = 1
        cell: cython.int
        other: cython.int
        for cell in range(self.cells):
            for other in neighbors[cell]:
                self.around[_slot(one << cell)] |= one << other
        self.tile_at = zeros("i", 64)
        self.earlier = zeros("I", 64)
        self.cells_with = zeros("Q", 4 * 256)
        self.bit_counts = zeros("B", 1 << 11)
        for cell in range(1, 1 << 11):
            self.bit_counts[cell] = self.bit_counts[cell >> 1] + (cell & 1)
        self.queue = zeros("Q", 3 * (_QUEUE + 2))
        self.found = zeros("i", _QUEUE + 2)
        self.found_on = zeros("q", len(self.points))
        self.clock = self.word_count = 0

    def score(self, tiles: cython.const[cython.uint][::1]) -> Any:
        """The score, or TOO_MANY_PATHS, and the number of words of each board in a run of them."""
        boards: cython.Py_ssize_t = len(tiles) // self.cells
        scores_array, counts_array = zeros("i", boards), zeros("i", boards)
        scores: cython.int[::1] = scores_array
        counts: cython.int[::1] = counts_array
        board: cython.Py_ssize_t
        cell: cython.int
        one: cython.ulonglong = 1
        with cython.nogil:
            for board in range(boards):
                for cell in range(self.cells):
                    self.tile_at[_slot(one << cell)] = tiles[board * self.cells + cell]
                scores[board] = self._score_board()
                counts[board] = self.word_count
        return scores_array, counts_array

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _child(self, node: cython.Py_ssize_t, earlier: cython.uint) -> cython.Py_ssize_t:
        elder: cython.uint = self.nodes[4 * node] & earlier
        return (
            self.nodes[4 * node + 1]
            + self.bit_counts[elder & 0x7FF]
            + self.bit_counts[elder >> 11 & 0x7FF]
            + self.bit_counts[elder >> 22]
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _cells_for(self, node: cython.Py_ssize_t) -> cython.ulonglong:
        children: cython.uint = self.nodes[4 * node]
        return (
            self.cells_with[children & 255]
            | self.cells_with[256 + (children >> 8 & 255)]
            | self.cells_with[512 + (children >> 16 & 255)]
            | self.cells_with[768 + (children >> 24)]
        )

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _rest_of_tile(self, node: cython.Py_ssize_t, tile: cython.int) -> cython.Py_ssize_t:
        """The node after a tile's later symbols, or 0 if they lead nowhere."""
        at: cython.int
        one: cython.uint = 1
        for at in range(self.spans[tile] + 1, self.spans[tile + 1]):
            if not self.nodes[4 * node] >> self.symbols[at] & 1:
                return 0
            node = self._child(node, (one << self.symbols[at]) - 1)
        return node

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _score_board(self) -> cython.int:
        one: cython.ulonglong = 1
        long_tiles: cython.ulonglong = 0
        lacking: cython.uint = 0xFFFFFFFF
        i: cython.Py_ssize_t
        at: cython.Py_ssize_t
        for i in range(32):
            self.cells_with[256 * (i >> 3) + (1 << (i & 7))] = 0
        for i in range(self.cells):
            cell: cython.ulonglong = one << i
            tile: cython.int = self.tile_at[_slot(cell)]
            for at in range(self.spans[tile], self.spans[tile + 1]):
                symbol: cython.int = self.symbols[at]
                lacking &= ~(one << symbol)
                if at == self.spans[tile]:
                    self.cells_with[256 * (symbol >> 3) + (1 << (symbol & 7))] |= cell
                    self.earlier[_slot(cell)] = (one << symbol) - 1
                else:
                    long_tiles |= cell
        for i in range(32):
            base: cython.Py_ssize_t = 256 * (i >> 3)
            bit: cython.Py_ssize_t = 1 << (i & 7)
            cell = self.cells_with[base + bit]
            for at in range(base + 1, base + bit):
                self.cells_with[at + bit] = self.cells_with[at] | cell
        found: cython.Py_ssize_t = self._search(long_tiles, lacking)
        if found < 0:
            return -1
        self.clock += 1
        score: cython.int = 0
        count: cython.int = 0
        for i in range(found):
            word: cython.int = self.found[i] - 1
            points: cython.int = self.points[word] * (self.found_on[word] != self.clock)
            self.found_on[word] = self.clock
            score += points
            count += points != 0
        self.word_count = count
        return score

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _search(self, long_tiles: cython.ulonglong, lacking: cython.uint) -> cython.Py_ssize_t:
        """Fill `found` with the word of every path that spells one, and return how many."""
        self.queue[0] = self.queue[1] = 0
        self.queue[2] = self._cells_for(0)
        head: cython.Py_ssize_t = 0
        tail: cython.Py_ssize_t = 3 if self.queue[2] else 0
        full: cython.Py_ssize_t = 3 * _QUEUE
        found: cython.Py_ssize_t = 0
        while head < tail < full:
            node: cython.Py_ssize_t = self.queue[head]
            used: cython.ulonglong = self.queue[head + 1]
            choices: cython.ulonglong = self.queue[head + 2]
            head += 3
            others: cython.ulonglong = choices & (choices - 1)
            self.queue[tail] = node
            self.queue[tail + 1] = used
            self.queue[tail + 2] = others
            tail += 3 * (others != 0)

            cell: cython.ulonglong = choices ^ others
            slot: cython.Py_ssize_t = _slot(cell)
            node = self._child(node, self.earlier[slot])
            if cell & long_tiles:
                node = self._rest_of_tile(node, self.tile_at[slot])
                if not node:
                    continue
            word: cython.int = self.nodes[4 * node + 3]
            self.found[found] = word
            found += word != 0
            choices = self._cells_for(node) & self.around[slot] & ~used
            self.queue[tail] = node
            self.queue[tail + 1] = used | cell
            self.queue[tail + 2] = choices
            tail += 3 * ((choices != 0) & (self.nodes[4 * node + 2] & lacking == 0))
        return found if head == tail else -1
