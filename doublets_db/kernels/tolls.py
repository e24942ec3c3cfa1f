"""The chain with the fewest rude words, then the fewest rare words, and then the fewest steps.

This is Dijkstra's search from the end. A word's toll depends on its kind, and there are only three
kinds, so one first-in first-out queue for each kind does the work of a heap. The lowest bits of a
cost are the total rarity, which only breaks ties.

A search from the start takes turns with it. Once the two have met, each passes over any word that
can only be on a dearer chain than the one that they met by.
"""

from collections.abc import Collection

import cython

from doublets_db.kernels import zeros

EVERYDAY, RARE, RUDE = 0, 1, 2
_CLOSED = cython.declare(cython.longlong, -1)
_STEP = cython.declare(cython.longlong, 1 << 20)


@cython.final
@cython.cclass
class TollSearcher:
    """The scratch arrays for searching one graph. Each thread needs its own."""

    offsets: cython.int[::1]
    targets: cython.int[::1]
    kinds: bytes
    rarity: bytearray

    # Each of these has the end's side, and then the start's.
    costs: cython.longlong[::1]  # Before the word's own toll. It is 0 until the word is reached.
    came_from: cython.int[::1]
    queues: cython.int[::1]
    tails: cython.int[::1]

    def __init__(self, offsets: object, targets: object, kinds: bytes, rarity: bytearray) -> None:
        self.offsets, self.targets, self.kinds, self.rarity = offsets, targets, kinds, rarity
        self.costs, self.came_from = zeros("q", 2 * len(kinds)), zeros("i", 2 * len(kinds))
        self.queues, self.tails = zeros("i", 6 * len(kinds)), zeros("i", 6)

    def cheapest_chain(
        self, start: cython.int, end: cython.int, avoid: Collection[int]
    ) -> list[int]:
        """Return the numbers of the chain's words, or an empty list if there is no chain.

        Of equal chains it has the lowest numbers. The start and the end may be in `avoid`.
        """
        size: cython.int = len(self.kinds)
        word: cython.int
        queue: cython.int
        place: cython.int
        for word in avoid:
            self.costs[word] = self.costs[size + word] = _CLOSED
        self.costs[start] = self.costs[size + end] = 0
        chain = []
        if self._search(start, end, size):
            chain, word = [start], start
            while word != end:
                word = self.came_from[word]
                chain.append(word)
        # Clearing only what was written is far quicker than making new arrays.
        for word in avoid:
            self.costs[word] = self.costs[size + word] = 0
        for queue in range(6):
            for place in range(self.tails[queue]):
                self.costs[queue // 3 * size + self.queues[queue * size + place]] = 0
            self.tails[queue] = 0
        return chain

    @cython.cfunc
    def _search(self, start: cython.int, end: cython.int, size: cython.int) -> cython.bint:
        """Return whether there is a chain."""
        heads = cython.declare(cython.int[6], [0, 0, 0, 0, 0, 0])
        latest = cython.declare(cython.longlong[2], [0, 0])  # No unreached word costs less.
        tolls = cython.declare(cython.longlong[3], [_STEP, _STEP + (1 << 36), _STEP + (1 << 50)])
        word: cython.int
        near: cython.int
        side: cython.int
        queue: cython.int
        edge: cython.int
        paid: cython.longlong
        for side, word in enumerate((end, start)):
            queue = 3 * side + self.kinds[word]
            self.costs[side * size + word] = self.tails[queue] = 1
            self.queues[queue * size] = word
        bound: cython.longlong = 1 << 62
        while True:
            side = 1 - side
            half: cython.int = side * size
            cheapest: cython.int = -1
            cost: cython.longlong = 0
            for queue in range(3 * side, 3 * side + 3):
                if heads[queue] < self.tails[queue]:
                    near = self.queues[queue * size + heads[queue]]
                    paid = self.costs[half + near] + tolls[queue % 3] + self.rarity[near]
                    if cheapest < 0 or paid < cost:
                        word, cost, cheapest = near, paid, queue
            if cheapest < 0:
                if not self.costs[half + (end if side else start)]:
                    return False
                continue
            if side == 0 and word == start:
                return True
            heads[cheapest] += 1
            latest[side] = cost
            rest: cython.longlong = self.costs[size - half + word]
            if (cost + (rest or latest[1 - side])) // _STEP > bound:
                continue
            if rest:
                bound = (cost + rest) // _STEP
            for edge in range(self.offsets[word], self.offsets[word + 1]):
                near = self.targets[edge]
                paid = self.costs[half + near]
                if not paid:
                    queue = 3 * side + self.kinds[near]
                    self.queues[queue * size + self.tails[queue]] = near
                    self.tails[queue] += 1
                elif cost > paid or (cost == paid and word > self.came_from[half + near]):
                    continue
                self.costs[half + near], self.came_from[half + near] = cost, word
