"""Deciding which pairs of words are fair, and have the grade and the uniqueness asked for."""

import numpy as np

from doublets_db.ladders import estimates
from doublets_db.ladders.distances import Numbers, Rows
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.grades import MOST_THAT_COUNTS, grade
from doublets_db.puzzles.graphs import Mask, PuzzleGraph
from doublets_db.puzzles.options import PuzzleOptions

_COUNTS = range(1, MOST_THAT_COUNTS + 1)


class Sieve:
    """Tests pairs of a graph's words, which are given by number.

    The ends alone rule out most grades, so `may_pass` tests a whole table of pairs with no search.
    `passes` searches the judge's graph, and is for only the pairs that are about to be used.
    """

    def __init__(self, graph: PuzzleGraph, options: PuzzleOptions, effort: Effort) -> None:
        self._graph, self._options, self._effort = graph, options, effort
        self._estimate = options.allowed_moves.estimate
        self._may_pass = np.array(  # By detour.
            [any(self._accepts(detour, n) for n in _COUNTS) for detour in (0, *_COUNTS)]
        )

    def may_pass(self, starts: Numbers, ends: Numbers, steps: Numbers | Rows) -> Mask:
        """Return at `[end, start]` whether the pair could have the grade in so many steps."""
        if self._options.grade is None:
            return np.ones((len(ends), len(starts)), np.bool_)
        self._effort.spend(len(starts) + len(ends) + len(starts) * len(ends) // 60)
        detours = steps - self._estimates(starts, ends)
        return np.asarray(self._may_pass[detours.clip(0, MOST_THAT_COUNTS)])

    def passes(self, start: int, end: int, steps: int) -> bool:
        """Whether the judge needs all of `steps`, and its chains give the grade or are unique."""
        judge = self._graph.judge.graph
        fewest = judge.fewest_steps(self._graph.in_judge[start], self._graph.in_judge[end])
        self._effort.spend(5 + judge.scratch.searcher.reached // 60)
        return fewest == steps and self.has_wanted_chains(start, end, steps)

    def has_wanted_chains(self, start: int, end: int, steps: int) -> bool:
        """Whether a pair that is known to be fair has the grade and the uniqueness."""
        if self._options.grade is None:
            return not self._options.unique or self.count(start, end) == 1
        detour = steps - self._estimate(self._graph.words[start], self._graph.words[end])
        self._effort.spend(8)
        if all(self._accepts(detour, chains) for chains in _COUNTS):
            return True
        return self._accepts(detour, self.count(start, end))

    def count(self, start: int, end: int) -> int:
        """Count the judge's shortest chains."""
        judge = self._graph.judge
        every = judge.all_shortest(self._graph.words[start], self._graph.words[end])
        self._effort.spend(30 + judge.graph.scratch.searcher.reached // 60)
        return every.count if every else 0

    def _accepts(self, detour: int, chains: int) -> bool:
        return self._options.accepts(grade(detour, chains), chains)

    def _estimates(self, starts: Numbers, ends: Numbers) -> Numbers:
        """The moves' estimate for every pair at once."""
        from rapidfuzz.distance import Hamming, LCSseq, Levenshtein
        from rapidfuzz.process import cdist

        rows, columns = ([self._graph.words[n] for n in it.tolist()] for it in (ends, starts))
        if self._estimate is estimates.unshared_letters:
            # Two sorted words have all their shared letters in a common subsequence.
            rows, columns = (["".join(sorted(word)) for word in it] for it in (rows, columns))
            return cdist(rows, columns, scorer=LCSseq.distance, dtype=np.int16)
        metric = Levenshtein if self._estimate is estimates.edit_distance else Hamming
        return cdist(rows, columns, scorer=metric.distance, dtype=np.int16)
