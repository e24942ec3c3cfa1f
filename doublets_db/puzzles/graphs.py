"""The graphs on which puzzles are set: the judge's, and those of the answers' words within it."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain_sets import ChainGraph
from doublets_db.ladders.distances import Distances, Numbers, Rows
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.links import Links
from doublets_db.ladders.objectives import FewestSteps
from doublets_db.puzzles.answer_words import ANY, AnswerWords, Rating
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.puzzle import Words

Mask = NDArray[np.bool_]


class WordGraph:
    """A graph, searched by word. Of the shortest chains, the best has the least total rarity.

    Its `open_ends` are in no list, so a chain may begin or end on one but not pass through it.
    """

    def __init__(self, graph: Graph, open_ends: frozenset[str] = frozenset()) -> None:
        self.graph, self.open_ends = graph, open_ends

    @cached_property
    def distances(self) -> Distances:
        return Distances(self.graph)

    def free_distances(self) -> None:
        """Give back their working memory, about 200 bytes a word, until they are next used."""
        vars(self).pop("distances", None)

    @cached_property
    def is_linked(self) -> Mask:
        """Which words have a neighbour."""
        return np.diff(self.graph.offsets) > 0

    def steps(self, starts: Numbers, ends: Numbers, most: int, effort: Effort) -> Rows:
        """Return the fewest steps at `[end, start]`, or 255 past `most`, for up to 256 starts."""
        passes = len(self.graph.targets) * min(most, 20)
        effort.spend(200 + passes // 150 + len(starts) * len(ends) // 300)
        return self.distances.rows(starts, most, ends).T

    def neighbors(self, word: str) -> Words:
        return self.graph.spelled(self.graph.neighbors(self.graph.numbers[word]))

    def best(self, start: str, end: str, avoid: Iterable[str] = ()) -> Words | None:
        ends = self.graph.numbered((start, end))
        if len(ends) < 2:
            return None
        return self.graph.best_chain(
            ends[0], ends[1], self.graph.numbered([*avoid, *self.open_ends])
        )

    def fewest_steps(self, start: str, end: str) -> int | None:
        first, last = self.graph.numbered((start, end))
        return self.graph.fewest_steps(first, last, self.graph.numbered(self.open_ends))

    def all_shortest(self, start: str, end: str) -> ChainGraph | None:
        first, last = self.graph.numbered((start, end))
        avoid = self.graph.numbered(self.open_ends)
        return FewestSteps(self.graph, Budget()).optimal(first, last, avoid)


class PuzzleGraph:
    """One graph of the judge's, and the `words` in it that an answer may use, from a to z.

    Masks, `costs` and tiers number a word by its place in `words`. `in_judge` has its number in
    the judge's graph.
    """

    def __init__(
        self, searched: WordGraph, ratings: Mapping[str, Rating], words: AnswerWords
    ) -> None:
        self._answer_words, letters = words, words.letters
        self.judge, self.ratings, judge = searched, ratings, searched.graph
        self.words = list(ratings)
        self.in_judge = np.array(judge.numbered(self.words), np.intp)
        self.costs = np.array([rating.cost for rating in ratings.values()], np.uint8)
        self.good_ends = np.array([rating.is_good_end for rating in ratings.values()], np.bool_)
        numbers = np.full(len(judge.words), -1, np.int32)
        numbers[self.in_judge] = np.arange(len(self.words))
        a, b = np.repeat(numbers, np.diff(judge.offsets)), numbers[np.asarray(judge.targets)]
        edges = np.column_stack((a, b))[(a >= 0) & (a < b)]
        if letters.language:  # Then accents can be told from letters, and one alone is no step.
            bare = np.array([hash(w if w.isascii() else letters.folded(w)) for w in self.words])
            edges = edges[bare[edges[:, 0]] != bare[edges[:, 1]]]
        # People count œ as two letters, so no step puts it in or takes it out.
        has_oe = np.array(["œ" in word for word in self.words], np.bool_)
        self._edges = edges[has_oe[edges[:, 0]] == has_oe[edges[:, 1]]]
        self._words_up_to = np.cumsum(np.bincount(self.costs, minlength=ANY + 1)).tolist()
        self._tiers: dict[int, WordGraph] = {}

    def __contains__(self, word: str) -> bool:
        return word in self.ratings

    @cached_property
    def barred(self) -> list[str]:
        """The judge's words that not even a shortcut may show."""
        return [word for word in self.judge.graph.words if word in self._answer_words.barred]

    def tier(self, cost: int = ANY) -> WordGraph:
        """Return the graph that joins only the words up to a cost, with costs for rarities.

        Tiers of the same words are one object.
        """
        size = self._words_up_to[cost]
        if size not in self._tiers:
            edges = self._edges[(self.costs[self._edges] <= cost).all(axis=1)].ravel()
            graph = Graph(self.words, self.costs.tobytes(), edges.data)
            for other in self._tiers.values():  # Tiers number alike, so one index serves all.
                graph.numbers = other.graph.numbers
            self._tiers[size] = WordGraph(graph, self.judge.open_ends)
        return self._tiers[size]

    def numbered(self, words: Iterable[str]) -> Numbers:
        return np.array(self.tier().graph.numbered(words), np.intp)

    def mask(self, words: Collection[str]) -> Mask:
        mask = np.zeros(len(self.words), np.bool_)
        mask[self.numbered(words)] = True
        return mask


class PuzzleGraphs:
    """The graph for each word length, made on first use. Moves that resize have one for all.

    That one is large, and most of it is islands of a few words, such as a noun and its plural. So
    it leaves out any island that has no given word, and no room for a ladder of `least_steps`.
    """

    def __init__(self, judge: Links, answer_words: AnswerWords, least_steps: int = 1) -> None:
        self.judge, self.answer_words = judge, answer_words
        self.least_steps = least_steps if judge.moves.resizes else 0
        self._searched: dict[Graph, WordGraph] = {}
        self._made: dict[Graph, PuzzleGraph] = {}

    def of_length(self, length: int) -> PuzzleGraph:
        graph, words = self.judge.graph(length), self.answer_words
        if graph not in self._made:
            _, islands, sizes = np.unique(graph.components, return_inverse=True, return_counts=True)
            is_kept = sizes > self.least_steps
            is_kept[islands[graph.numbered(words.given)]] = True
            ratings = words.ratings(compress(graph.words, is_kept[islands].tolist()))
            searched = self._searched.setdefault(graph, WordGraph(graph, words.open_ends))
            self._made[graph] = PuzzleGraph(searched, ratings, words)
        return self._made[graph]

    def allows_end(self, word: str, may_be_open: bool) -> bool:
        """Whether a word is in the judge's list, or is an open end when those are allowed."""
        return may_be_open if word in self.answer_words.open_ends else word in self.judge

    def reused_for(self, other: "PuzzleGraphs") -> "PuzzleGraphs":
        """Return these if they give the same puzzles, or else the other's, sharing what it can."""
        ours, theirs = self.answer_words, other.answer_words
        has_its_islands = self.judge is other.judge and self.least_steps <= other.least_steps
        if has_its_islands and ours.serves_for(theirs):
            return self
        other._searched = self._searched
        if theirs.answers is ours.answers:
            theirs.loaded.update(ours.loaded)
        return other
