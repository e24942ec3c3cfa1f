"""Distances between all pairs of words, by 256 breadth-first searches at once.

Each word has a bit for each search, set once that search has reached it. At each level a word
takes the union of its own bits and its neighbours'. It is live, and so takes part, only from the
first search's arrival to the last's, so sources that lie close together share most of the work.

A word's bits are four 64-bit lanes.
"""

import sys
from typing import Any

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


def _lanes(rows: int) -> Any:
    """Rows of four zeros, aligned so that none straddles two cache lines, which saves 4%."""
    room = zeros("Q", 4 * (rows + 3))
    skip = -room.buffer_info()[0] % 64
    return memoryview(room).cast("B")[skip : skip + 32 * (rows + 1)].cast("Q", (rows + 1, 4))


@cython.cfunc
@cython.exceptval(check=False)
def _search(
    offsets: cython.int[::1],
    targets: cython.int[::1],
    queue: cython.int[::1],
    marks: cython.int[::1],
    root: cython.int,
) -> cython.int:
    """Queue the root's component, nearest first, add one to its marks, and return its size."""
    mark: cython.int = marks[root] + 1
    head: cython.int = 0
    tail: cython.int = 1
    edge: cython.int
    queue[0], marks[root] = root, mark
    while head < tail:
        for edge in range(offsets[queue[head]], offsets[queue[head] + 1]):
            queue[tail] = targets[edge]
            tail += marks[targets[edge]] != mark
            marks[targets[edge]] = mark
        head += 1
    return tail


def sweep_order(offsets: cython.int[::1], targets: cython.int[::1]) -> Any:
    """The words, a component at a time and alike in each 256; and each one's component.

    A component is sorted by the distance from one word, its halves by the distance from another,
    and so on. That saves up to two fifths of the work, against one breadth-first order.
    """
    size: cython.int = len(offsets) - 1
    order_array, labels_array = zeros("i", size), zeros("i", size)
    order: cython.int[::1] = order_array
    labels: cython.int[::1] = labels_array
    places: cython.int[::1] = zeros("i", size)
    queue: cython.int[::1] = zeros("i", size + 1)
    marks: cython.int[::1] = zeros("i", size)
    free: cython.int[::1] = zeros("i", size // 256 + 1)  # The next place in each part.
    first: cython.int = 0
    root: cython.int
    i: cython.int
    for root in range(size):
        if marks[root]:
            continue
        count: cython.int = _search(offsets, targets, queue, marks, root)
        for i in range(count):
            order[first + i], places[queue[i]], labels[first + i] = queue[i], first + i, root
        span: cython.int = 256
        while span < count:
            span *= 2
        while span > 256:
            _search(offsets, targets, queue, marks, queue[count // 4 * 3])
            for i in range(first // span, (first + count - 1) // span + 1):
                free[i] = max(first, i * span)
            for i in range(count):
                part: cython.int = places[queue[i]] // span
                order[free[part]], places[queue[i]] = queue[i], free[part]
                free[part] += 1
            span //= 2
        first += count
    return order_array, labels_array


@cython.final
@cython.cclass
class Sweep:
    """The scratch arrays for searching one graph. Each thread needs its own.

    `fill` and `tally` each search from up to 256 distinct sources. Once every word has been a
    source for `tally`, which is quickest in `order`, `eccentricities` and `pair_counts` are whole.

    Inside, words are numbered by their places in that order. Neighbours are then close in memory,
    which saves a quarter of the time on a large graph.
    """

    size: cython.Py_ssize_t
    offsets: cython.int[::1]
    targets: cython.int[::1]
    words: cython.int[::1]  # By place.
    places: cython.int[::1]  # By word.
    labels: cython.int[::1]  # Each place's component.
    sources_in: cython.int[::1]  # By component.

    distance: cython.int
    bits: cython.ulonglong[:, ::1]  # Every word's at even distances, and then at odd ones.
    planes: cython.ulonglong[:, ::1]  # A word's plane p has bit p of each of its distances.
    plane_count: cython.Py_ssize_t
    missing: cython.int[::1]  # The searches still to reach a word.
    last: cython.int[::1]  # The distance at which a word was last live.
    is_woken: cython.uchar[::1]
    woken: cython.int[::1]  # The sources, and all that have been live. From `head`, the newest.
    head: cython.int
    tail: cython.int
    live: cython.int[::1]
    live_count: cython.int
    farthest: cython.int[::1]
    counts: cython.longlong[::1]

    order = cython.declare(object, visibility="readonly")
    components = cython.declare(object, visibility="readonly")  # In that order.
    eccentricities = cython.declare(object, visibility="readonly")
    pair_counts = cython.declare(object, visibility="readonly")  # Ordered pairs, by distance.

    def __init__(self, offsets: Any, targets: Any) -> None:
        self.size = len(offsets) - 1
        self.offsets, self.targets = zeros("i", len(offsets)), zeros("i", len(targets))
        self.order, self.components = sweep_order(offsets, targets)
        self.words, self.labels = self.order, self.components
        self.places, self.sources_in = zeros("i", self.size), zeros("i", self.size)
        self._renumber(offsets, targets)
        self.bits, self.planes = _lanes(2 * self.size), _lanes(0)
        self.missing, self.last = zeros("i", self.size), zeros("i", self.size)
        self.is_woken = zeros("B", self.size)
        self.woken, self.live = zeros("i", self.size + 1), zeros("i", self.size + 1)
        self.farthest = self.eccentricities = zeros("i", self.size)
        self.counts = self.pair_counts = zeros("q", self.size + 1)

    @cython.cfunc
    def _renumber(self, offsets: cython.int[::1], targets: cython.int[::1]) -> None:
        filled: cython.int = 0
        place: cython.int
        edge: cython.int
        for place in range(self.size):
            self.places[self.words[place]] = place
        for place in range(self.size):
            for edge in range(offsets[self.words[place]], offsets[self.words[place] + 1]):
                self.targets[filled] = self.places[targets[edge]]
                filled += 1
            self.offsets[place + 1] = filled

    def tally(self, sources: cython.int[::1]) -> None:
        self._begin(sources, 8)
        while self.live_count:
            arrivals: cython.longlong = self._grow(False)
            self.counts[self.distance] += arrivals
        # Distance is symmetric: the last search to reach a word is from its farthest.
        i: cython.int
        for i in range(self.tail):
            word: cython.int = self.words[self.woken[i]]
            self.farthest[word] = max(self.farthest[word], self.last[self.woken[i]])
        self._end(0)

    def fill(
        self,
        sources: cython.int[::1],
        most: cython.int,
        lines: cython.int[::1],
        table: cython.ulonglong[:, :],
        entry_bits: cython.int,
    ) -> bool:
        """Write each word's steps from the sources in `table[lines[word]]`, unless that is -1.

        A line has an entry for each source, packed in a multiple of four lanes. Every bit is set to
        begin with, and stays so past `most` steps. Returns whether any word lies farther off.
        """
        self.plane_count = int(most).bit_length()
        if len(self.planes) < self.size * self.plane_count:
            self.planes = _lanes(self.size * self.plane_count)
        self._begin(sources, entry_bits)
        planes: cython.int = 0
        while self.live_count and self.distance < most:
            planes += (self.distance + 1) >> planes
            self._grow(True)
        one: cython.ulonglong = 1
        no_chain: cython.ulonglong = (one << entry_bits) - 1
        lowest: cython.ulonglong = 0xFFFFFFFFFFFFFFFF
        lowest //= no_chain  # The lowest bit of each entry.
        entries = cython.declare(cython.ulonglong[4])
        word: cython.Py_ssize_t
        shift: cython.Py_ssize_t
        plane: cython.Py_ssize_t
        lane: cython.Py_ssize_t
        # Shifting and masking a plane gives one bit of several entries at once.
        for word in range(self.size):
            line: cython.Py_ssize_t = lines[self.words[word]] if self.is_woken[word] else -1
            for shift in range(table.shape[1] // 4 if line >= 0 else 0):
                for lane in range(4):
                    bits: cython.ulonglong = (
                        self.bits[word, lane] | self.bits[self.size + word, lane]
                    )
                    entries[lane] = (~bits >> shift & lowest) * no_chain
                for plane in range(planes):
                    for lane in range(4):
                        bits = self.planes[self.plane_count * word + plane, lane]
                        entries[lane] |= (bits >> shift & lowest) << plane
                for lane in range(4):
                    table[line, 4 * shift + lane] = entries[lane]
        self._end(planes)
        return self.live_count != 0

    @cython.cfunc
    def _begin(self, sources: cython.int[::1], entry_bits: cython.int) -> None:
        """Give each source the bit that `fill` moves to its place in a line of entries."""
        per_lane: cython.int = 64 // entry_bits
        mirror: cython.int = 0 if sys.byteorder == "little" else per_lane - 1
        one: cython.ulonglong = 1
        i: cython.int
        self.distance = self.head = self.live_count = 0
        self.tail = len(sources)
        for i in range(self.tail):
            self.sources_in[self.labels[self.places[sources[i]]]] += 1
        for i in range(self.tail):
            word: cython.Py_ssize_t = self.places[sources[i]]
            bit: cython.int = i // per_lane // 4 + entry_bits * (i % per_lane ^ mirror)
            self.bits[word, i // per_lane % 4] = one << bit
            self.is_woken[word], self.missing[word] = 1, self.sources_in[self.labels[word]] - 1
            self.woken[i] = self.live[self.live_count] = word
            self.live_count += self.missing[word] > 0
        self._wake_neighbors()

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _grow(self, is_recorded: cython.bint) -> cython.longlong:
        """Take a step in every search, and return the number of arrivals.

        A word's last bits are left in one half of `bits` only: its neighbours need them just once.
        """
        old: cython.Py_ssize_t = self.distance % 2 * self.size
        new: cython.Py_ssize_t = self.size - old
        self.distance += 1
        distance: cython.int = self.distance
        fresh = cython.declare(cython.ulonglong[4])
        own = cython.declare(cython.ulonglong[4])
        arrivals: cython.longlong = 0
        kept: cython.Py_ssize_t = 0
        i: cython.Py_ssize_t
        edge: cython.Py_ssize_t
        lane: cython.Py_ssize_t
        for i in range(self.live_count):
            word: cython.Py_ssize_t = self.live[i]
            for lane in range(4):
                fresh[lane] = own[lane] = self.bits[old + word, lane]
            for edge in range(self.offsets[word], self.offsets[word + 1]):
                other: cython.Py_ssize_t = self.targets[edge]
                for lane in range(4):
                    fresh[lane] |= self.bits[old + other, lane]
            for lane in range(4):
                self.bits[new + word, lane] = fresh[lane]
            arrived: cython.int = 0
            for lane in range(4):
                fresh[lane] ^= own[lane]
                arrived += _count_bits(fresh[lane])
            if is_recorded:
                plane: cython.Py_ssize_t = 0
                while distance >> plane:
                    if distance >> plane & 1:
                        for lane in range(4):
                            self.planes[self.plane_count * word + plane, lane] |= fresh[lane]
                    plane += 1
            arrivals += arrived
            self.missing[word] -= arrived
        for i in range(self.live_count):
            word = self.live[kept] = self.live[i]
            self.last[word] = distance
            kept += self.missing[word] != 0
        self.live_count = kept
        self._wake_neighbors()
        return arrivals

    @cython.cfunc
    @cython.exceptval(check=False)
    def _wake_neighbors(self) -> cython.void:
        """Make live the words that the next step will be the first to reach.

        They go in order of degree, so that the ends of loops are predicted: that saves 7%.
        """
        first: cython.Py_ssize_t = self.tail
        tail: cython.Py_ssize_t = first
        i: cython.Py_ssize_t
        edge: cython.Py_ssize_t
        word: cython.Py_ssize_t
        for i in range(self.head, first):
            word = self.woken[i]
            for edge in range(self.offsets[word], self.offsets[word + 1]):
                other: cython.Py_ssize_t = self.targets[edge]
                self.woken[tail] = other
                tail += 1 - self.is_woken[other]
                self.is_woken[other] = 1
        slots = cython.declare(cython.int[33])
        for i in range(33):
            slots[i] = 0
        for i in range(first, tail):
            slots[self._degree(self.woken[i]) + 1] += 1
        for i in range(32):
            slots[i + 1] += slots[i]
        for i in range(first, tail):
            word = self.woken[i]
            self.live[self.live_count + slots[self._degree(word)]] = word
            slots[self._degree(word)] += 1
            self.missing[word] = self.sources_in[self.labels[word]]
        self.live_count += tail - first
        self.head, self.tail = first, tail

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _degree(self, word: cython.Py_ssize_t) -> cython.int:
        return min(31, self.offsets[word + 1] - self.offsets[word])

    @cython.cfunc
    @cython.exceptval(check=False)
    def _end(self, planes: cython.int) -> cython.void:
        i: cython.Py_ssize_t
        plane: cython.Py_ssize_t
        lane: cython.Py_ssize_t
        for i in range(self.tail):
            word: cython.Py_ssize_t = self.woken[i]
            self.is_woken[word] = self.last[word] = self.sources_in[self.labels[word]] = 0
            for lane in range(4):
                self.bits[word, lane] = self.bits[self.size + word, lane] = 0
            for plane in range(planes):
                for lane in range(4):
                    self.planes[self.plane_count * word + plane, lane] = 0


def scatter_rows(
    tiles: Steps[:, :, ::1], rows: cython.int[::1], columns: cython.int[::1], table: Steps[:, ::1]
) -> None:
    """Write whole rows of a table, with every bit set in all but the given columns.

    The entry for `rows[i]` and `columns[k]` is `tiles[i // n, k, i % n]`, for tiles `n` wide.
    """
    no_chain: Steps = (1 << 8 * int(table.itemsize)) - 1
    i: cython.Py_ssize_t
    k: cython.Py_ssize_t
    for i in range(len(rows)):
        row: cython.Py_ssize_t = rows[i]
        tile: cython.Py_ssize_t = i // tiles.shape[2]
        place: cython.Py_ssize_t = i % tiles.shape[2]
        table[row, :] = no_chain  # type: ignore[index]
        for k in range(len(columns)):
            table[row, columns[k]] = tiles[tile, k, place]  # type: ignore[index]
