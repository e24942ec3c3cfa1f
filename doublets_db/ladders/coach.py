"""Par, and the hints and reviews that go by it.

The *best chain* between two words has, between its ends, the fewest rude words, then the fewest
rare words, and then the fewest steps. Ties go to the least total rarity, and then the alphabet.
*Par* is its number of steps, and a hint is its next word. The rest of a best chain is itself a
best chain, so a player who follows the hints always meets par.
"""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache, partial
from itertools import repeat
from threading import local
from typing import NamedTuple

from doublets_db.kernels.tolls import EVERYDAY, RARE, RUDE, TollSearcher
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.links import Links

MOST_EVERYDAY_RARITY = 8  # In the built-in lists, these are the words of english-50.

_CHAINS_KEPT = 16  # A check asks for the same chain for par, to show it, and to review by it.


class ReviewedStep(NamedTuple):
    word: str
    steps_left: int | None  # None at a dead end.
    better: str | None  # The word that a hint would have given, if the step got no nearer.


# A batch reviews very many steps, and this is twice as quick as calling the class.
_new_step = partial(tuple.__new__, ReviewedStep)


class Coach:
    """Finds par and best chains in the judge's links. Keep one for as long as the links.

    >>> coach = Coach(Links.from_words({"cat": 0, "cot": 16, "dot": 0, "hat": 0, "hot": 0}))
    >>> coach.par("cat", "dot"), coach.best("cat", "dot"), coach.optimum("cat", "dot")
    (3, ('cat', 'hat', 'hot', 'dot'), (2, ('cat', 'cot', 'dot')))
    """

    def __init__(self, links: Links) -> None:
        self._links = links
        self._searches = cache(_Searches)
        self._open_best = lru_cache(_CHAINS_KEPT)(self._find)

    def par(self, start: str, end: str) -> int | None:
        """Return the steps that a player is asked to match, or None if there is no chain."""
        best = self._open_best(start, end)
        return len(best) - 1 if best else None

    def best(self, start: str, end: str, used: Collection[str] = ()) -> tuple[str, ...]:
        """Return the best chain that has none of the `used` words, or () if there is none."""
        return self._find(start, end, used) if used else self._open_best(start, end)

    def optimum(self, start: str, end: str) -> tuple[int | None, tuple[str, ...]]:
        """Return the fewest steps, and the shortest chain with no rude word if that beats par."""
        graph, best = self._links.graph(len(start)), self._open_best(start, end)
        if not best:
            return None, ()
        ends = graph.numbers[start], graph.numbers[end]
        shortcut = graph.best_chain(*ends) or ()
        fewest = len(shortcut) - 1
        if len(shortcut) < len(best) and not self._searches(graph).rude.isdisjoint(shortcut[1:-1]):
            shortcut = graph.best_chain(*ends, graph.rude) or ()
        return fewest, shortcut if len(shortcut) < len(best) else ()

    def review(self, words: Sequence[str], end: str) -> list[ReviewedStep]:
        """Return each step of a chain, which need not have reached the end.

        The steps left after a word are those of its best chain around the earlier words, or those
        that the player went on to take if they are fewer. A step should leave fewer than before.
        """
        rest, best = tuple(words), self._open_best(words[0], end)
        steps: list[ReviewedStep] = []
        left = _steps_left(best, rest)
        while len(rest) > 1 and rest != best:
            rest, better = rest[1:], None
            if left and rest[0] == best[1]:
                best, left = best[1:], left - 1
            else:
                before, left_before = best, left
                best = self._find(rest[0], end, words[: -len(rest)])
                left = _steps_left(best, rest)
                if left_before and (left is None or left >= left_before):
                    rude = self._searches(self._links.graph(len(end))).rude
                    better = None if before[1] in rude and before[1] != end else before[1]
            steps.append(_new_step((rest[0], left, better)))
        # From here on the player followed the best chain, and lost nothing.
        steps += map(_new_step, zip(rest[1:], reversed(range(len(rest) - 1)), repeat(None)))
        return steps

    def _find(self, start: str, end: str, used: Collection[str] = ()) -> tuple[str, ...]:
        """Search among everyday words, which is quick, and only then among all."""
        graph = self._links.graph(len(start))
        first, last = graph.numbers.get(start), graph.numbers.get(end)
        if first is None or last is None:
            return ()
        searches, avoid = self._searches(graph), graph.numbered(used) if used else []
        if first in graph.rude or last in graph.rude:  # A rude end has no edges in `everyday`.
            found = searches.common.best_chain(first, last, [*avoid, *graph.rude])
        else:
            found = searches.everyday.best_chain(first, last, avoid)
        return found or graph.spelled(searches.with_tolls.cheapest_chain(first, last, avoid))


def _steps_left(best: Sequence[str], played: Sequence[str]) -> int | None:
    if not best:
        return None
    return min(len(best), len(played)) - 1 if played[-1] == best[-1] else len(best) - 1


class _Searches(local):
    """One graph's searches. Each thread has its own.

    `common` has no rare word, `everyday` has no rude one either, and `with_tolls` has every word.
    """

    def __init__(self, graph: Graph) -> None:
        is_common = bytes(rarity <= MOST_EVERYDAY_RARITY for rarity in graph.rarity)
        kinds = bytearray(EVERYDAY if each else RARE for each in is_common)
        for word in graph.rude:
            kinds[word] = RUDE
        self.rude = frozenset(graph.spelled(graph.rude))
        self.common = graph.scratch_among(is_common).searcher
        self.everyday = graph.scratch_among(bytes(kind == EVERYDAY for kind in kinds)).searcher
        self.with_tolls = TollSearcher(graph.offsets, graph.targets, bytes(kinds), graph.rarity)
