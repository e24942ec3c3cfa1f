"""What "best" means between two words: the fewest steps, or the commonest words."""

from array import array
from collections.abc import Collection, Iterator
from functools import cached_property
from heapq import heappop, heappush
from typing import Protocol

from doublets_db.ladders.budget import WORDS_PER_CHAIN, Budget
from doublets_db.ladders.chain_sets import ChainGraph, Path
from doublets_db.ladders.graph import Graph


class Objective(Protocol):
    """Searches between two words of a graph, around the words in `avoid`."""

    budget: Budget

    @property
    def tie_weights(self) -> "array[int]":
        """What each word adds to the second figure of `rank`, which breaks ties."""

    def rank(self, path: Path) -> tuple[int, int, Path]:
        """Less is better. The first figure is the one optimised; the others break ties."""

    def best(self, start: int, end: int, avoid: Collection[int]) -> Path | None: ...

    def leg(self, start: int, end: int, avoid: Collection[int]) -> Path | None:
        """As `best`, for one leg of a search that can explode, so it is charged for its time."""

    def optimal(self, start: int, end: int, avoid: Collection[int]) -> ChainGraph | None:
        """Every chain that is best by the first figure of `rank`."""


class FewestSteps:
    """The shorter chain is better. Ties go to the one with the least total weight."""

    def __init__(self, graph: Graph, budget: Budget) -> None:
        self.graph, self.budget = graph, budget
        self.tie_weights = graph.weights

    def rank(self, path: Path) -> tuple[int, int, Path]:
        return len(path), sum(map(self.tie_weights.__getitem__, path)), path

    def best(self, start: int, end: int, avoid: Collection[int]) -> Path | None:
        words = self.graph.best_chain(start, end, avoid, self.budget)
        return None if words is None else tuple(self.graph.numbered(words))

    def leg(self, start: int, end: int, avoid: Collection[int]) -> Path | None:
        effort = Budget()
        path = FewestSteps(self.graph, effort).best(start, end, avoid)
        self.budget.observe(effort.candidates, effort.max_size)
        # The call itself takes two chains' time, and a word to avoid takes that of four reached.
        self.budget.spend(2 + (effort.spent + 4 * len(avoid)) // WORDS_PER_CHAIN)
        return path

    def optimal(self, start: int, end: int, avoid: Collection[int]) -> ChainGraph | None:
        steps = self.graph.shortest_steps(start, end, avoid, self.budget)
        if steps is None:
            return None
        return ChainGraph(self.graph, start, end, steps, self.graph.weights.__getitem__)


class CommonestWords:
    """Each word costs one more than its rarity. Ties go to the shorter chain, then the politer."""

    def __init__(self, graph: Graph, budget: Budget) -> None:
        self.graph, self.budget = graph, budget

    def rank(self, path: Path) -> tuple[int, int, Path]:
        cost = len(path) + sum(map(self.graph.rarity.__getitem__, path))
        return cost, sum(map(self.tie_weights.__getitem__, path)), path

    @cached_property
    def tie_weights(self) -> "array[int]":
        # One more word outweighs all the rude words that a chain could have.
        size = len(self.graph.words)
        weights = array("i", [size]) * size
        for word in self.graph.rude:
            weights[word] += 1
        return weights

    def best(self, start: int, end: int, avoid: Collection[int]) -> Path | None:
        chains = self.optimal(start, end, avoid)
        return None if chains is None else tuple(self.graph.numbered(next(iter(chains))))

    leg = best  # This search runs in Python, and takes a chain's time for each word.

    def optimal(self, start: int, end: int, avoid: Collection[int]) -> ChainGraph | None:
        graph = self.graph
        if graph.components[start] != graph.components[end]:
            return None
        costs = {}
        for word, cost in self.costs_to(end, set(avoid) - {start}):
            costs[word] = cost
            if word == start:
                break
        else:
            return None
        steps, on_chain = [], {start}
        for word in reversed(costs):
            if word in on_chain:
                for following in graph.neighbors(word):
                    if costs.get(following) == costs[word] - 1 - graph.rarity[following]:
                        on_chain.add(following)
                        steps.append((word, following))
        return ChainGraph(graph, start, end, steps[::-1], self.tie_weights.__getitem__)

    def costs_to(self, end: int, avoid: Collection[int]) -> Iterator[tuple[int, int]]:
        """Dijkstra's search: words, cheapest first, with the cost of the words after each."""
        rarity, seen = self.graph.rarity, {end, *avoid}
        heap = [(1 + rarity[end], end)]
        yield end, 0
        while heap:
            self.budget.observe(1, len(heap))
            cost, following = heappop(heap)
            # The heap counts a word's own cost, so the first offer that a word gets is its best.
            for word in self.graph.neighbors(following):
                if word not in seen:
                    seen.add(word)
                    self.budget.spend(1)
                    heappush(heap, (cost + 1 + rarity[word], word))
                    yield word, cost
