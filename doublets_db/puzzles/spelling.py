"""Placing the words of a spelling list on as few ladders as will hold them.

A core is a sequence of those words that lie near enough together for one ladder. The fewest
cores that cover the list are chosen, and each is then grown at its ends into a whole ladder.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from itertools import pairwise, product
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublets_db.chance import Chance
from doublets_db.ladders.distances import Numbers
from doublets_db.puzzles.choosing import Chooser, Ladder, ranked
from doublets_db.puzzles.covering import fewest_covering
from doublets_db.puzzles.fair_pairs import FairPairs, Scope
from doublets_db.puzzles.graphs import Mask, PuzzleGraph, WordGraph
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.orders import has_one_order
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.vocabulary import ANY, EVERYDAY, UNINFLECTED

_LONGEST_LADDER = 8  # Steps, unless the options gives them or its words are long.
_CORES_OF_A_SIZE = 4000
_NEAREST = 24  # Words that may follow each word in a core.
_POOL = 200


class _Core(NamedTuple):
    steps: int
    places: tuple[int, ...]  # In the list.
    members: int  # The same, as bits.


class Placer:
    """Adds to a set the ladders that hold `words`, which are all in one graph's answers."""

    def __init__(
        self,
        graph: PuzzleGraph,
        options: PuzzleOptions,
        fair: FairPairs,
        chooser: Chooser,
        words: Words,
    ) -> None:
        self._graph, self._options, self._fair, self._chooser = graph, options, fair, chooser
        self._chance = Chance(options.chosen_seed)
        self._words = self._chance.shuffled(words)
        self._most_steps = options.steps or max(_LONGEST_LADDER, *(len(w) + 1 for w in words))
        self._numbers = graph.judge.graph.numbered(self._words)
        self._in_judge = self._rows(graph.judge)

    def place(self, number: int) -> None:
        """Stop at `number` ladders in the set. Odd words serve only where no others will."""
        for cost in (EVERYDAY, ANY):
            self._tier = self._graph.tier(cost)
            self._in_tier = np.full_like(self._in_judge, self._most_steps + 1)
            self._in_tier[:, self._tier.in_judge] = self._rows(self._tier)
            cores = self._cores() if self._left() else {}
            while len(self._chooser.ladders) < number and (plan := self._plan(cores)):
                for core in plan[: number - len(self._chooser.ladders)]:
                    if core.members & self._left() and not self._take(core):
                        cores[core.members].remove(core)
                        break

    def _rows(self, graph: WordGraph) -> NDArray[np.int16]:
        """From each word. What lies beyond the longest ladder is one step beyond it."""
        rows = np.full((len(self._words), len(graph.graph.words)), self._most_steps + 1, np.int16)
        present = [place for place, word in enumerate(self._words) if word in graph.graph.numbers]
        for block in graph.distances.blocks(present):
            sources = graph.graph.numbered(self._words[place] for place in block)
            found = graph.distances.rows(sources, self._most_steps)
            rows[block] = np.minimum(found, self._most_steps + 1)
        return rows

    def _left(self) -> int:
        placed = {word for ladder in self._chooser.ladders for word in ladder.chain}
        return sum(1 << place for place, word in enumerate(self._words) if word not in placed)

    def _plan(self, cores: dict[int, list[_Core]]) -> list[_Core]:
        """The fewest cores, and of those the shortest, which leave more room for good ends."""
        left = self._left()
        cover = fewest_covering((members for members in cores if cores[members]), left)
        coverable = reduce(or_, cover, 0) & left
        for steps in range(max((cores[members][0].steps for members in cover), default=0))[::-1]:
            short = (members for members, its in cores.items() if its and its[0].steps <= steps)
            other = fewest_covering(short, left)
            if len(other) > len(cover) or reduce(or_, other, 0) & left != coverable:
                break
            cover = other
        return [cores[members][0] for members in sorted(cover, key=int.bit_count, reverse=True)]

    def _cores(self) -> dict[int, list[_Core]]:
        """By their members, with the smaller and the shorter first."""
        apart, fewest = (
            rows[:, self._numbers].tolist() for rows in (self._in_tier, self._in_judge)
        )
        left = self._left()
        places = [p for p in range(len(self._words)) if left >> p & 1 and apart[p][p] == 0]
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
                    # Every part of a fair ladder is fair.
                    and (self._options.allows_detours or steps == fewest[first][place])
                ]
                shortest = {(it.members, it.places[-1]): it for it in sorted(longer, reverse=True)}
                level = sorted(shortest.values())[: _CORES_OF_A_SIZE // len(places)]
        cores: dict[int, list[_Core]] = {}
        for core in sorted(found, key=lambda core: (len(core.places), core.steps)):
            cores.setdefault(core.members, []).append(core)
        return cores

    def _take(self, core: _Core) -> bool:
        """Grow a core into a ladder of as near to the usual steps as it can have."""
        middle = self._joined([self._words[place] for place in core.places])
        if middle is None:
            return False
        options, chooser = self._options, self._chooser
        # With a step to spare at each end, none of the core's words need be printed.
        usual = max(options.usual_steps(len(middle[0])), len(middle) + 1)
        least = max(len(middle) - 1, options.steps or (3 if options.style == "shuffle" else 2))
        sizes = sorted(range(least, self._most_steps + 1), key=lambda n: abs(n - usual))
        ways: list[Callable[[_Core, Words, int], Iterator[Words]]] = [self._fair_ladders]
        if options.allows_detours:
            ways = [self._any_ladders, partial(self._any_ladders, is_taut=False)]
        for grow, steps in product(ways, sizes):
            ladders = (self._ranked(chain) for chain in grow(core, middle, steps))
            if any(chooser.choose(ladders, len(chooser.ladders) + 1, _POOL)):
                return True
        return False

    def _ranked(self, chain: Words) -> Ladder:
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

    def _fair_ladders(self, core: _Core, middle: Words, steps: int) -> Iterator[Words]:
        first, last = core.places[0], core.places[-1]
        before, after = self._in_tier[first], self._in_tier[last]
        spare = steps - core.steps
        starts = (before <= spare) & (self._in_judge[last] == before + core.steps)
        ends = (after <= spare) & (self._in_judge[first] == after + core.steps)

        def is_around_core(start: Numbers, end: Numbers) -> Mask:
            return np.asarray(before[start] + after[end] == spare)

        for _, start, end in self._fair.best_first(Scope(steps, starts, ends, is_around_core)):
            head, tail = self._tier.best(start, middle[0]), self._tier.best(middle[-1], end)
            if head and tail and self._chooser.is_open(start, end):
                yield head[:-1] + middle + tail[1:]

    def _any_ladders(
        self, core: _Core, middle: Words, steps: int, is_taut: bool = True
    ) -> Iterator[Words]:
        """Random walks outwards. If taut, no step can be skipped, which would make it dull.

        In a family such as light, night and sight, every step can.
        """
        options, ratings = self._options, self._graph.ratings
        for _ in range(_POOL if len(middle) <= steps else 1):
            chain = middle
            for _ in range(steps + 1 - len(middle)):
                chain = self._chance.pick([chain, chain[::-1]])
                behind = chain[:-1] if is_taut else ()
                taken = {*chain, *(w for word in behind for w in self._tier.neighbors(word))}
                if onward := [w for w in self._tier.neighbors(chain[-1]) if w not in taken]:
                    two = self._chance.pick(onward), self._chance.pick(onward)
                    chain += (min(two, key=lambda word: ratings[word].cost),)
            if len(chain) > steps and (
                options.style != "shuffle" or has_one_order(chain, options.allowed_moves)
            ):
                yield chain
