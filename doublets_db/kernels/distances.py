# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Distances between all pairs of words, by 256 breadth-first searches at once.

Each word carries one bit for each search, so one pass over an edge serves them all. A word is
visited only at the levels where some search first reaches it, so sources that lie close together
share most of their visits. Memory is 96 bytes a word, however many pairs there are.
"""

import cython

from doublets_db.kernels import zeros


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)
def _count_bits(bits: cython.ulonglong) -> cython.int:
    # C compilers know this form, and emit one instruction where the processor has it.
    ones: cython.ulonglong = 0x0101010101010101
    bits = bits - ((bits >> 1) & (ones * 0x55))
    bits = (bits & (ones * 0x33)) + ((bits >> 2) & (ones * 0x33))
    bits = (bits + (bits >> 4)) & (ones * 0x0F)
    return ((bits * ones) >> 56) & 0xFF


@cython.final
@cython.cclass
class Sweep:
    """Call `advance` until it returns 0; then `eccentricities` and `pair_counts` are complete."""

    size: cython.int
    offsets: cython.int[::1]
    targets: cython.int[::1]
    seen: cython.ulonglong[::1]  # Four 64-bit lanes a word, as in the next two.
    front: cython.ulonglong[::1]
    incoming: cython.ulonglong[::1]
    active: cython.int[::1]
    touched: cython.int[::1]
    touched_at: cython.longlong[::1]
    visited: cython.int[::1]
    swept: cython.uchar[::1]
    clock: cython.longlong
    cursor: cython.int
    farthest: cython.int[::1]
    counts: cython.longlong[::1]

    eccentricities = cython.declare(object, visibility="readonly")
    pair_counts = cython.declare(object, visibility="readonly")  # Ordered pairs, by distance.

    def __init__(self, offsets: object, targets: object) -> None:
        self.offsets = offsets
        self.targets = targets
        self.size = len(self.offsets) - 1
        self.seen = zeros("Q", 4 * self.size)
        self.front = zeros("Q", 4 * self.size)
        self.incoming = zeros("Q", 4 * self.size)
        self.active = zeros("i", self.size + 1)
        self.touched = zeros("i", self.size + 1)
        self.touched_at = zeros("q", self.size)
        self.visited = zeros("i", self.size + 1)
        self.swept = zeros("B", self.size)
        self.clock = self.cursor = 0
        self.farthest = self.eccentricities = zeros("i", self.size)
        self.counts = self.pair_counts = zeros("q", self.size + 1)

    def advance(self) -> int:
        """Search from the next 256 words, and return how many there were."""
        sources: cython.int = self._choose_sources()
        i: cython.int
        lane: cython.int
        one: cython.ulonglong = 1
        for i in range(sources):
            word: cython.int = self.active[i]
            self.visited[i] = word
            for lane in range(4):
                bit: cython.ulonglong = one << (i & 63) if lane == i >> 6 else 0
                self.front[4 * word + lane] = self.seen[4 * word + lane] = bit
        active: cython.int = sources
        visited: cython.int = sources
        distance: cython.int = 0
        while active:
            distance += 1
            touched: cython.int = self._spread(active)
            active = 0
            for i in range(touched):
                word = self.touched[i]
                before: cython.ulonglong = 0
                arrivals: cython.int = 0
                for lane in range(4 * word, 4 * word + 4):
                    fresh: cython.ulonglong = self.incoming[lane] & ~self.seen[lane]
                    before |= self.seen[lane]
                    self.seen[lane] |= fresh
                    self.front[lane] = fresh
                    self.incoming[lane] = 0
                    arrivals += _count_bits(fresh)
                self.counts[distance] += arrivals
                # Distance is symmetric: the last search to reach a word is from its farthest.
                self.farthest[word] = max(self.farthest[word], distance * (arrivals != 0))
                self.active[active] = self.visited[visited] = word
                active += arrivals != 0
                visited += before == 0
        for i in range(visited):
            for lane in range(4):
                self.seen[4 * self.visited[i] + lane] = 0
        return sources

    @cython.cfunc
    @cython.exceptval(check=False)
    def _spread(self, active: cython.int) -> cython.int:
        """Pass each active word's new bits to its neighbours, and list those in `touched`."""
        self.clock += 1
        clock: cython.longlong = self.clock
        touched: cython.Py_ssize_t = 0
        i: cython.Py_ssize_t
        edge: cython.Py_ssize_t
        for i in range(active):
            word: cython.Py_ssize_t = self.active[i]
            a: cython.ulonglong = self.front[4 * word]
            b: cython.ulonglong = self.front[4 * word + 1]
            c: cython.ulonglong = self.front[4 * word + 2]
            d: cython.ulonglong = self.front[4 * word + 3]
            for edge in range(self.offsets[word], self.offsets[word + 1]):
                neighbor: cython.Py_ssize_t = self.targets[edge]
                self.incoming[4 * neighbor] |= a
                self.incoming[4 * neighbor + 1] |= b
                self.incoming[4 * neighbor + 2] |= c
                self.incoming[4 * neighbor + 3] |= d
                self.touched[touched] = neighbor
                touched += self.touched_at[neighbor] != clock
                self.touched_at[neighbor] = clock
        return touched

    @cython.cfunc
    @cython.exceptval(check=False)
    def _choose_sources(self) -> cython.int:
        """Put in `active` the unswept words nearest to the first unswept one."""
        self.clock += 1
        chosen: cython.int = 0
        head: cython.int = 0
        tail: cython.int = 0
        edge: cython.int
        while chosen < 256:
            if head == tail:
                while self.cursor < self.size and self.swept[self.cursor]:
                    self.cursor += 1
                if self.cursor == self.size:
                    break
                self.touched[tail] = self.cursor
                self.touched_at[self.cursor] = self.clock
                tail += 1
            word: cython.int = self.touched[head]
            head += 1
            if not self.swept[word]:
                self.swept[word] = 1
                self.active[chosen] = word
                chosen += 1
            for edge in range(self.offsets[word], self.offsets[word + 1]):
                neighbor: cython.int = self.targets[edge]
                self.touched[tail] = neighbor
                tail += self.touched_at[neighbor] != self.clock
                self.touched_at[neighbor] = self.clock
        return chosen
