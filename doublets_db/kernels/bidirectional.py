"""Bidirectional breadth-first search, which finds every shortest chain at once.

The side with the smaller frontier grows by one whole level until the sides meet. Every shortest
chain passes through a meeting word, so walking back from those gives all their steps.

Arrays are cleared only when the stamps run out. Each search has a new `stamp` for the words that
a side has seen, and from it makes the marks that say at what depth a word was expanded.
"""

from typing import Any

import cython

from doublets_db.kernels import zeros

_HUGE = cython.declare(cython.longlong, 1 << 62)
_LAST_STAMP = cython.declare(cython.int, (1 << 13) - 1)  # A mark has three bits more.


@cython.final
@cython.cclass
class Searcher:
    """The scratch arrays for searching one graph. Each thread needs its own.

    Each public method is whole in itself. A search gives None if there is no chain, or once more
    than `budget` words are `reached`. The words in `avoid` are not passed through, but may be the
    start or the end.
    """

    words: list[str]
    size: cython.int
    offsets: cython.int[::1]
    targets: cython.int[::1]
    components: cython.int[::1]
    weights: cython.int[::1]

    stamp: cython.ushort
    seen: cython.ushort[::1]  # The start's side, then the end's.
    marks: cython.ushort[::1]
    queue: cython.int[::1]  # The start's side, then the end's.
    trail: cython.int[::1]  # The meeting words, then the words traced from them.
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
        self._clear()

    @cython.cfunc
    def _clear(self) -> None:
        self.stamp, self.seen, self.marks = 0, zeros("H", 2 * self.size), zeros("H", self.size)

    @cython.cfunc
    def _new_stamp(self) -> None:
        if self.stamp == _LAST_STAMP:
            self._clear()
        self.stamp += 1

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _mark(self, side: cython.int, depth: cython.int) -> cython.ushort:
        """Neighbours' depths differ by at most 1, so the last two bits tell them apart."""
        return 8 * self.stamp + 4 * side + (depth & 3)

    @cython.cfunc
    def _search(
        self, start: cython.int, end: cython.int, avoid: object, budget: cython.longlong
    ) -> cython.bint:
        """Whether the sides met. `_trace` uses up the marks, so a search serves one result."""
        self.expanded = self.reached = self.max_frontier = 0
        if self.components[start] != self.components[end]:
            return False
        self._new_stamp()
        word: cython.int
        for word in avoid:
            self.seen[word] = self.seen[self.size + word] = self.stamp
        self.seen[self.size + start] = self.seen[end] = 0
        self.seen[start] = self.seen[self.size + end] = self.stamp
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
            self.expanded += tail - head
            head, tail = tail, self._grow(side, head, tail, self._mark(side, depth))
            depth += 1
            if head == tail:
                return False
            self.reached += tail - head
            self.max_frontier = max(self.max_frontier, tail - head + other_tail - other_head)
            if self.reached > budget:
                return False
            # Either frontier has all the meeting words. Reading the smaller saves 3 to 8%.
            if tail - head < other_tail - other_head:
                self._find_meetings(head, tail, 1 - side)
            else:
                self._find_meetings(other_head, other_tail, side)
        self.meeting_depth = other_depth if side else depth
        self.steps = depth + other_depth
        return True

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _find_meetings(self, head: cython.int, tail: cython.int, side: cython.int) -> cython.void:
        """Put on the trail the words of a level that `side` has seen."""
        half: cython.Py_ssize_t = side * self.size
        i: cython.Py_ssize_t
        for i in range(head, tail):
            if self.seen[half + self.queue[i]] == self.stamp:
                self.trail[self.meetings] = self.queue[i]
                self.meetings += 1

    @cython.cfunc
    @cython.exceptval(check=False)
    def _grow(
        self, side: cython.int, head: cython.int, tail: cython.int, mark: cython.ushort
    ) -> cython.int:
        """Mark a level, and queue its unseen neighbours.

        A loop over each word's neighbours would mispredict its end once a word, which costs more
        than the work. So the rows are first copied end to end, in blocks that may overrun.
        """
        block = cython.declare(cython.int[16])
        gathered: cython.Py_ssize_t = 0
        i: cython.Py_ssize_t
        k: cython.Py_ssize_t
        for i in range(head, tail):
            word: cython.Py_ssize_t = self.queue[i]
            self.marks[word] = mark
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
        stamp: cython.ushort = self.stamp
        half: cython.Py_ssize_t = side * self.size
        end: cython.Py_ssize_t = tail
        # Four at a time, so that loads don't wait on the last store: 8% of a search. The padding
        # is a word that was seen already.
        fresh = cython.declare(cython.int[4])
        for k in range(4):
            self.steps_taken[gathered + k] = word
        for i in range(0, gathered, 4):
            for k in range(4):
                block[k] = self.steps_taken[i + k]
            for k in range(4):
                fresh[k] = self.seen[half + block[k]] != stamp
                self.seen[half + block[k]] = stamp
            for k in range(4):
                self.queue[end] = block[k]
                end += fresh[k]
        return end

    @cython.cfunc
    @cython.exceptval(check=False)
    def _trace(self, side: cython.int, depth: cython.int, used: cython.int) -> cython.int:
        """Append the steps from the meeting words back to one side's word, level by level."""
        head: cython.int = 0
        tail: cython.int = self.meetings
        level: cython.int
        i: cython.int
        edge: cython.int
        for level in range(depth - 1, 0, -1):
            mark: cython.ushort = self._mark(side, level)
            level_start: cython.int = used
            for i in range(head, tail):
                word: cython.int = self.trail[i]
                for edge in range(self.offsets[word], self.offsets[word + 1]):
                    neighbor: cython.int = self.targets[edge]
                    self.steps_taken[used] = word
                    self.steps_taken[used + 1] = neighbor
                    used += 2 * (self.marks[neighbor] == mark)
            head = tail
            for i in range(level_start + 1, used, 2):
                word = self.steps_taken[i]
                self.trail[tail] = word
                tail += self.marks[word] == mark
                self.marks[word], self.best[word] = 0, _HUGE
        if depth:  # The last steps all lead to the side's own word, so no rows are read for them.
            word = self.queue[side * (self.size + 1)]
            self.best[word] = _HUGE
            for i in range(head, tail):
                self.steps_taken[used], self.steps_taken[used + 1] = self.trail[i], word
                used += 2
        return used

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _offer(self, word: cython.int, following: cython.int) -> cython.void:
        weight: cython.longlong = (self.best[following] >> 32) + self.weights[following]
        self.best[word] = min(self.best[word], (weight << 32) + following)

    def leading_chain(self, words: list[Any], numbers: dict[Any, int]) -> int:
        """How many of the first words make a chain: in the graph, linked, and none twice."""
        self._new_stamp()
        before: cython.int = -1
        place: cython.Py_ssize_t
        edge: cython.int
        for place in range(len(words)):
            word: cython.int = numbers.get(words[place], -1)
            if word < 0 or self.seen[word] == self.stamp:
                return place
            is_linked: cython.bint = place == 0
            for edge in range(self.offsets[word], self.offsets[word + 1]):
                is_linked |= self.targets[edge] == before
            if not is_linked:
                return place
            self.seen[word], before = self.stamp, word
        return len(words)

    def fewest_steps(
        self,
        start: cython.int,
        end: cython.int,
        avoid: object = (),
        budget: cython.longlong = _HUGE,
    ) -> int | None:
        return self.steps if self._search(start, end, avoid, budget) else None

    def best_chain(
        self,
        start: cython.int,
        end: cython.int,
        avoid: object = (),
        budget: cython.longlong = _HUGE,
    ) -> tuple[str, ...] | None:
        """The words of the chain with the least total weight, and then the lowest numbers."""
        if not self._search(start, end, avoid, budget):
            return None
        i: cython.int
        for i in range(self.meetings):
            self.best[self.trail[i]] = _HUGE
        middle: cython.int = self._trace(1, self.steps - self.meeting_depth, 0)
        used: cython.int = self._trace(0, self.meeting_depth, middle)
        self.best[end] = 0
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
