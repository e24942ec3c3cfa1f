"""The graphs on which puzzles are set: the judge's, and those of the answers' words within it."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain_sets import ChainGraph
from doublets_db.ladders.distances import Distances
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.links import Links
from doublets_db.ladders.objectives import FewestSteps
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.vocabulary import ANY, Rating, Vocabulary

Mask = NDArray[np.bool_]  # Over the words of the judge's graph.


class WordGraph:
    """A graph, searched by word. Of the shortest chains, the best has the least total rarity."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    @cached_property
    def distances(self) -> Distances:
        return Distances(self.graph)

    def neighbors(self, word: str) -> Words:
        return self.graph.spelled(self.graph.neighbors(self.graph.numbers[word]))

    def best(self, start: str, end: str, avoid: Iterable[str] = ()) -> Words | None:
        ends = self.graph.numbered((start, end))
        if len(ends) < 2:
            return None
        return self.graph.best_chain(ends[0], ends[1], self.graph.numbered(avoid))

    def all_shortest(self, start: str, end: str) -> ChainGraph | None:
        ends = self.graph.numbered((start, end))
        if len(ends) < 2:
            return None
        return FewestSteps(self.graph, Budget()).optimal(ends[0], ends[1], ())


class Tier(WordGraph):
    """The answers' words up to some cost, each with its cost in the place of its rarity."""

    def __init__(self, judge: Graph, inside: Mask, costs: NDArray[np.uint8]) -> None:
        self.in_judge = np.flatnonzero(inside)  # The judge's number for each word here.
        numbers = np.cumsum(inside, dtype=np.int32) - 1
        b = np.asarray(judge.targets)
        a = np.repeat(np.arange(len(inside), dtype=np.int32), np.diff(judge.offsets))
        kept = (a < b) & inside[a] & inside[b]
        pairs = np.column_stack((numbers[a[kept]], numbers[b[kept]])).ravel()
        words = list(judge.spelled(self.in_judge.tolist()))
        super().__init__(Graph(words, costs[inside].tobytes(), pairs.data))


class PuzzleGraph:
    """One graph of the judge's, and the rating of the words in it that an answer may use."""

    def __init__(self, judge: Graph, ratings: Mapping[str, Rating]) -> None:
        self.judge = WordGraph(judge)
        self.ratings = {word: it for word, it in ratings.items() if word in judge.numbers}
        self._costs = np.full(len(judge.words), ANY + 1, np.uint8)
        self._costs[judge.numbered(self.ratings)] = [it.cost for it in self.ratings.values()]
        self.good_ends = self.mask([word for word, it in self.ratings.items() if it.is_good_end])
        self._words_up_to = np.cumsum(np.bincount(self._costs, minlength=ANY + 1)).tolist()
        self._tiers: dict[int, Tier] = {}

    def tier(self, cost: int = ANY) -> Tier:
        """Return the words that cost no more than this. Tiers of the same words are one object."""
        size = self._words_up_to[cost]
        if size not in self._tiers:
            self._tiers[size] = Tier(self.judge.graph, self._costs <= cost, self._costs)
        return self._tiers[size]

    def mask(self, words: Collection[str]) -> Mask:
        mask = np.zeros(len(self._costs), np.bool_)
        mask[self.judge.graph.numbered(words)] = True
        return mask


class PuzzleGraphs:
    """The graph for each word length, made on first use. Moves that resize have one for all."""

    def __init__(self, judge: Links, vocabulary: Vocabulary) -> None:
        self._judge, self.vocabulary = judge, vocabulary
        self._made: dict[int | None, PuzzleGraph] = {}

    def of_length(self, length: int) -> PuzzleGraph:
        key = None if self._judge.moves.resizes else length
        if key not in self._made:
            ratings = self.vocabulary.ratings([length] if key else self._judge.loader.lengths())
            self._made[key] = PuzzleGraph(self._judge.graph(length), ratings)
        return self._made[key]
