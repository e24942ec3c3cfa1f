"""Choosing the answer for two ends that are already known."""

from collections.abc import Iterator
from itertools import islice

from doublets_db.puzzles.graphs import PuzzleGraph, Tier
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.vocabulary import ANY, CLUED, EVERYDAY, FOR_CHILDREN

_LONGEST_DETOUR = 3  # Steps that a clued ladder may add, so as to keep to better words.
_MOST_TRIES = 20_000


def join(graph: PuzzleGraph, start: str, end: str, options: PuzzleOptions) -> Words | None:
    """Return the best chain in the answers' words, whether or not the judge has a shortcut."""
    costs = (FOR_CHILDREN, CLUED, EVERYDAY, ANY) if options.allows_detours else (ANY,)
    chains = [chain for cost in costs if (chain := graph.tier(cost).best(start, end))]
    if options.steps:
        chains = [chain for chain in chains if len(chain) == options.steps + 1]
    return next((it for it in chains if len(it) <= len(chains[-1]) + _LONGEST_DETOUR), None)


def join_in_steps(graph: PuzzleGraph, start: str, end: str, steps: int) -> Words | None:
    """Return a chain of more steps than the fewest, if possible with no rung to be skipped."""
    tiers = dict.fromkeys(graph.tier(cost) for cost in (CLUED, EVERYDAY, ANY))
    for may_skip in (False, True):
        for tier in tiers:
            if chain := _roundabout(tier, start, end, steps, may_skip):
                return chain
    return None


def _roundabout(tier: Tier, start: str, end: str, steps: int, may_skip: bool) -> Words | None:
    """Search depth first, cheapest word first, and never too far from the end to arrive in time."""
    graph = tier.graph
    if start not in graph.numbers or end not in graph.numbers:
        return None
    to_end = tier.distances.rows([graph.numbers[end]], steps)[0].tolist()

    def beginnings(path: list[int], passed: set[int]) -> Iterator[list[int]]:
        yield path
        onward = [word for word in graph.neighbors(path[-1]) if word not in passed]
        for word in sorted(onward, key=graph.rarity.__getitem__):
            if to_end[word] <= steps - len(path) and (to_end[word] or len(path) == steps):
                yield from beginnings([*path, word], passed.union([word] if may_skip else onward))

    paths = islice(beginnings([graph.numbers[start]], {graph.numbers[start]}), _MOST_TRIES)
    return next((graph.spelled(path) for path in paths if len(path) > steps), None)
