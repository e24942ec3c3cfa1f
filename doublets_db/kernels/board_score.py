"""Scoring boards of up to 64 cells in bulk, with no paths and almost no branches.

A set of cells is one 64-bit word. The search is breadth-first, and the queue holds all the paths of
one length, as three numbers each. Two loops take turns on it:

- `_branch` leaves a path's trie node, the cells it has used, and the unused cells by its end.
- `_visit` leaves that node's family, the cells used, and those next cells that lead to a child.

A family is a node's first child, above the 32-bit mask of its children's symbols. Most of the wait
is for nodes to come from memory. `_visit` reads a whole level's, none of which depends on another,
so the waits overlap: one loop for both jobs takes a sixth longer.
"""

from typing import Any

import cython

from doublets_db.kernels import zeros

TOO_MANY_PATHS = -1

_MOST_PATHS = cython.declare(cython.Py_ssize_t, 1 << 18)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _slot(cell: cython.ulonglong) -> cython.Py_ssize_t:
    """A different number below 64 for each single bit, from a de Bruijn sequence."""
    sequence: cython.ulonglong = 0x03F79D71B4CB0A89
    return (cell * sequence) >> 58 & 63


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def _child(family: cython.ulonglong, earlier: cython.uint) -> cython.Py_ssize_t:
    """The child that comes after those with the `earlier` symbols."""
    # Compilers know this way of counting bits, and use one instruction where there is one.
    elder: cython.uint = family & earlier
    elder -= elder >> 1 & 0x55555555
    elder = (elder & 0x33333333) + (elder >> 2 & 0x33333333)
    elder = (elder + (elder >> 4)) & 0x0F0F0F0F
    elder *= 0x01010101
    return (family >> 32) + (elder >> 24 & 255)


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
    long_tiles: cython.ulonglong  # The cells with more than one symbol.
    lacking: cython.uint  # The symbols that are not on the board.

    queue: cython.ulonglong[::1]
    found: cython.int[::1]  # The word of every path that spells one.
    found_count: cython.Py_ssize_t
    # By word: the `clock` of the last board that had it. As bytes, these stay in the cache.
    found_on: cython.uchar[::1]
    clock: cython.int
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
        self.queue = zeros("Q", 3 * _MOST_PATHS)
        self.found = zeros("i", _MOST_PATHS)
        self.found_on = zeros("B", len(self.points))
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
    @cython.nogil
    @cython.exceptval(check=False)
    def _score_board(self) -> cython.int:
        self._index_cells()
        self.queue[0] = self._family(0)
        self.queue[1] = 0
        self.queue[2] = self._cells_for(0)
        size: cython.Py_ssize_t = 3 if self.queue[2] else 0
        room: cython.Py_ssize_t = 3 * _MOST_PATHS
        self.found_count = 0
        while size:
            size = self._branch(size, room)
            if size >= room:
                return -1
            room -= size
            size = self._visit(size)
        return self._tally()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _index_cells(self) -> cython.void:
        """Fill `cells_with`, `earlier`, `long_tiles` and `lacking` from the board's tiles."""
        one: cython.ulonglong = 1
        i: cython.Py_ssize_t
        at: cython.Py_ssize_t
        self.long_tiles = 0
        self.lacking = 0xFFFFFFFF
        for i in range(32):
            self.cells_with[256 * (i >> 3) + (1 << (i & 7))] = 0
        for i in range(self.cells):
            cell: cython.ulonglong = one << i
            tile: cython.int = self.tile_at[_slot(cell)]
            for at in range(self.spans[tile], self.spans[tile + 1]):
                symbol: cython.int = self.symbols[at]
                self.lacking &= ~(one << symbol)
                if at == self.spans[tile]:
                    self.cells_with[256 * (symbol >> 3) + (1 << (symbol & 7))] |= cell
                    self.earlier[_slot(cell)] = (one << symbol) - 1
                else:
                    self.long_tiles |= cell
        for i in range(32):
            base: cython.Py_ssize_t = 256 * (i >> 3)
            bit: cython.Py_ssize_t = 1 << (i & 7)
            cell = self.cells_with[base + bit]
            for at in range(base + 1, base + bit):
                self.cells_with[at + bit] = self.cells_with[at] | cell

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _branch(self, size: cython.Py_ssize_t, room: cython.Py_ssize_t) -> cython.Py_ssize_t:
        """Replace each path by those one cell longer, and return the queue's new size.

        A path takes the first of its next cells, and goes to the back with any others. That is a
        sixth quicker than a loop over them, whose end the processor can't foresee.
        """
        long_tiles: cython.ulonglong = self.long_tiles
        at: cython.Py_ssize_t = 0
        while at < size < room:
            family: cython.ulonglong = self.queue[at]
            used: cython.ulonglong = self.queue[at + 1]
            choices: cython.ulonglong = self.queue[at + 2]
            others: cython.ulonglong = choices & (choices - 1)
            self.queue[size] = family
            self.queue[size + 1] = used
            self.queue[size + 2] = others
            size += 3 * (others != 0)

            cell: cython.ulonglong = choices ^ others
            slot: cython.Py_ssize_t = _slot(cell)
            node: cython.Py_ssize_t = _child(family, self.earlier[slot])
            free: cython.ulonglong = self.around[slot] & ~used
            if cell & long_tiles:
                node = self._rest_of_tile(node, self.tile_at[slot])
                free = free if node else 0
            self.queue[at] = node
            self.queue[at + 1] = used | cell
            self.queue[at + 2] = free
            at += 3
        return size

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _visit(self, size: cython.Py_ssize_t) -> cython.Py_ssize_t:
        """Note the words that the paths spell, keep the paths that go on, and return the size."""
        lacking: cython.uint = self.lacking
        found: cython.Py_ssize_t = self.found_count
        kept: cython.Py_ssize_t = 0
        at: cython.Py_ssize_t
        for at in range(0, size, 3):
            node: cython.Py_ssize_t = self.queue[at]
            used: cython.ulonglong = self.queue[at + 1]
            choices: cython.ulonglong = self.queue[at + 2] & self._cells_for(node)
            family: cython.ulonglong = self._family(node)
            needs: cython.uint = self.nodes[4 * node + 2]
            word: cython.int = self.nodes[4 * node + 3]
            self.found[found] = word - 1
            found += word != 0
            self.queue[kept] = family
            self.queue[kept + 1] = used
            self.queue[kept + 2] = choices
            kept += 3 * ((choices != 0) & (needs & lacking == 0))
        self.found_count = found
        return kept

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def _tally(self) -> cython.int:
        """The score of the words found, each counted once."""
        score: cython.int = 0
        count: cython.int = 0
        i: cython.Py_ssize_t
        clock: cython.int = self.clock % 255 + 1
        self.clock = clock
        if clock == 1:
            found_on: cython.uchar[::1] = self.found_on  # Through `self`, it is a byte at a time.
            for i in range(len(found_on)):
                found_on[i] = 0
        for i in range(self.found_count):
            word: cython.int = self.found[i]
            points: cython.int = self.points[word] * (self.found_on[word] != clock)
            self.found_on[word] = clock
            score += points
            count += points != 0
        self.word_count = count
        return score

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _family(self, node: cython.Py_ssize_t) -> cython.ulonglong:
        first_child: cython.ulonglong = self.nodes[4 * node + 1]
        return first_child << 32 | self.nodes[4 * node]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _cells_for(self, node: cython.Py_ssize_t) -> cython.ulonglong:
        """The cells that begin with the symbol of one of the node's children."""
        children: cython.size_t = self.nodes[4 * node]
        return (
            self.cells_with[children & 255]
            | self.cells_with[256 + (children >> 8 & 255)]
            | self.cells_with[512 + (children >> 16 & 255)]
            | self.cells_with[768 + (children >> 24)]
        )

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def _rest_of_tile(self, node: cython.Py_ssize_t, tile: cython.int) -> cython.Py_ssize_t:
        """The node after a tile's later symbols, or 0 if they lead nowhere."""
        at: cython.int
        one: cython.uint = 1
        for at in range(self.spans[tile] + 1, self.spans[tile + 1]):
            if not self.nodes[4 * node] >> self.symbols[at] & 1:
                return 0
            node = _child(self._family(node), (one << self.symbols[at]) - 1)
        return node
