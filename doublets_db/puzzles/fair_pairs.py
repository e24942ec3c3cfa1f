"""Generating the pairs of words that make fair puzzles.

A pair is fair if the answers' words join it in as few steps as the judge's do. So a block of
starts takes one search in each graph, and a comparison of their tables of distances.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from doublets_db.chance import Chance
from doublets_db.ladders.distances import Numbers
from doublets_db.progress import Progress
from doublets_db.puzzles.answer_words import ANY, TIERS
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.graphs import Mask, PuzzleGraph, WordGraph
from doublets_db.puzzles.options import MOST_STEPS, PuzzleOptions
from doublets_db.puzzles.sieve import Sieve

# Pairs are shuffled in batches from this many starts, or fewer if they make this many pairs.
_BATCH_STARTS, _BATCH_PAIRS = 2048, 40_000
_LARGEST_BLOCK, _LARGEST_TABLE = 256, 6_000_000  # Starts, and distances from them.

FairPair = tuple[WordGraph, int, int, int]  # A tier, two words that it joins, and the steps.


class Scope(NamedTuple):
    """The words that may start a puzzle, and those that may end one."""

    starts: Mask
    ends: Mask


class FairPairs:
    """Finds the pairs that are the options' steps apart, with no shortcut in the judge's list.

    No pair has one of the `used_ends`. The judge's graph is the large one, so it is searched only
    once from each start.
    """

    def __init__(
        self,
        graph: PuzzleGraph,
        options: PuzzleOptions,
        used_ends: Iterable[str],
        effort: Effort,
        progress: Progress,
    ) -> None:
        self._graph, self._effort, self._progress = graph, effort, progress
        self._least_steps, self._most_steps = options.fair_steps[0], options.fair_steps[-1]
        lengths = np.fromiter(map(len, graph.words), np.intp)
        free = lengths == options.length if options.length else lengths > 0
        free[graph.numbered(used_ends)] = False
        # A fixed end is the scope's start, since one search from there finds all its pairs.
        fixed = options.start or options.end
        self._scope = Scope(graph.mask([fixed]) if fixed else free, free)
        self._open = Scope(self._scope.starts.copy(), free.copy())
        self._ends = np.flatnonzero(free & graph.tier().is_linked)
        self._block_size = max(1, min(_LARGEST_BLOCK, _LARGEST_TABLE // (len(self._ends) + 1)))
        self._good = graph.good_ends | graph.mask([options.start or "", options.end or ""])
        self.sieve = Sieve(graph, options, effort)
        # NumPy promises that this generator's results never change.
        self._random = np.random.RandomState(Chance(options.chosen_seed).pick(range(2**32)))
        self._order = self._random.permutation(len(graph.words))
        self._place = np.argsort(self._order)
        self._fair_ends: dict[int, Numbers] = {}  # By start, rows of end and steps.

    def close(self, words: Iterable[str]) -> None:
        """Have `best_first` offer these words no more."""
        used = self._graph.numbered(words)
        self._open.starts[used] = self._open.ends[used] = False

    def best_first(self, by_tier: bool) -> Iterator[FairPair]:
        """Yield the pairs of each tier in turn, or only of the last, which has every word.

        Wider tiers give a pair again. Good ends matter more than the tier, but anything is better
        than the last tier's words.
        """
        scope, narrower = self._open, TIERS[:-1] if by_tier else ()
        rounds = [(cost, only_good) for only_good in (True, False) for cost in narrower]
        searched = set()
        for cost, only_good in [*rounds, (ANY, False)]:
            if self._effort.is_spent:
                return
            tier = self._graph.tier(cost)
            if (tier, only_good) in searched:
                continue
            searched.add((tier, only_good))
            good = Scope(scope.starts & self._good, scope.ends & self._good)
            for batch in self._batches(tier, good if only_good else scope):
                for some in np.array_split(batch, len(batch) // 1024 + 1):
                    still_open = scope.starts[some[:, 0]] & scope.ends[some[:, 1]]
                    for start, end, steps in some[still_open].tolist():
                        yield tier, start, end, steps
            if cost != ANY:
                tier.free_distances()

    def every_pair(self) -> Iterator[list[int]]:
        """Yield the start, end and steps of each pair once, even if its words have been closed."""
        for batch in self._batches(self._graph.tier(), self._scope):
            yield from batch.tolist()

    def _batches(self, tier: WordGraph, scope: Scope) -> Iterator[Numbers]:
        """Yield each of the tier's fair pairs once, in shuffled rows of start, end and steps."""
        starts = self._order[(scope.starts & tier.is_linked)[self._order]]
        found: list[Numbers] = []
        done = in_batch = 0
        for first in range(0, len(starts), self._block_size):
            block = starts[first : first + self._block_size]
            self._progress.update("Looking for puzzles", done, len(starts))
            found.append(self._from_block(tier, scope, block))
            done, in_batch = done + len(block), in_batch + len(block)
            is_last = done == len(starts) or self._effort.is_spent
            is_full = in_batch >= _BATCH_STARTS or sum(map(len, found)) >= _BATCH_PAIRS
            if is_last or is_full or self._effort.is_running_low:
                yield self._shuffled(np.concatenate(found), scope)
                found, in_batch = [], 0
            if is_last:
                return

    def longest_in_sample(self) -> int:
        """Return the most steps of any fair pair, of any grade, from a sample of the starts."""
        graph, tier = self._graph, self._graph.tier()
        starts = np.flatnonzero(self._scope.starts & tier.is_linked)
        components = np.asarray(tier.graph.components)
        sizes = np.bincount(components)[components[starts]]
        starts = starts[np.argsort(-sizes, kind="stable")[: self._block_size]]
        if not len(starts):
            return 0
        steps = tier.steps(starts, self._ends, MOST_STEPS, self._effort)
        in_judge = graph.in_judge[starts], graph.in_judge[self._ends]
        is_fair = steps == graph.judge.steps(*in_judge, MOST_STEPS, self._effort)
        return int(steps[is_fair & (steps <= MOST_STEPS)].max(initial=0))

    def _from_block(self, tier: WordGraph, scope: Scope, block: Numbers) -> Numbers:
        if new := [start for start in block.tolist() if start not in self._fair_ends]:
            self._find_fair_ends(np.array(new))
        fair_ends = [self._fair_ends[start] for start in block.tolist()]
        row = np.repeat(np.arange(len(block)), list(map(len, fair_ends)))
        start, (end, steps) = block[row], np.concatenate(fair_ends).T
        self._effort.spend(300 + len(end) // 30)
        is_first = ~_is_reversible(scope, start, end) | (self._place[start] < self._place[end])
        kept = (scope.ends & tier.is_linked)[end] & is_first
        row, start, end, steps = row[kept], start[kept], end[kept], steps[kept]
        if len(end) and tier is not self._graph.tier():
            ends, line = np.unique(end, return_inverse=True)
            kept = tier.steps(block, ends, self._most_steps, self._effort)[line, row] == steps
            start, end, steps = start[kept], end[kept], steps[kept]
        return np.column_stack((start, end, steps))

    def _find_fair_ends(self, starts: Numbers) -> None:
        """Each test is put to only the ends that the cheaper ones have left."""
        graph, most, ends = self._graph, self._most_steps, self._ends
        steps = graph.tier().steps(starts, ends, most, self._effort)
        is_fair = (self._least_steps <= steps) & (steps <= most)
        is_left = is_fair.any(axis=1)
        ends, steps, is_fair = ends[is_left], steps[is_left], is_fair[is_left]
        if len(ends):
            is_fair &= self.sieve.may_pass(starts, ends, steps)
        if is_fair.any():
            in_judge = graph.in_judge[starts], graph.in_judge[ends]
            is_fair &= graph.judge.steps(*in_judge, most, self._effort) == steps
        column, line = np.nonzero(is_fair.T)
        rows = np.column_stack((ends[line], steps[line, column]))
        by_start = np.split(rows, np.searchsorted(column, range(1, len(starts))))
        self._fair_ends.update(zip(starts.tolist(), by_start, strict=True))

    def _shuffled(self, pairs: Numbers, scope: Scope) -> Numbers:
        pairs = pairs[self._random.permutation(len(pairs))]
        turned = _is_reversible(scope, pairs[:, 0], pairs[:, 1])
        turned &= self._random.random_sample(len(pairs)) < 0.5
        pairs[turned, :2] = pairs[turned, 1::-1]
        return pairs


def _is_reversible(scope: Scope, starts: Numbers, ends: Numbers) -> Mask:
    """Whether each pair is in the scope the other way round as well."""
    return scope.starts[ends] & scope.ends[starts]
