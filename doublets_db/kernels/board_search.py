"""Finding a board's words with their paths, from the board's side or the dictionary's.

Cells form a graph in compressed rows. Cell `c` spells `symbols[spans[c]:spans[c + 1]]`, and a cell
that spells nothing has no neighbours. Both searches try cells in order, so both give each word
its first path. Once `budget` is below zero, the words found are not all there are.
"""

import cython

from doublets_db.kernels import zeros

if cython.compiled:
    from cython.cimports.cpython.exc import PyErr_CheckSignals


@cython.final
@cython.cclass
class BoardSearch:
    nodes: cython.uint[::1]
    text: cython.const[cython.uchar][::1]
    starts: cython.int[::1]
    points: cython.const[cython.uchar][::1]  # By word. A word worth nothing is not sought.

    cells: cython.int
    offsets: cython.int[::1]
    targets: cython.int[::1]
    spans: cython.int[::1]
    symbols: cython.int[::1]
    supply: cython.int[::1]  # How many of each symbol the board has.
    follows: cython.uint[::1]  # For each symbol, a mask of those that can come next.

    used: cython.uchar[::1]
    path: cython.int[::1]
    unfound: cython.int[::1]  # By node: the words at or below it that may yet be found.
    done: cython.uchar[::1]
    found: list[tuple[int, list[int]]]
    budget = cython.declare(cython.longlong, visibility="readonly")

    def __init__(self, dictionary: object, points: object, board: object, budget: int) -> None:
        self.nodes, self.text, self.starts = dictionary.nodes, dictionary.text, dictionary.starts
        self.points = points
        self.offsets, self.targets = board.offsets, board.targets
        self.spans, self.symbols = board.spans, board.symbols
        self.cells = len(self.spans) - 1
        self.used = zeros("B", self.cells)
        self.path = zeros("i", self.cells)
        self.supply = zeros("i", 32)
        self.follows = zeros("I", 32)
        self.found = []
        self.budget = budget
        one: cython.uint = 1
        cell: cython.int
        at: cython.int
        for cell in range(self.cells):
            last: cython.int = self.spans[cell + 1] - 1
            for at in range(self.spans[cell], last + 1):
                self.supply[self.symbols[at]] += 1
                if at < last:
                    self.follows[self.symbols[at]] |= one << self.symbols[at + 1]
            for at in range(self.offsets[cell], self.offsets[cell + 1]):
                following: cython.int = self.symbols[self.spans[self.targets[at]]]
                self.follows[self.symbols[last]] |= one << following

    def by_board(self) -> list[tuple[int, list[int]]]:
        """Follow paths for as long as they begin a word that is still to be found."""
        self.unfound = zeros("i", len(self.nodes) // 4)
        self.done = zeros("B", len(self.points) + 1)
        self._count_possible(0, 0xFFFFFFFF)
        cell: cython.int
        for cell in range(self.cells):
            if self.spans[cell] < self.spans[cell + 1]:
                self._explore(cell, 0, 0)
        return self.found

    def by_dictionary(self) -> list[tuple[int, list[int]]]:
        """Look on the board for each word in turn."""
        word: cython.int
        cell: cython.int
        for word in range(len(self.points)):
            start: cython.int = self.starts[word]
            stop: cython.int = self.starts[word + 1] - 1
            if self.points[word] and self._is_possible(start, stop):
                for cell in range(self.cells):
                    if self.spans[cell] < self.spans[cell + 1]:
                        length: cython.int = self._trace(cell, start, stop, 0)
                        if length:
                            self._keep(word, length)
                            break
        return self.found

    @cython.cfunc
    @cython.exceptval(check=False)
    def _count_possible(self, node: cython.Py_ssize_t, allowed: cython.uint) -> cython.int:
        """Fill `unfound` with the words for which the board has the symbols, side by side."""
        word: cython.int = self.nodes[4 * node + 3]
        count: cython.int = 1 if word and self.points[word - 1] else 0
        children: cython.uint = self.nodes[4 * node]
        child: cython.Py_ssize_t = self.nodes[4 * node + 1]
        symbol: cython.int = 0
        while children & allowed:
            if children & allowed & 1 and self.supply[symbol]:
                self.supply[symbol] -= 1
                count += self._count_possible(child, self.follows[symbol])
                self.supply[symbol] += 1
            child += children & 1
            children >>= 1
            allowed >>= 1
            symbol += 1
        self.unfound[node] = count
        return count

    @cython.cfunc
    @cython.exceptval(-1)
    def _explore(self, cell: cython.int, node: cython.Py_ssize_t, length: cython.int) -> cython.int:
        """Extend a path by one cell, and return how many new words that led to."""
        at: cython.int
        one: cython.uint = 1
        for at in range(self.spans[cell], self.spans[cell + 1]):
            children: cython.uint = self.nodes[4 * node]
            if not children >> self.symbols[at] & 1:
                return 0
            node = self.nodes[4 * node + 1]
            children &= (one << self.symbols[at]) - 1
            while children:
                children &= children - 1
                node += 1
        if not self.unfound[node] or not self._spend():
            return 0
        self.path[length] = cell
        news: cython.int = 0
        word: cython.int = self.nodes[4 * node + 3]
        if word and self.points[word - 1] and not self.done[word]:
            self.done[word] = news = 1
            self._keep(word - 1, length + 1)
        self.used[cell] = 1
        for at in range(self.offsets[cell], self.offsets[cell + 1]):
            if not self.used[self.targets[at]]:
                news += self._explore(self.targets[at], node, length + 1)
        self.used[cell] = 0
        self.unfound[node] -= news
        return news

    @cython.cfunc
    @cython.exceptval(check=False)
    def _is_possible(self, start: cython.int, stop: cython.int) -> cython.bint:
        at: cython.int = start
        allowed: cython.uint = 0xFFFFFFFF
        while at < stop and allowed >> self.text[at] & 1 and self.supply[self.text[at]]:
            self.supply[self.text[at]] -= 1
            allowed = self.follows[self.text[at]]
            at += 1
        possible: cython.bint = at == stop
        while at > start:
            at -= 1
            self.supply[self.text[at]] += 1
        return possible

    @cython.cfunc
    @cython.exceptval(-1)
    def _trace(
        self, cell: cython.int, start: cython.int, stop: cython.int, length: cython.int
    ) -> cython.int:
        """The length of a path that spells the rest of a word from this cell, or 0."""
        at: cython.int
        for at in range(self.spans[cell], self.spans[cell + 1]):
            if self.text[start] != self.symbols[at]:
                return 0
            start += 1
        if not self._spend():
            return 0
        self.path[length] = cell
        whole: cython.int = length + 1 if start == stop else 0
        self.used[cell] = 1
        for at in range(self.offsets[cell], self.offsets[cell + 1]):
            if not whole and not self.used[self.targets[at]]:
                whole = self._trace(self.targets[at], start, stop, length + 1)
        self.used[cell] = 0
        return whole

    @cython.cfunc
    @cython.inline
    @cython.exceptval(-1)
    def _spend(self) -> cython.int:
        self.budget -= 1
        if cython.compiled and not self.budget & 0xFFFFF:
            PyErr_CheckSignals()  # Lets Ctrl-C through.
        return self.budget >= 0

    @cython.cfunc
    def _keep(self, word: cython.int, length: cython.int) -> None:
        self.found.append((word, [self.path[at] for at in range(length)]))
