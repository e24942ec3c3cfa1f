"""Generating the pairs of words that make fair puzzles, and filtering them.

A pair is fair if the answers' words join it in as few steps as the judge's do. So a block of
starts takes one search in each graph, and a comparison of their rows of distances.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublets_db.advice import Remedy
from doublets_db.chance import Chance
from doublets_db.errors import GaveUpError
from doublets_db.ladders.distances import Numbers
from doublets_db.ladders.moves import CHANGE
from doublets_db.progress import Progress
from doublets_db.puzzles.grades import MOST_THAT_COUNTS, grade
from doublets_db.puzzles.graphs import Mask, PuzzleGraph, Tier
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.vocabulary import ANY, TIERS

# Pairs are shuffled in batches from this many starts, or fewer if they make this many pairs.
_BATCH_STARTS, _BATCH_PAIRS = 2048, 500_000
_MOST_WORK = 10_000_000_000  # Edges passed and distances written.


class Scope(NamedTuple):
    """Where to look. `where`, given starts and ends, says which of those pairs may stay."""

    steps: int
    starts: Mask
    ends: Mask
    where: Callable[[Numbers, Numbers], Mask] | None = None


class FairPairs:
    """Finds the pairs that have the wanted grade, and no shortcut in the judge's list."""

    def __init__(self, graph: PuzzleGraph, options: PuzzleOptions, progress: Progress) -> None:
        self._graph, self._options, self._progress = graph, options, progress
        self._judge = graph.judge.graph
        # NumPy promises that this generator's results never change.
        self._random = np.random.RandomState(Chance(options.chosen_seed).pick(range(2**32)))
        self._order = self._random.permutation(len(self._judge.words))
        self._place = np.argsort(self._order)
        self._wanted = _wanted(options)
        self._work = 0

    def best_first(self, scope: Scope) -> Iterator[tuple[Tier, str, str]]:
        """Each pair with a tier that joins it. A pair comes again with every wider tier.

        Good ends matter more than the tier, but anything is better than the last tier's words.
        A word is no longer offered once the caller has cleared it from the scope's masks.
        """
        graph, words = self._graph, self._judge.words
        good = graph.good_ends | graph.mask([self._options.start or "", self._options.end or ""])
        rounds = [
            (cost, needs_good_ends) for needs_good_ends in (True, False) for cost in TIERS[:-1]
        ]
        searched = set()
        for cost, needs_good_ends in [*rounds, (ANY, False)]:
            tier = graph.tier(cost)
            if (tier, needs_good_ends) in searched:
                continue
            searched.add((tier, needs_good_ends))
            narrowed = scope._replace(starts=scope.starts & good, ends=scope.ends & good)
            for batch in self.batches(tier, narrowed if needs_good_ends else scope):
                for some in np.array_split(batch, len(batch) // 1024 + 1):
                    still_open = scope.starts[some[:, 0]] & scope.ends[some[:, 1]]
                    for start, end in some[still_open].tolist():
                        yield tier, words[start], words[end]

    def batches(self, tier: Tier, scope: Scope) -> Iterator[Numbers]:
        """Every pair that the tier joins fairly, once, in shuffled arrays of start and end."""
        linked = np.zeros_like(scope.starts)
        linked[tier.in_judge] = np.diff(tier.graph.offsets) > 0
        starts = self._order[(scope.starts & linked)[self._order]]
        ends = np.flatnonzero(scope.ends & linked)
        found: list[Numbers] = []
        done = in_batch = 0
        for block in self._graph.judge.distances.blocks(starts if len(ends) else []):
            self._progress.update("Looking for puzzles", done, len(starts))
            found.append(self._from_block(tier, scope, block, ends))
            done, in_batch = done + len(block), in_batch + len(block)
            is_full = in_batch >= _BATCH_STARTS or sum(map(len, found)) >= _BATCH_PAIRS
            if is_full or done == len(starts):
                yield self._shuffled(np.concatenate(found), scope)
                found, in_batch = [], 0

    def _from_block(self, tier: Tier, scope: Scope, block: Numbers, ends: Numbers) -> Numbers:
        self._spend(scope.steps, len(block))
        rows = tier.distances.rows(np.searchsorted(tier.in_judge, block), scope.steps)
        # Each end has a line here, which is how the rows lie in memory.
        is_fair = rows.T[np.searchsorted(tier.in_judge, ends)] == scope.steps
        if not is_fair.any():
            return np.empty((0, 2), np.intp)
        judge = self._graph.judge.distances
        rows = judge.rows(block, scope.steps)
        is_fair &= rows.T[ends] == scope.steps
        line, row = np.nonzero(is_fair)
        start, end = block[row], ends[line]
        kept = ~_is_reversible(scope, start, end) | (self._place[start] < self._place[end])
        if scope.where:
            kept &= scope.where(start, end)
        start, end, row = start[kept], end[kept], row[kept]
        if self._options.unique or self._options.grade:
            detours = np.minimum(scope.steps - self._estimates(start, end), MOST_THAT_COUNTS)
            always, ever = (np.array(list(map(test, self._wanted))) for test in (all, any))
            kept = always[detours]
            # Chains are counted only if that can decide something.
            if (ever[detours] != kept).any():
                kept = self._wanted[detours, judge.chain_counts(rows, scope.steps)[row, end]]
            start, end = start[kept], end[kept]
        return np.column_stack((start, end))

    def _estimates(self, starts: Numbers, ends: Numbers) -> Numbers:
        words, moves = self._judge.words, self._options.allowed_moves
        if moves.names != CHANGE.names:
            pairs = zip(starts.tolist(), ends.tolist(), strict=True)
            return np.array([moves.estimate(words[a], words[b]) for a, b in pairs], np.intp)
        differing = np.zeros(len(starts), np.intp)
        for letters in self._letters:
            differing += letters[starts] != letters[ends]
        return differing

    @cached_property
    def _letters(self) -> NDArray[np.uint32]:
        """A row for each place in a word."""
        words = self._judge.words
        return np.array(words).view(np.uint32).reshape(len(words), -1).T.copy()

    def _shuffled(self, pairs: Numbers, scope: Scope) -> Numbers:
        pairs = pairs[self._random.permutation(len(pairs))]
        turned = _is_reversible(scope, *pairs.T) & (self._random.random_sample(len(pairs)) < 0.5)
        pairs[turned] = pairs[turned, ::-1]
        return pairs

    def _spend(self, steps: int, starts: int) -> None:
        self._work += min(steps, starts) * len(self._judge.targets) + starts * len(self._order)
        if self._work > _MOST_WORK:
            raise GaveUpError(
                "Gave up looking for puzzles, because this list's graph is so large.",
                None,
                Remedy("start"),
                Remedy("steps", action="lower"),
            )


def _is_reversible(scope: Scope, starts: Numbers, ends: Numbers) -> Mask:
    """Whether each pair is in the scope the other way round as well."""
    if scope.where:
        return np.zeros(len(starts), np.bool_)
    return scope.starts[ends] & scope.ends[starts]


def _wanted(options: PuzzleOptions) -> NDArray[np.bool_]:
    """By detour and number of chains."""
    counts = range(MOST_THAT_COUNTS + 1)
    return np.array([[options.accepts(grade(d, n), n) for n in counts] for d in counts])
