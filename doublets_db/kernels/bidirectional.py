# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Bidirectional breadth-first search, which finds every shortest chain at once.

The side with the smaller frontier grows by one whole level until the sides meet. Every shortest
chain passes through a meeting word, so walking back from those gives all their steps.

Marks are never cleared. Each search has a `base` above all earlier marks, and a word at depth `d`
from one side is marked `base + d` for that side.
"""

from typing import Any

import cython

from doublets_db.kernels import zeros

_WORST = cython.declare(cython.longlong, 1 << 62)


@cython.final
@cython.cclass
class Searcher:
    """The scratch arrays for searching one graph. Each thread needs its own.

    Each public method is one whole search. It gives None if there is no chain, or once more than
    `budget` words are `reached`. The words in `avoid` are not passed through, but may be the start
    or the end.
    """

    words: list[str]
    size: cython.int
    offsets: cython.int[::1]
    targets: cython.int[::1]
    components: cython.int[::1]
    weights: cython.int[::1]

    base: cython.int
    marks: cython.int[::1]  # Word v's mark from the start is at 2v, and from the end at 2v + 1.
    queue: cython.int[::1]  # The start's side, then the end's.
    trail: cython.int[::1]  # The meeting words, then the words traced from them.
    on_chain: cython.int[::1]
    steps_taken: cython.int[::1]  # The steps of all shortest chains, as pairs. `_grow` borrows it.
    best: cython.longlong[::1]  # The least weight after a word, times 2**32, plus the next word.

    start: cython.int
    steps: cython.int
    meeting_depth: cython.int
    meetings: cython.int

    expanded = cython.declare(cython.int, visibility="readonly")
    reached = cython.declare(cython.int, visibility="readonly")
    max_frontier = cython.declare(cython.int, visibility="readonly")

    def __init__(
        self, words: list[str], offsets: object, targets: Any, components: object, weights: object
    ) -> None:
        self.words = words
        self.size = len(words)
        self.offsets = offsets
        self.targets = targets + zeros("i", 16)  # Room for a block to overrun the last row.
        self.components = components
        self.weights = weights
        # One spare slot each: the loops write first and decide afterwards whether to keep it.
        self.queue = zeros("i", 2 * (self.size + 1))
        self.trail = zeros("i", self.size + 1)
        self.steps_taken = zeros("i", len(self.targets))
        self.best = zeros("q", self.size)
        self._clear_marks()

    @cython.cfunc
    def _clear_marks(self) -> None:
        self.base = 0
        self.marks = zeros("i", 2 * self.size)
        self.on_chain = zeros("i", self.size)

    @cython.cfunc
    def _search(
        self, start: cython.int, end: cython.int, avoid: object, budget: cython.longlong
    ) -> cython.bint:
        """Whether the sides met. `_trace` uses up the marks, so a search serves one result."""
        self.expanded = self.reached = self.max_frontier = 0
        if self.components[start] != self.components[end]:
            return False
        if self.base > 2_000_000_000:
            self._clear_marks()
        self.base += self.size + 2
        word: cython.int
        for word in avoid:
            self.marks[2 * word] = self.marks[2 * word + 1] = self.base + self.size + 1
        self.marks[2 * start + 1] = self.marks[2 * end] = 0
        self.marks[2 * start] = self.marks[2 * end + 1] = self.base
        self.start = start
        return self._meet(end, budget)

    @cython.cfunc
    @cython.exceptval(check=False)
    def _meet(self, end: cython.int, budget: cython.longlong) -> cython.bint:
        # These describe the side that grows next; they swap with the other side's as needed.
        side: cython.int = 0
        head: cython.int = 0
        tail: cython.int = 1
        depth: cython.int = 0
        other_head: cython.int = self.size + 1
        other_tail: cython.int = self.size + 2
        other_depth: cython.int = 0
        i: cython.int
        self.queue[head] = self.trail[0] = self.start
        self.queue[other_head] = end
        self.meetings = 1 if self.start == end else 0
        self.reached = self.max_frontier = 2 - self.meetings
        while not self.meetings:
            if tail - head > other_tail - other_head:
                side = 1 - side
                head, other_head = other_head, head
                tail, other_tail = other_tail, tail
                depth, other_depth = other_depth, depth
            depth += 1
            self.expanded += tail - head
            head, tail = tail, self._grow(side, head, tail, self.base + depth)
            if head == tail:
                return False
            self.reached += tail - head
            self.max_frontier = max(self.max_frontier, tail - head + other_tail - other_head)
            if self.reached > budget:
                return False
            for i in range(head, tail):
                if self.marks[2 * self.queue[i] + 1 - side] >= self.base:
                    self.trail[self.meetings] = self.queue[i]
                    self.meetings += 1
        self.meeting_depth = other_depth if side else depth
        self.steps = depth + other_depth
        return True

    @cython.cfunc
    @cython.exceptval(check=False)
    def _grow(
        self, side: cython.int, head: cython.int, tail: cython.int, mark: cython.int
    ) -> cython.int:
        """Queue the unmarked neighbours of a level.

        A loop over each word's neighbours would mispredict its end once a word, which costs more
        than the work. So the rows are first copied end to end, in blocks that may overrun.
        """
        block = cython.declare(cython.int[16])
        gathered: cython.Py_ssize_t = 0
        i: cython.Py_ssize_t
        k: cython.Py_ssize_t
        for i in range(head, tail):
            word: cython.Py_ssize_t = self.queue[i]
            edge: cython.Py_ssize_t = self.offsets[word]
            stop: cython.Py_ssize_t = self.offsets[word + 1]
            while True:
                for k in range(16):
                    block[k] = self.targets[edge + k]
                for k in range(16):
                    self.steps_taken[gathered + k] = block[k]
                gathered += min(16, stop - edge)
                edge += 16
                if edge >= stop:
                    break
        base: cython.int = self.base
        end: cython.Py_ssize_t = tail
        for i in range(gathered):
            neighbor: cython.Py_ssize_t = self.steps_taken[i]
            old: cython.int = self.marks[2 * neighbor + side]
            fresh: cython.int = old < base
            self.marks[2 * neighbor + side] = old + fresh * (mark - old)
            self.queue[end] = neighbor
            end += fresh
        return end

    @cython.cfunc
    @cython.exceptval(check=False)
    def _trace(self, side: cython.int, depth: cython.int, used: cython.int) -> cython.int:
        """Append the steps from the meeting words back to one side's word, level by level."""
        head: cython.int = 0
        tail: cython.int = self.meetings
        mark: cython.int
        i: cython.int
        edge: cython.int
        for mark in range(self.base + depth - 1, self.base - 1, -1):
            level_start: cython.int = used
            for i in range(head, tail):
                word: cython.int = self.trail[i]
                for edge in range(self.offsets[word], self.offsets[word + 1]):
                    neighbor: cython.int = self.targets[edge]
                    self.steps_taken[used] = word
                    self.steps_taken[used + 1] = neighbor
                    used += 2 * (self.marks[2 * neighbor + side] == mark)
            head = tail
            for i in range(level_start + 1, used, 2):
                word = self.steps_taken[i]
                self.trail[tail] = word
                tail += self.on_chain[word] != self.base
                self.on_chain[word] = self.base
                self.best[word] = _WORST
        return used

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _offer(self, word: cython.int, following: cython.int) -> cython.void:
        weight: cython.longlong = (self.best[following] >> 32) + self.weights[following]
        self.best[word] = min(self.best[word], (weight << 32) + following)

    def fewest_steps(
        self, start: cython.int, end: cython.int, avoid: object, budget: cython.longlong
    ) -> int | None:
        return self.steps if self._search(start, end, avoid, budget) else None

    def best_chain(
        self, start: cython.int, end: cython.int, avoid: object, budget: cython.longlong
    ) -> tuple[str, ...] | None:
        """The words of the chain with the least total weight, and then the lowest numbers."""
        if not self._search(start, end, avoid, budget):
            return None
        i: cython.int
        for i in range(self.meetings):
            self.best[self.trail[i]] = _WORST
        middle: cython.int = self._trace(1, self.steps - self.meeting_depth, 0)
        used: cython.int = self._trace(0, self.meeting_depth, middle)
        self.best[self.queue[self.size + 1]] = 0
        for i in range(middle - 2, -1, -2):
            self._offer(self.steps_taken[i], self.steps_taken[i + 1])
        for i in range(middle, used, 2):
            self._offer(self.steps_taken[i + 1], self.steps_taken[i])
        word: cython.int = self.start
        chain = [self.words[word]] * (self.steps + 1)
        for i in range(1, self.steps + 1):
            word = self.best[word] & 0x7FFFFFFF
            chain[i] = self.words[word]
        return tuple(chain)

    def shortest_steps(
        self, start: cython.int, end: cython.int, avoid: object, budget: cython.longlong
    ) -> list[tuple[int, int]] | None:
        """The steps of all shortest chains, from the end backwards."""
        if not self._search(start, end, avoid, budget):
            return None
        i: cython.int
        middle: cython.int = self._trace(1, self.steps - self.meeting_depth, 0)
        used: cython.int = self._trace(0, self.meeting_depth, middle)
        steps = []
        for i in range(middle - 2, -1, -2):
            steps.append((self.steps_taken[i], self.steps_taken[i + 1]))
        for i in range(middle, used, 2):
            steps.append((self.steps_taken[i + 1], self.steps_taken[i]))
        return steps
