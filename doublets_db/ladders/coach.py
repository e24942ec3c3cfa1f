"""Par, and the hints and reviews that go by it.

The *best chain* between two words has, between its ends, the fewest rude words, then the fewest
rare words, and then the fewest steps. Ties go to the least total rarity, and then the alphabet.
*Par* is its number of steps, and a hint is its next word. The rest of a best chain is itself a
best chain, so a player who follows the hints always meets par.
"""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from threading import local
from typing import NamedTuple

from doublets_db.kernels.tolls import EVERYDAY, RARE, RUDE, TollSearcher
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.links import Links

MOST_EVERYDAY_RARITY = 8  # In the built-in lists, these are the words of english-50.

_CHAINS_KEPT = 1024  # A check asks for the same chain for par, to show it, and to review by it.


class ReviewedStep(NamedTuple):
    word: str
    steps_left: int | None  # None at a dead end.
    better: str | None  # The word that a hint would have given, if the step got no nearer.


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
        best = self._open_best(words[0], end)
        rude = self._searches(self._links.graph(len(end))).rude
        left = _steps_left(best, words)
        steps = []
        for place, word in enumerate(words[1:], 1):
            better = None
            if left and word == best[1]:
                best, left = best[1:], left - 1
            else:
                before, left_before = best, left
                best = self._find(word, end, words[:place])
                left = _steps_left(best, words[place:])
                if left_before and (left is None or left >= left_before):
                    is_kept_back = before[1] in rude and before[1] != end
                    better = None if is_kept_back else before[1]
            steps.append(ReviewedStep(word, left, better))
        return steps

    def _find(self, start: str, end: str, used: Collection[str] = ()) -> tuple[str, ...]:
        """Search among everyday words, which is quick, and only then among all."""
        graph = self._links.graph(len(start))
        first, last = graph.numbers.get(start), graph.numbers.get(end)
        if first is None or last is None:
            return ()
        searches, avoid = self._searches(graph), graph.numbered(used) if used else []
        found = searches.common.best_chain(first, last, avoid)
        if found and not searches.rude.isdisjoint(found[1:-1]):
            found = searches.common.best_chain(first, last, [*avoid, *graph.rude])
        return found or graph.spelled(searches.with_tolls.cheapest_chain(first, last, avoid))


def _steps_left(best: Sequence[str], played: Sequence[str]) -> int | None:
    if not best:
        return None
    return min(len(best), len(played)) - 1 if played[-1] == best[-1] else len(best) - 1


class _Searches(local):
    """One graph's searches: without its rare words, and with tolls. Each thread has its own."""

    def __init__(self, graph: Graph) -> None:
        is_common = bytes(rarity <= MOST_EVERYDAY_RARITY for rarity in graph.rarity)
        kinds = bytearray(EVERYDAY if each else RARE for each in is_common)
        for word in graph.rude:
            kinds[word] = RUDE
        self.rude = frozenset(graph.spelled(graph.rude))
        self.common = graph.scratch_among(is_common).searcher
        self.with_tolls = TollSearcher(graph.offsets, graph.targets, bytes(kinds), graph.rarity)
