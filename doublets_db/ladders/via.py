"""Carroll's "set links": the best chain through given words, in order, with no word twice.

Each leg is solved alone. If two legs share a word, one of them must do without it, so both
possibilities are queued. A ban never improves a leg, so the first possibility to leave the queue
with no shared word is the best chain of all.
"""

from collections.abc import Collection, Sequence
from heapq import heappop, heappush
from itertools import pairwise

from doublets_db.ladders.chain_sets import Path
from doublets_db.ladders.objectives import Objective

Bans = frozenset[tuple[int, int]]  # Pairs of a leg and a word that it may not use.


def best_through(stops: Sequence[int], avoid: Collection[int], objective: Objective) -> Path | None:
    ends = list(pairwise(stops))

    def solve(leg: int, bans: Bans) -> Path:
        banned = [word for banned_leg, word in bans if banned_leg == leg]
        return objective.leg(*ends[leg], [*avoid, *stops, *banned]) or ()

    def offer(legs: list[Path], bans: Bans) -> None:
        if all(legs):
            whole = (stops[0], *(word for leg in legs for word in leg[1:]))
            objective.budget.spend(2 + (len(whole) + len(bans)) // 10)  # In Python's time.
            heappush(heap, (objective.rank(whole), len(tried), legs, bans))

    heap: list[tuple[tuple[int, int, Path], int, list[Path], Bans]] = []
    tried: set[Bans] = set()
    offer([solve(leg, frozenset()) for leg in range(len(ends))], frozenset())
    while heap:
        (_, _, whole), _, legs, bans = heappop(heap)
        clash = _first_clash(legs)
        if not clash:
            return whole
        for leg, word in clash:
            more = bans | {(leg, word)}
            if more not in tried:
                tried.add(more)
                offer([*legs[:leg], solve(leg, more), *legs[leg + 1 :]], more)
    return None


def _first_clash(legs: list[Path]) -> list[tuple[int, int]]:
    """The two bans that could settle the first word that two legs share."""
    leg_of: dict[int, int] = {}
    for leg, path in enumerate(legs):
        for word in path[1:-1]:
            if leg_of.setdefault(word, leg) != leg:
                return [(leg_of[word], word), (leg, word)]
    return []
