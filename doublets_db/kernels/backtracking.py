"""Depth-first search through the chains that pass given stops in order, with no word twice.

A chain's leg is the number of stops that it has passed since its start. Two tables bound what is
still to come once a chain on some leg steps onto a word: `fewest` its steps, and `least` its cost.
Both pretend that words may be repeated, so they never rule out a real chain.
"""

from typing import Any

import cython

from doublets_db.kernels import zeros

NEVER = 1 << 30  # In either table: no chain goes this way.


def sort_rows(offsets: cython.int[::1], targets: cython.int[::1], order: Any) -> Any:
    """The targets again, with each word's neighbours in the `order` of all the words."""
    result = zeros("i", len(targets))
    rows: cython.int[::1] = result
    filled: cython.int[::1] = zeros("i", len(offsets))
    word: cython.int
    edge: cython.int
    for word in order:
        for edge in range(offsets[word], offsets[word + 1]):
            other: cython.int = targets[edge]
            rows[offsets[other] + filled[other]] = word
            filled[other] += 1
    return result


def find_fewest(
    offsets: cython.int[::1], targets: cython.int[::1], stops: cython.int[::1], closed: Any
) -> Any:
    """The fewest steps to the end, at `(2 * leg + parity) * size + word`, searching back from it.

    Odd and even numbers of steps are kept apart, since some graphs have only one kind of chain.
    """
    size: cython.Py_ssize_t = len(offsets) - 1
    legs: cython.Py_ssize_t = len(stops) - 1
    table = zeros("i", 2 * legs * size)
    fewest: cython.int[::1] = table
    queue: cython.longlong[::1] = zeros("q", len(table))
    is_closed: cython.uchar[::1] = zeros("B", size)
    never: cython.int = NEVER
    word: cython.Py_ssize_t
    place: cython.Py_ssize_t
    edge: cython.int
    for word in closed:
        is_closed[word] = 1
    for place in range(len(fewest)):
        fewest[place] = never
    queue[0] = 2 * (legs - 1) * size + stops[legs]
    fewest[queue[0]] = 0
    head: cython.Py_ssize_t = 0
    tail: cython.Py_ssize_t = 1
    while head < tail:
        word = queue[head] % size
        leg: cython.Py_ssize_t = queue[head] // size // 2
        steps: cython.int = fewest[queue[head]] + 1
        head += 1
        for edge in range(offsets[word], offsets[word + 1]):
            before: cython.int = targets[edge]
            # A stop is stepped onto by the leg that ends there.
            is_stop: cython.int = leg > 0 and before == stops[leg]
            place = (2 * (leg - is_stop) + steps % 2) * size + before
            if fewest[place] == never and (is_stop or not is_closed[before]):
                fewest[place], queue[tail] = steps, place
                tail += 1
    return table


@cython.final
@cython.cclass
class Walker:
    """One search, which counts the chains of exactly `steps` that cost at most `most_cost`.

    Either may be NEVER, for no demand; `least` is read only if there is one on cost. A word costs
    one more than its `rarity`. Chains come in the order of the rows. Call `advance` until
    `waiting` is 0.
    """

    size: cython.Py_ssize_t
    offsets: cython.int[::1]
    targets: cython.int[::1]
    rarity: cython.uchar[::1]
    weights: cython.int[::1]
    stops: cython.int[::1]
    fewest: cython.int[::1]
    least: cython.int[::1]
    steps: cython.int
    most_cost: cython.int
    never: cython.int

    # The chain so far, by depth: its word, its totals, and where its next words begin in `stack`.
    depth: cython.int
    path: cython.int[::1]
    leg: cython.int[::1]
    cost: cython.int[::1]
    weight: cython.longlong[::1]
    floor: cython.int[::1]
    stack: cython.int[::1]  # The words still to try.
    is_free: cython.int[::1]
    finishes: cython.int[::1]  # For each word, its free neighbours that are a step from the end.

    count = cython.declare(cython.longlong, visibility="readonly")
    waiting = cython.declare(cython.int, visibility="readonly")
    most_waiting = cython.declare(cython.int, visibility="readonly")
    # These two are of the latest `advance`. Work is in neighbours looked at.
    tried = cython.declare(cython.longlong, visibility="readonly")
    work = cython.declare(cython.longlong, visibility="readonly")

    def __init__(
        self,
        offsets: Any,
        targets: Any,
        rarity: Any,
        weights: Any,
        stops: Any,
        fewest: Any,
        least: Any,
        steps: int,
        most_cost: int,
    ) -> None:
        self.offsets, self.targets, self.rarity, self.weights = offsets, targets, rarity, weights
        self.stops, self.fewest, self.least = stops, fewest, least
        self.steps, self.most_cost, self.never = steps, most_cost, NEVER
        self.size = len(weights)
        depths = min(self.size, steps) + 1
        self.path, self.leg = zeros("i", depths), zeros("i", depths)
        self.cost, self.weight = zeros("i", depths), zeros("q", depths)
        self.floor, self.stack = zeros("i", depths), zeros("i", len(targets) + 1)
        self.is_free, self.finishes = zeros("i", self.size), zeros("i", self.size)
        self.count = self.depth = self.waiting = self.most_waiting = self.tried = self.work = 0
        word: cython.int
        for word in range(self.size):
            self._set_free(word, 1)
        word = self.path[0] = self.stops[0]
        self.cost[0], self.weight[0] = 1 + self.rarity[word], self.weights[word]
        self._set_free(word, 0)
        self._stack_next_words()

    def chain(self) -> tuple[int, ...]:
        """The words so far."""
        return tuple([self.path[depth] for depth in range(self.depth + 1)])

    def abandon(self, depth: cython.int) -> None:
        """Try nothing more that begins as the chain does, as far as its word at `depth`."""
        self.waiting = self.floor[depth]

    def advance(self, work: cython.longlong, bar: cython.longlong) -> bool:
        """Search for about so much work, or until `chain` is whole and weighs less than `bar`."""
        legs: cython.int = len(self.stops) - 1
        end_weight: cython.int = self.weights[self.stops[legs]]
        has_cost: cython.bint = self.most_cost != self.never
        self.tried = self.work = 0
        while self.waiting and self.work < work:
            self.waiting -= 1
            self.tried += 1
            self.work += 8  # Trying a word takes about as long as looking at so many.
            while self.floor[self.depth] > self.waiting:
                self._set_free(self.path[self.depth], 1)
                self.depth -= 1
            word: cython.int = self.stack[self.waiting]
            leg: cython.int = self.leg[self.depth]
            cost: cython.int = self.cost[self.depth] + 1 + self.rarity[word]
            weight: cython.longlong = self.weight[self.depth] + self.weights[word]
            left: cython.int = 0 if self.steps == self.never else self.steps - self.depth - 1
            if has_cost and max(left, self.least[leg * self.size + word]) > self.most_cost - cost:
                continue
            leg += word == self.stops[leg + 1]
            self.depth += 1
            self.path[self.depth], self.leg[self.depth] = word, leg
            self.cost[self.depth], self.weight[self.depth] = cost, weight
            self.floor[self.depth] = self.waiting
            self._set_free(word, 0)
            if leg == legs:
                self.count += left == 0
                if left == 0 and weight < bar:
                    return True
            elif left == 3 and leg == legs - 1 and weight + end_weight >= bar and not has_cost:
                self._count_endings(word)
            else:
                self._stack_next_words()
        return False

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _stack_next_words(self) -> cython.void:
        word: cython.int = self.path[self.depth]
        left: cython.int = self.never if self.steps == self.never else self.steps - self.depth - 1
        row: cython.Py_ssize_t = (2 * self.leg[self.depth] + (left & 1)) * self.size
        top: cython.Py_ssize_t = self.waiting
        edge: cython.Py_ssize_t
        for edge in range(self.offsets[word + 1] - 1, self.offsets[word] - 1, -1):
            other: cython.int = self.targets[edge]
            self.stack[top] = other
            top += self.is_free[other] & (self.fewest[row + other] <= left)
        self.waiting = top
        self.most_waiting = max(self.most_waiting, self.waiting)
        self.work += self.offsets[word + 1] - self.offsets[word]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _count_endings(self, word: cython.int) -> cython.void:
        """Count the last three steps without taking them, which is many times as fast."""
        row: cython.Py_ssize_t = len(self.fewest) - 2 * self.size  # The last leg, and even steps.
        endings: cython.longlong = 0
        edge: cython.Py_ssize_t
        for edge in range(self.offsets[word], self.offsets[word + 1]):
            other: cython.int = self.targets[edge]
            endings += self.finishes[other] * (
                self.is_free[other] & (self.fewest[row + other] == 2)
            )
        self.count += endings
        self.work += self.offsets[word + 1] - self.offsets[word]

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)
    def _set_free(self, word: cython.int, is_free: cython.int) -> cython.void:
        self.is_free[word] = is_free
        edge: cython.Py_ssize_t
        if self.fewest[len(self.fewest) - self.size + word] == 1:  # The last leg, and odd steps.
            for edge in range(self.offsets[word], self.offsets[word + 1]):
                self.finishes[self.targets[edge]] += 2 * is_free - 1
            self.work += self.offsets[word + 1] - self.offsets[word]
