# cython: boundscheck=False, wraparound=False, initializedcheck=False, cdivision=True
"""Distances between all pairs of words, by 256 breadth-first searches at once.

Each word carries one bit for each search, so one pass over an edge serves them all. A word is
visited only at the levels where some search first reaches it, so sources that lie close together
share most of their visits. Memory is 96 bytes a word, however many pairs there are.
"""

import cython

from doublets_db.kernels import zeros

WIDTH = 256
Steps = cython.fused_type(cython.uchar, cython.ushort, cython.uint)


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
    """The scratch arrays for searching one graph. Each thread needs its own.

    `fill` gives the distances from chosen words. For totals over all pairs, call `advance` until
    it returns 0; then `eccentricities` and `pair_counts` are complete.
    """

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
    visits: cython.int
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

    def fill(self, sources: cython.int[::1], most: cython.int, table: Steps[:, ::1]) -> bool:
        """Set `table[word, i]` to the steps from `sources[i]`, where they are at most `most`.

        The sources are distinct, and at most 256. Returns whether any word lies farther off.
        """
        i: cython.Py_ssize_t
        lane: cython.Py_ssize_t
        active: cython.int = len(sources)
        for i in range(active):
            self.active[i] = sources[i]
        self._begin(active)
        distance: cython.int = 0
        while active and distance <= most:
            for i in range(active):
                word: cython.Py_ssize_t = self.active[i]
                for lane in range(4):
                    bits: cython.ulonglong = self.front[4 * word + lane]
                    while bits:
                        search: cython.int = 64 * lane + _count_bits(~bits & (bits - 1))
                        table[word, search] = distance  # type: ignore[index]
                        bits &= bits - 1
            active = self._grow(active)
            distance += 1
        self._end()
        return active != 0

    def advance(self) -> int:
        """Search from the next 256 words, and return how many there were."""
        sources: cython.int = self._choose_sources()
        i: cython.int
        lane: cython.int
        self._begin(sources)
        active: cython.int = sources
        distance: cython.int = 0
        while active:
            distance += 1
            active = self._grow(active)
            for i in range(active):
                word: cython.int = self.active[i]
                arrivals: cython.int = 0
                for lane in range(4 * word, 4 * word + 4):
                    arrivals += _count_bits(self.front[lane])
                self.counts[distance] += arrivals
                # Distance is symmetric: the last search to reach a word is from its farthest.
                self.farthest[word] = max(self.farthest[word], distance)
        self._end()
        return sources

    @cython.cfunc
    @cython.exceptval(check=False)
    def _begin(self, sources: cython.int) -> cython.void:
        """Give each of the first words of `active` a search of its own."""
        i: cython.int
        lane: cython.int
        one: cython.ulonglong = 1
        for i in range(sources):
            word: cython.int = self.active[i]
            self.visited[i] = word
            for lane in range(4):
                bit: cython.ulonglong = one << (i & 63) if lane == i >> 6 else 0
                self.front[4 * word + lane] = self.seen[4 * word + lane] = bit
        self.visits = sources

    @cython.cfunc
    @cython.exceptval(check=False)
    def _grow(self, active: cython.int) -> cython.int:
        """Take a step. `active` then lists the words newly reached, and `front` by which search."""
        i: cython.int
        lane: cython.int
        touched: cython.int = self._spread(active)
        visits: cython.int = self.visits
        active = 0
        for i in range(touched):
            word: cython.int = self.touched[i]
            before: cython.ulonglong = 0
            arrived: cython.ulonglong = 0
            for lane in range(4 * word, 4 * word + 4):
                fresh: cython.ulonglong = self.incoming[lane] & ~self.seen[lane]
                before |= self.seen[lane]
                arrived |= fresh
                self.seen[lane] |= fresh
                self.front[lane] = fresh
                self.incoming[lane] = 0
            self.active[active] = self.visited[visits] = word
            active += arrived != 0
            visits += before == 0
        self.visits = visits
        return active

    @cython.cfunc
    @cython.exceptval(check=False)
    def _end(self) -> cython.void:
        i: cython.int
        lane: cython.int
        for i in range(self.visits):
            for lane in range(4):
                self.seen[4 * self.visited[i] + lane] = 0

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


def add_up_neighbors(
    offsets: cython.int[::1],
    targets: cython.int[::1],
    counts: cython.ulonglong[:, :, ::1],
    totals: cython.ulonglong[:, :, ::1],
) -> None:
    """For each word and each search, the total of its neighbours' counts, as far as 3.

    A count is three bits, in `[word, 0, lane]` to `[word, 2, lane]`: at least 1, 2 and 3.
    """
    word: cython.Py_ssize_t
    lane: cython.Py_ssize_t
    edge: cython.Py_ssize_t
    for word in range(counts.shape[0]):
        for lane in range(counts.shape[2]):
            one: cython.ulonglong = 0
            two: cython.ulonglong = 0
            three: cython.ulonglong = 0
            for edge in range(offsets[word], offsets[word + 1]):
                other: cython.Py_ssize_t = targets[edge]
                its_one: cython.ulonglong = counts[other, 0, lane]
                its_two: cython.ulonglong = counts[other, 1, lane]
                three |= counts[other, 2, lane] | (two & its_one) | (one & its_two)
                two |= its_two | (one & its_one)
                one |= its_one
            totals[word, 0, lane], totals[word, 1, lane], totals[word, 2, lane] = one, two, three
