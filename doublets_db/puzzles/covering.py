"""Covering a set with the fewest of some subsets."""

from collections.abc import Iterable
from functools import reduce
from math import ceil
from operator import or_

from doublets_db.puzzles.effort import Effort

_MOST_WORK = 30_000  # Subsets weighed, once there is an answer.


def fewest_covering(subsets: Iterable[int], wanted: int, effort: Effort) -> list[int]:
    """The fewest subsets that hold as much of `wanted` as any can. Sets are bit masks.

    The problem is NP-hard. This is branch and bound, whose first answer is the greedy one, and it
    settles for the best so far if the proof takes too long.

    >>> sorted(fewest_covering([0b011110, 0b111000, 0b000111], 0b111111, Effort(1000)))
    [7, 56]
    """
    useful = [subset for subset in dict.fromkeys(subsets) if subset & wanted]
    wanted &= reduce(or_, useful, 0)
    members = [1 << place for place in range(wanted.bit_length()) if wanted >> place & 1]
    holding = {member: [subset for subset in useful if subset & member] for member in members}
    members.sort(key=lambda member: len(holding[member]))
    largest = max(((subset & wanted).bit_count() for subset in useful), default=1)
    best: list[int] | None = None
    work = 0

    def extend(chosen: list[int], left: int) -> None:
        nonlocal best, work
        at_least = len(chosen) + ceil(left.bit_count() / largest)
        if best is not None and (at_least >= len(best) or work > _MOST_WORK):
            return
        if not left:
            best = chosen
            return
        choices = holding[next(member for member in members if member & left)]
        if best is not None:
            work += 10 + len(choices)
        by_gain = {subset & left: subset for subset in reversed(choices)}
        for gain in sorted(by_gain, key=int.bit_count, reverse=True):
            extend([*chosen, by_gain[gain]], left & ~gain)

    extend([], wanted)
    effort.spend(work // 2 + len(useful) * (len(members) + 10) // 15)
    return best or []
