"""Chains with given stops, steps or cost. In general, finding one is NP-hard."""

from array import array
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush

from doublets_db.kernels.backtracking import NEVER, Walker, find_fewest, sort_rows
from doublets_db.ladders.budget import LOOKS_PER_CHAIN, UNLIMITED, Budget
from doublets_db.ladders.chain_sets import Path
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.objectives import CommonestWords, FewestSteps

# The kernel's work between two checks of the budget, Ctrl-C and dead ends: 10 µs to 2 ms.
_LEAST_WORK, _MOST_WORK = 1 << 12, 1 << 20


class Backtracker:
    """Searches the chains that pass through `stops`, in order, and through no word in `avoid`.

    A search is for chains of exactly `steps`, that cost at most `cost`, or both. It spends
    `budget` as it goes, and so may raise `GaveUpError`.
    """

    def __init__(
        self, graph: Graph, stops: Sequence[int], avoid: Collection[int], budget: Budget
    ) -> None:
        self.graph, self.stops, self.budget = graph, array("i", stops), budget
        self.closed = {*avoid, *stops}
        self._too_heavy = UNLIMITED  # Chains that weigh this much are counted, but not kept.

    def first(
        self, steps: int, cost: int | None = None, *, common_first: bool = False
    ) -> Path | None:
        """Return the first chain found, trying next words from a to z, or commonest first."""
        graph = self.graph
        if self.stops[0] == self.stops[-1]:
            return None if steps else (self.stops[0],)
        if steps >= self._usable_words:
            return None
        targets = graph.targets
        if common_first:
            order = sorted(range(len(graph.words)), key=graph.rarity.__getitem__)
            targets = sort_rows(graph.offsets, targets, order)
        return next(self._paths(self._walker(targets, graph.weights, steps, cost), steps), None)

    def best_few(
        self, steps: int | None, cost: int | None, weights: "array[int]", limit: int
    ) -> tuple[list[Path], int]:
        """Return the lightest chains by `weights`, then from a to z, and the number of all."""
        if self.stops[0] == self.stops[-1]:
            return ([], 0) if steps else ([(self.stops[0],)], 1)
        walker = self._walker(self.graph.targets, weights, steps, cost)
        kept: list[tuple[int, int, Path]] = []  # A heap, with the worst on top.
        for path in self._paths(walker, steps):
            entry = -sum(map(weights.__getitem__, path)), -walker.count, path
            heappush(kept, entry)
            if len(kept) > limit:
                heappop(kept)
            if len(kept) == limit:
                self._too_heavy = -kept[0][0]
        return [path for _, _, path in sorted(kept, reverse=True)], walker.count

    def _walker(
        self, targets: "array[int]", weights: "array[int]", steps: int | None, cost: int | None
    ) -> Walker:
        graph = self.graph
        self._too_heavy = UNLIMITED
        least = self._fewest_steps if cost is None else self._least_cost
        bounds = (NEVER if bound is None else bound for bound in (steps, cost))
        tables = graph.offsets, targets, graph.rarity, weights, self.stops, self._fewest_steps
        return Walker(*tables, least, *bounds)

    def _paths(self, walker: Walker, steps: int | None) -> Iterator[Path]:
        work = _LEAST_WORK
        while walker.waiting:
            count = walker.count
            is_whole = walker.advance(work, self._too_heavy)
            self.budget.observe(walker.tried, walker.most_waiting)
            self.budget.spend(walker.work // LOOKS_PER_CHAIN)
            if is_whole:
                path = walker.chain()
                self.budget.spend(2 + len(path) // 3)  # For ranking and keeping it.
                yield path
            elif walker.count == count and steps is not None and self._retreat(walker, steps):
                work = _LEAST_WORK
            else:
                work = min(2 * work, _MOST_WORK)

    def _retreat(self, walker: Walker, steps: int) -> bool:
        """Abandon the chain from where its own words blocked its way, if they did.

        The kernel can't see that, and might wander for ever in a part that has no way out.
        """
        path = walker.chain()
        if not self._is_cut_off(path, steps):
            return False
        depths = range(len(path) - 1)
        walker.abandon(
            bisect_left(depths, True, key=lambda d: self._is_cut_off(path[: d + 1], steps))
        )
        return True

    def _is_cut_off(self, path: Path, steps: int) -> bool:
        """Whether the stops that are left are too far, going round the path's own words."""
        search, used = FewestSteps(self.graph, self.budget), self.closed.union(path)
        word, left = path[-1], steps - len(path) + 1
        for stop in self.stops:
            if stop not in path:
                leg = search.leg(word, stop, used)
                if leg is None or (left := left - len(leg) + 1) < 0:
                    return True
                word = stop
        return False

    @cached_property
    def _fewest_steps(self) -> "array[int]":
        graph = self.graph
        table: array[int] = find_fewest(graph.offsets, graph.targets, self.stops, self.closed)
        return table

    @cached_property
    def _usable_words(self) -> int:
        """How many words a chain could use: the start, and those that can reach the end."""
        table, size = self._fewest_steps, len(self.graph.words)
        rows = (table[first : first + size] for first in range(0, len(table), size))
        return 1 + size - list(map(min, *rows)).count(NEVER)

    @cached_property
    def _least_cost(self) -> "array[int]":
        """At `leg * size + word`: the least cost of the words to come, if they could repeat."""
        search, size = CommonestWords(self.graph, Budget()), len(self.graph.words)
        least, later = array("i", [NEVER]) * (size * (len(self.stops) - 1)), 0
        for leg in reversed(range(len(self.stops) - 1)):
            origin, row = self.stops[leg], leg * size
            for word, cost in search.costs_to(self.stops[leg + 1], self.closed - {origin}):
                least[row + word] = min(cost + later, NEVER)
            later = least[row + origin]
        return least
