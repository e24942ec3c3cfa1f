"""Placing the words of a spelling list on as few fair ladders as will hold them.

A core is a sequence of those words that lie near enough together for one ladder. The fewest
cores that cover the list are chosen, and each is then grown at its ends into a whole ladder.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublets_db.chance import Chance
from doublets_db.ladders.distances import Numbers
from doublets_db.puzzles.answer_words import ANY, EVERYDAY, UNINFLECTED
from doublets_db.puzzles.choosing import Chooser, RankedChain, ranked
from doublets_db.puzzles.covering import fewest_covering
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.graphs import PuzzleGraph, WordGraph
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.sieve import Sieve

_LONGEST_LADDER = 8  # Steps, unless the options give them or the words are long.
_CORES_OF_A_SIZE = 4000
_NEAREST = 24  # Words that may follow each word in a core.
_POOL = 100
_ENDS_AT_A_DISTANCE = 80  # The best starts, and ends, that are tried around a core.
_PAIRS_TRIED = 400  # For one core and number of steps.
_MOST_FAILURES = 6  # A word whose cores fail so often gets a ladder of its own.


class _Core(NamedTuple):
    steps: int
    places: tuple[int, ...]  # In the list.
    members: int  # The same, as bits.


Cores = dict[int, list[_Core]]  # By their members, with the smaller and the shorter first.


class Placer:
    """Adds to a set the ladders that hold `words`, which are all among one graph's answers."""

    def __init__(
        self,
        graph: PuzzleGraph,
        options: PuzzleOptions,
        effort: Effort,
        chooser: Chooser,
        words: Words,
    ) -> None:
        self._graph, self._options, self._effort, self._chooser = graph, options, effort, chooser
        self._sieve = Sieve(graph, options, effort)
        self._chance = Chance(options.chosen_seed)
        self._words = self._chance.shuffled(words)
        usual_most = max(_LONGEST_LADDER, *(len(word) + 1 for word in words))
        self._most_steps = options.step_range[-1] if options.step_range else usual_most
        self._numbers = graph.numbered(self._words)
        self._is_unique = cache(lambda start, end: self._sieve.count(start, end) == 1)
        # A word's cost as an end. The seed breaks ties, and NumPy's stream for it never changes.
        random = np.random.RandomState(self._chance.pick(range(2**32)))
        self._end_costs = graph.costs + EVERYDAY * ~graph.good_ends + random.rand(len(graph.words))

    def place(self, number: int) -> None:
        """Stop at `number` ladders in the set. Odd words serve only where no others will."""
        self._in_judge = self._rows(self._graph.judge, self._graph.in_judge)
        for tier in dict.fromkeys(map(self._graph.tier, (EVERYDAY, ANY))):
            if self._left() and len(self._chooser.ladders) < number and not self._effort.is_spent:
                self._tier = tier
                self._in_tier = self._rows(tier, np.arange(len(self._graph.words)))
                self._place_cores(self._cores(), number)

    def _place_cores(self, cores: Cores, number: int) -> None:
        """Plan again until every core of the plan can be grown, and then take them."""
        can_grow = cache(lambda core: any(any(pool) for pool in self._pools(core)))
        failures: Counter[int] = Counter()
        while (room := number - len(self._chooser.ladders)) > 0:
            plan = self._plan(cores)[:room]
            failed = [core for core in plan if not can_grow(core)]
            is_last = not plan or self._effort.is_spent
            if is_last or not failed:
                taken = [core for core in plan if core in failed or self._take(core)]
                failed = [core for core in plan if core not in taken]
            if is_last:
                return
            for core in failed:
                cores[core.members].remove(core)
                failures.update(core.places)
            awkward = sum(1 << place for place, n in failures.items() if n >= _MOST_FAILURES)
            cores = {
                members: its
                for members, its in cores.items()
                if its and (members.bit_count() == 1 or not members & awkward)
            }

    def _rows(self, graph: WordGraph, numbers: Numbers) -> NDArray[np.int16]:
        """The steps from each word of the list to the answers' words, given their `numbers`."""
        table = graph.steps(numbers[self._numbers], numbers, self._most_steps, self._effort)
        return table.T.astype(np.int16, order="C")

    def _left(self) -> int:
        """The words that are on no ladder yet, as bits."""
        placed = self._chooser.placed
        return sum(1 << place for place, word in enumerate(self._words) if word not in placed)

    def _plan(self, cores: Cores) -> list[_Core]:
        """The fewest cores, and of those the shortest, which leave more room for good ends."""
        left = self._left()
        cover = fewest_covering(cores, left, self._effort)
        coverable = reduce(or_, cover, 0) & left
        for steps in range(max((cores[members][0].steps for members in cover), default=0))[::-1]:
            short = (members for members, its in cores.items() if its[0].steps <= steps)
            other = fewest_covering(short, left, self._effort)
            if len(other) > len(cover) or reduce(or_, other, 0) & left != coverable:
                break
            cover = other
        return [cores[members][0] for members in sorted(cover, key=int.bit_count, reverse=True)]

    def _cores(self) -> Cores:
        apart, left = self._in_tier[:, self._numbers].tolist(), self._left()
        is_linked = self._tier.is_linked[self._numbers]
        places = [p for p in range(len(self._words)) if left >> p & 1 and is_linked[p]]
        nearest = {p: sorted(places, key=apart[p].__getitem__)[1 : _NEAREST + 1] for p in places}
        found: list[_Core] = []
        for first in places:
            level = [_Core(0, (first,), 1 << first)]
            while level:
                found += level
                longer = [
                    _Core(steps, (*core.places, place), core.members | 1 << place)
                    for core in level
                    for place in nearest[core.places[-1]]
                    if not core.members >> place & 1
                    and (steps := core.steps + apart[core.places[-1]][place]) <= self._most_steps
                    and self._may_be_part(first, place, steps)
                ]
                shortest = {(it.members, it.places[-1]): it for it in sorted(longer, reverse=True)}
                level = sorted(shortest.values())[: _CORES_OF_A_SIZE // len(places)]
        cores: Cores = {}
        for core in sorted(found, key=lambda core: (len(core.places), core.steps)):
            # A fair ladder's two directions stand or fall together.
            if core.places[0] <= core.places[-1]:
                cores.setdefault(core.members, []).append(core)
        return cores

    def _may_be_part(self, first: int, last: int, steps: int) -> bool:
        """Every part of a fair ladder is fair, and every part of a unique one is unique."""
        start, end = self._numbers[first], self._numbers[last]
        is_fair = steps == self._in_judge[first, end]
        return is_fair and (not self._options.unique or self._is_unique(start, end))

    def _take(self, core: _Core) -> bool:
        """Add the best ladder around a core, unless the set has its words. Say if it has them."""
        if not core.members & self._left():
            return True
        number = len(self._chooser.ladders) + 1
        for pool in self._pools(core):
            self._chooser.choose(map(self._ranked, pool), number, _POOL)
            if len(self._chooser.ladders) == number:
                return True
        return False

    def _pools(self, core: _Core) -> Iterator[Iterator[Words]]:
        """Yield the ladders around a core in groups, those nearest to the usual steps first."""
        middle = self._joined([self._words[place] for place in core.places])
        if middle is None:
            return
        options = self._options
        # With a step to spare at each end, none of the core's words need be printed.
        usual = max(options.usual_steps(len(middle[0])), len(middle) + 1)
        least = max(len(middle) - 1, min(options.step_range or [3 if options.shuffle else 2]))
        sizes = sorted(range(least, self._most_steps + 1), key=lambda n: abs(n - usual))
        first, last = core.places[0], core.places[-1]
        starts, ends = self._ends_beyond(first, last, core), self._ends_beyond(last, first, core)
        lengths = np.add.outer(self._in_tier[last, ends], self._in_tier[first, starts]) + core.steps
        lengths[~self._sieve.may_pass(starts, ends, lengths)] = 0
        for steps in sizes:
            line, column = np.nonzero(lengths == steps)
            yield self._fair_ladders(middle, steps, starts[column], ends[line])

    def _ranked(self, chain: Words) -> RankedChain:
        """A word of the list teaches more on a rung to fill in than printed at an end."""
        ladder = ranked(self._graph, self._options, chain)
        shown = (chain[0] in self._words) + (chain[-1] in self._words)
        return ladder._replace(cost=ladder.cost + UNINFLECTED * shown)

    def _joined(self, stops: Sequence[str]) -> Words | None:
        chain: Words = (stops[0],)
        for start, end in pairwise(stops):
            leg = self._tier.best(start, end, [*chain, *stops])
            if leg is None:
                return None
            chain += leg[1:]
        return chain

    def _ends_beyond(self, near: int, far: int, core: _Core) -> Numbers:
        """The best words past one end of a core from which the way to its other end is fair."""
        steps = self._in_tier[near]
        is_fair = self._in_judge[far] == steps + core.steps
        words = np.flatnonzero(is_fair & (steps <= self._most_steps - core.steps))
        words = words[np.argsort(self._end_costs[words])]
        levels = [words[steps[words] == n][:_ENDS_AT_A_DISTANCE] for n in np.unique(steps[words])]
        self._effort.spend(200 + len(words) // 4)
        return np.concatenate(levels)

    def _fair_ladders(
        self, middle: Words, steps: int, starts: Numbers, ends: Numbers
    ) -> Iterator[Words]:
        """Yield the fair ones among the best of these pairs, each joined through `middle`."""
        best = np.argsort(self._end_costs[starts] + self._end_costs[ends])[:_PAIRS_TRIED]
        for a, b in zip(starts[best].tolist(), ends[best].tolist(), strict=True):
            start, end = self._graph.words[a], self._graph.words[b]
            if self._chooser.is_open(start, end) and self._sieve.passes(a, b, steps):
                head, tail = self._tier.best(start, middle[0]), self._tier.best(middle[-1], end)
                if head and tail:
                    yield head[:-1] + middle + tail[1:]
