"""Setting doublets that are fair, and good to solve.

A doublet is fair if one of its shortest chains in the judge's list uses only the answers' words.
A set is made in four steps: `fair_pairs` generates pairs, `sieve` filters them, and `choosing`
ranks their ladders and chooses among them. Related ends, a theme and a spelling list are other
ways to generate.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from doublets_db.chance import Chance
from doublets_db.progress import SILENT, Progress
from doublets_db.puzzles.choosing import Chooser, Ladder, ranked
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.fair_pairs import FairPairs, Scope
from doublets_db.puzzles.graphs import PuzzleGraph, PuzzleGraphs, WordGraph
from doublets_db.puzzles.joining import join_by_best_words
from doublets_db.puzzles.measuring import measure
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.series import grade_totals
from doublets_db.puzzles.spelling import Placer
from doublets_db.words.language_data import RelatedPair

# A set is chosen from a pool of ladders. A larger pool gives better words and fewer repeats, but
# less variety from seed to seed. So it grows with the pairs of puzzles that must differ.
_POOL_FOR_EACH_PAIR, _LARGEST_POOL = 10, 5000
_SMALLEST_POOL_FOR_EACH = 3
_NICEST_STEPS = 5


class Setter:
    """Adds ladders to one set, which is `ladders`, until it has `number` or `effort` is spent."""

    def __init__(
        self,
        graphs: PuzzleGraphs,
        options: PuzzleOptions,
        effort: Effort,
        collected: Iterable[Words] = (),
        besides: Iterable[Words] = (),
        progress: Progress = SILENT,
    ) -> None:
        self._graphs, self._options, self._progress = graphs, options, progress
        self._effort = effort
        self._chooser = Chooser(options, collected, besides)

    @property
    def ladders(self) -> list[Ladder]:
        return self._chooser.ladders

    def fill(self, add: Callable[[int], None], number: int) -> None:
        """Fill the set by one of the `add` methods. For a ramp, each grade first gets its share."""
        options, effort = self._options, self._effort
        shares = grade_totals(options, number) if options.ramp and not options.grade else {}
        for grade, total in shares.items():
            if len(self.ladders) < total:
                self._options = replace(options, grade=grade)
                self._effort = Effort(effort.left // len(shares))
                add(total)
                effort.spend(self._effort.limit - self._effort.left)
        self._options, self._effort = options, effort
        if len(self.ladders) < number:
            add(number)

    def add_fair(self, number: int, *, any_will_do: bool = False) -> None:
        """Add fair puzzles until there are `number`, or as many as there can be."""
        options, before = self._options, len(self.ladders)
        fair, scope = self._fair_pairs(), self._scope()
        in_all = number + self._chooser.earlier
        size = number if any_will_do else min(_POOL_FOR_EACH_PAIR * number * in_all, _LARGEST_POOL)
        has_free_ends = not (options.share_ends or options.start or options.end)
        # One search from a fixed end finds every pair, and the tiers only put them in order.
        is_unordered = any_will_do and (options.start or options.end)
        pairs = fair.best_first(scope, narrower=()) if is_unordered else fair.best_first(scope)
        ladders = self._ladders(fair, pairs, number)
        while len(self.ladders) < number and (pool := self._pool(ladders, size, number)):
            for ladder in self._chooser.choose(pool, number, len(pool)):
                if has_free_ends:
                    ends = {ladder.chain[0], ladder.chain[-1]}
                    used = self._graph.numbered(ends & self._chooser.used_ends)
                    scope.starts[used] = scope.ends[used] = False
        is_matching = has_free_ends and not (options.ramp or options.ends_return)
        if before < len(self.ladders) < number and is_matching and not self._effort.is_spent:
            self._rematch(fair, before, number)

    def add_related(self, pairs: Iterable[RelatedPair], number: int) -> None:
        """Add those of the pairs that make the best puzzles."""
        shuffled = Chance(self._options.chosen_seed).shuffled(pairs)
        ladders = filter(None, (self._joined(it.start, it.end, it.prompt) for it in shuffled))
        list(self._chooser.choose(ladders, number, _SMALLEST_POOL_FOR_EACH * number))

    def add_best(self, ladders: Iterable[Ladder], number: int) -> None:
        """Add the best of these measured ladders."""
        pool = [ladder for ladder in ladders if self._options.grade in (None, ladder.grade)]
        list(self._chooser.choose(pool, number, len(pool)))

    def themed(self, words: Words, related: Iterable[RelatedPair]) -> list[Ladder]:
        """Return every ladder between two of the words. A related pair has its prompt."""
        prompted = {frozenset(it[:2]): (it.start, it.end, it.prompt) for it in related}
        ladders = []
        for start, end in Chance(self._options.chosen_seed).shuffled(combinations(words, 2)):
            if self._effort.is_spent:
                break
            if len(start) == len(end) or self._options.allowed_moves.resizes:
                ladder = self._joined(*prompted.get(frozenset((start, end)), (start, end, None)))
                self._effort.spend(200 if ladder else 50)
                ladders.append(ladder)
        return list(filter(None, ladders))

    def add_holding(self, words: Words, number: int) -> None:
        """Add the fewest ladders that hold all of the words that can be placed."""
        options = self._options
        by_graph: dict[PuzzleGraph, list[str]] = {}
        for word in sorted(words, key=len):
            if options.allowed_moves.resizes or options.length in (None, len(word)):
                by_graph.setdefault(self._graphs.of_length(len(word)), []).append(word)
        for graph, its_words in by_graph.items():
            if usable := tuple(word for word in its_words if word in graph):
                Placer(graph, options, self._effort, self._chooser, usable).place(number)

    def longest_fair(self) -> int:
        """Return a number of steps that some fair puzzle has, and that few if any pass."""
        return self._fair_pairs().longest_in_sample(self._scope())

    @property
    def _graph(self) -> PuzzleGraph:
        return self._graphs.of_length(self._options.usual_length)

    def _fair_pairs(self) -> FairPairs:
        ends = self._scope().ends
        return FairPairs(self._graph, self._options, ends, self._effort, self._progress)

    def _scope(self) -> Scope:
        """A fixed end is the scope's start, since one search from there finds all its pairs."""
        graph, length = self._graph, self._options.length
        lengths = np.fromiter(map(len, graph.words), np.intp)
        free = lengths == length if length else lengths > 0
        free[graph.numbered(self._chooser.used_ends)] = False
        fixed = self._options.start or self._options.end
        return Scope(graph.mask([fixed]) if fixed else free.copy(), free)

    def _pool(self, ladders: Iterator[Ladder], size: int, number: int) -> list[Ladder]:
        """Where fair pairs are scarce, filling the whole pool would take all the effort."""
        pool = []
        for ladder in ladders:
            pool.append(ladder)
            is_enough = (
                self._effort.is_running_low and len(pool) >= _SMALLEST_POOL_FOR_EACH * number
            )
            if is_enough or len(pool) >= max(size, number):
                break
        return pool

    def _ladders(
        self, fair: FairPairs, pairs: Iterable[tuple[WordGraph, int, int, int]], number: int
    ) -> Iterator[Ladder]:
        options, graph = self._options, self._graph
        seen: set[frozenset[int]] = set()
        for tier, a, b, steps in pairs:
            start, end = graph.words[a], graph.words[b]
            self._effort.spend(2)
            if not self._chooser.is_open(start, end) or frozenset((a, b)) in seen:
                continue
            # The pairs that are already found are worth a look even when the effort is spent.
            if self._effort.is_spent and len(seen) > _POOL_FOR_EACH_PAIR * number:
                return
            seen.add(frozenset((a, b)))
            if fair.sieve.has_wanted_chains(a, b, steps):
                chain = tier.best(end, start) if options.end else tier.best(start, end)
                assert chain is not None
                self._effort.spend(30)
                yield ranked(graph, options, chain)

    def _rematch(self, fair: FairPairs, before: int, number: int) -> None:
        """Taking the best first can fall short of the most that there are: a maximum matching."""
        import networkx

        greedy, self._chooser = self._chooser, self._chooser.with_first(before)
        tier, words = self._graph.tier(), self._graph.words
        pairs: networkx.Graph[int] = networkx.Graph()
        degrees: Counter[int] = Counter()
        for batch in fair.batches(tier, self._scope()):
            for a, b, steps in batch.tolist():
                # A word with this many partners has one left whatever the other puzzles use.
                if (
                    max(degrees[a], degrees[b]) < 2 * number
                    and self._chooser.is_open(words[a], words[b])
                    and fair.sieve.has_wanted_chains(a, b, steps)
                ):
                    pairs.add_edge(a, b, steps=steps)
                    degrees.update((a, b))
        matching = sorted(map(sorted, networkx.max_weight_matching(pairs, maxcardinality=True)))
        matched = ((tier, a, b, pairs.edges[a, b]["steps"]) for a, b in matching)
        list(self._chooser.choose(self._ladders(fair, matched, number), number, len(matching)))
        if len(self.ladders) <= len(greedy.ladders):
            self._chooser = greedy

    def _joined(self, start: str, end: str, prompt: str | None) -> Ladder | None:
        """Return the ladder for two ends that belong together, if it is one that was asked for."""
        options = self._options
        asked = (options.start, start), (options.end, end), (options.length, len(start))
        if any(wanted not in (None, its) for wanted, its in asked):
            return None
        if not self._chooser.is_open(start, end):
            return None
        graph = self._graphs.of_length(len(start))
        chain = join_by_best_words(graph, start, end, options)
        least_blanks = 2 if options.shuffle or (options.ramp and not options.steps) else 1
        if chain is None or len(chain) - 2 < least_blanks:
            return None
        its_grade, fewest, count = measure(graph, chain, options.allowed_moves)
        if not options.accepts(its_grade, count):
            return None
        if fewest < len(chain) - 1 and not options.allows_detours:
            return None
        cost = ranked(graph, options, chain, prompt).cost
        # Short ladders have fewer words to pay for, but are no better.
        cost += (10 if options.theme else 2) * abs(len(chain) - 1 - _NICEST_STEPS)
        return Ladder(cost, chain, prompt, its_grade)
