"""What "best" means between two words: the fewest steps, or the commonest words.

The two objectives have the same methods. Each searches a graph around the words in `avoid`, and
spends its `budget` as it goes.
"""

from array import array
from collections.abc import Collection, Iterator
from functools import cached_property
from heapq import heappop, heappush

from doublets_db.ladders.budget import WORDS_PER_CHAIN, Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.chain_sets import ChainGraph, Path
from doublets_db.ladders.graph import Graph


class FewestSteps:
    """The shorter chain is better. Ties go to the one with the least total of `tie_weights`."""

    def __init__(self, graph: Graph, budget: Budget) -> None:
        self.graph, self.budget = graph, budget
        self.tie_weights = graph.weights

    def rank(self, path: Path) -> tuple[int, int, Path]:
        """Less is better. The first figure is the one optimised; the others break ties."""
        return len(path), sum(map(self.tie_weights.__getitem__, path)), path

    def best(self, start: int, end: int, avoid: Collection[int]) -> Chain | None:
        searcher = self.graph.scratch.searcher
        words = searcher.best_chain(start, end, avoid, self.budget.left)
        self._charge(searcher.reached)
        return None if words is None else Chain(words)

    def leg(self, start: int, end: int, avoid: Collection[int]) -> Path | None:
        """As `best`, for one leg of a search that can explode, so it is charged for its time."""
        words = self.graph.best_chain(start, end, avoid)
        # The call itself takes two chains' time, and a word to avoid takes that of four reached.
        self._charge(2 + (self.graph.scratch.searcher.reached + 4 * len(avoid)) // WORDS_PER_CHAIN)
        return None if words is None else tuple(self.graph.numbered(words))

    def optimal(self, start: int, end: int, avoid: Collection[int]) -> ChainGraph | None:
        """Return every chain that is best by the first figure of `rank`."""
        searcher = self.graph.scratch.searcher
        steps = searcher.shortest_steps(start, end, avoid, self.budget.left)
        self._charge(searcher.reached)
        return (
            None if steps is None else ChainGraph(self.graph, start, end, steps, self.tie_weights)
        )

    def _charge(self, chains: int) -> None:
        """Add the last search's statistics to the budget, and spend its cost."""
        searcher = self.graph.scratch.searcher
        self.budget.observe(searcher.expanded, searcher.max_frontier)
        self.budget.spend(chains)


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

    def best(self, start: int, end: int, avoid: Collection[int]) -> Chain | None:
        return next(iter(self.optimal(start, end, avoid) or ()), None)

    def leg(self, start: int, end: int, avoid: Collection[int]) -> Path | None:
        # This search runs in Python, so `best` has already charged it for its time.
        chain = self.best(start, end, avoid)
        return None if chain is None else tuple(self.graph.numbered(chain))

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
        return ChainGraph(graph, start, end, steps[::-1], self.tie_weights)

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


Objective = FewestSteps | CommonestWords
