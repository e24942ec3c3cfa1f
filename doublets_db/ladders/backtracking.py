"""Depth-first search through every chain that meets a demand. In general this is NP-hard.

A chain passes its stops in order. Its stage is the index of the stop that it is heading for.
"""

from collections import deque
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from math import inf

from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain_sets import Path
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.objectives import CommonestWords

# The kernel reaches about this many words in the time that Python takes to add one chain.
_KERNEL_WORDS_PER_CHAIN = 64


class Backtracker:
    """Lists the chains that pass through `stops`, in order, and through no word in `avoid`.

    It spends `budget` as it goes, and so may raise `GaveUpError` between any two chains.
    """

    def __init__(
        self, graph: Graph, stops: Sequence[int], avoid: Collection[int], budget: Budget
    ) -> None:
        self.graph, self.stops, self.budget = graph, stops, budget
        self.closed = {*avoid, *stops}

    def paths(
        self, steps: int | None = None, cost: int | None = None, *, common_first: bool = False
    ) -> Iterator[Path]:
        """The chains of exactly `steps`, that cost at most `cost`, from a to z or common first."""
        graph, stops = self.graph, self.stops
        if stops[0] == stops[-1]:
            if not steps:
                yield (stops[0],)
            return
        if steps is not None and steps >= len({word for word, _, _ in self._fewest_steps}):
            return
        path: list[int] = []
        used = set(self.closed)
        # Each entry is a chain still to be tried: its last word, steps, stage and cost.
        stack = [(stops[0], 0, 1, 1 + graph.rarity[stops[0]])]
        while stack:
            self.budget.observe(1, len(stack))
            word, taken, stage, spent = stack.pop()
            used.difference_update(old for old in path[taken:] if old not in self.closed)
            path[taken:] = [word]
            used.add(word)
            if stage == len(stops):
                yield tuple(path)
                continue
            left = None if steps is None else steps - taken
            if left is not None and self._is_cut_off(word, stage, left, used):
                continue
            options = []
            for following in graph.neighbors(word):
                arrives = following == stops[stage]
                if arrives or following not in used:
                    entry = (
                        following,
                        taken + 1,
                        stage + arrives,
                        spent + 1 + graph.rarity[following],
                    )
                    if self._may_finish(entry, steps, cost):
                        options.append(entry)
            if common_first:
                options.sort(key=lambda entry: entry[3])
            self.budget.spend(len(options) + graph.degree(word) // _KERNEL_WORDS_PER_CHAIN)
            stack.extend(reversed(options))

    def _may_finish(
        self, entry: tuple[int, int, int, int], steps: int | None, cost: int | None
    ) -> bool:
        word, taken, stage, spent = entry
        left = 0 if steps is None else steps - taken
        if stage == len(self.stops):
            return left == 0 and (cost is None or spent <= cost)
        if steps is not None and self._fewest_steps.get((word, stage, left % 2), inf) > left:
            return False
        return cost is None or spent + max(left, self._least_cost[stage].get(word, inf)) <= cost

    def _is_cut_off(self, word: int, stage: int, left: int, used: set[int]) -> bool:
        """Whether the chain's own words now block the way. Only a wandering chain is checked."""
        if left - self._fewest_steps.get((word, stage, left % 2), 0) < 2:
            return False
        for stop in self.stops[stage:]:
            effort = Budget()
            steps = self.graph.fewest_steps(word, stop, used, effort)
            self.budget.spend((effort.spent + len(used)) // _KERNEL_WORDS_PER_CHAIN)
            if steps is None or (left := left - steps) < 0:
                return True
            word = stop
        return False

    @cached_property
    def _fewest_steps(self) -> dict[tuple[int, int, int], int]:
        """By word, stage and parity: the fewest steps to the end, if words could be repeated."""
        stops = self.stops
        finish = (stops[-1], len(stops), 0)
        fewest, queue = {finish: 0}, deque([finish])
        while queue:
            word, stage, parity = state = queue.popleft()
            stage -= word == stops[stage - 1]
            for before in self.graph.neighbors(word) if stage else ():
                earlier = (before, stage, 1 - parity)
                if earlier not in fewest and (
                    before not in self.closed or before == stops[stage - 1]
                ):
                    fewest[earlier] = fewest[state] + 1
                    queue.append(earlier)
        return fewest

    @cached_property
    def _least_cost(self) -> dict[int, dict[int, float]]:
        """By stage and word: the least cost of the words to come, if they could be repeated."""
        search = CommonestWords(self.graph, Budget())
        least: dict[int, dict[int, float]] = {}
        later = 0.0
        for stage in range(len(self.stops) - 1, 0, -1):
            origin = self.stops[stage - 1]
            costs = search.costs_to(self.stops[stage], self.closed - {origin})
            least[stage] = {word: cost + later for word, cost in costs}
            later = least[stage].get(origin, inf)
        return least
