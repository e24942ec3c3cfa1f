"""Choosing the answer for two ends that are already known."""

from collections.abc import Iterator
from itertools import islice

from doublets_db.puzzles.answer_words import ANY, CLUED, EVERYDAY, FOR_CHILDREN
from doublets_db.puzzles.choosing import RankedChain, ranked
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.graphs import PuzzleGraph, WordGraph
from doublets_db.puzzles.measuring import measure
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Words

_LONGEST_DETOUR = 3  # Steps that a clued ladder may add, so as to keep to better words.
_NICEST_STEPS = 5
_MOST_TRIES, _TRIES_WHEN_SPENT = 10_000, 200


def join(
    graph: PuzzleGraph, start: str, end: str, steps: range | None, effort: Effort
) -> Words | None:
    """Return the shortest chain in the answers' words, or if that is too short, a longer one."""
    shortest = graph.tier().best(start, end)
    if shortest is None or steps is None or len(shortest) - 1 in steps:
        return shortest
    tiers = dict.fromkeys(graph.tier(cost) for cost in (CLUED, EVERYDAY, ANY))
    for may_skip in (False, True):
        for tier in tiers:
            if chain := _roundabout(tier, start, end, steps.start, may_skip, effort):
                return chain
    return None


def join_related(
    graph: PuzzleGraph, options: PuzzleOptions, start: str, end: str, prompt: str | None
) -> RankedChain | None:
    """Return the ladder for two ends that belong together, if it is one that was asked for."""
    chain = _by_best_words(graph, start, end, options)
    least_blanks = 2 if options.shuffle or (options.ramp and not options.steps) else 1
    if chain is None or len(chain) - 2 < least_blanks:
        return None
    grade, fewest, count = measure(graph, chain, options.allowed_moves)
    if not options.accepts(grade, count):
        return None
    if fewest < len(chain) - 1 and not options.allows_detours:
        return None
    cost = ranked(graph, options, chain, prompt).cost
    # Short ladders have fewer words to pay for, but are no better.
    cost += (10 if options.theme else 2) * abs(len(chain) - 1 - _NICEST_STEPS)
    return RankedChain(cost, chain, prompt, grade)


def _by_best_words(
    graph: PuzzleGraph, start: str, end: str, options: PuzzleOptions
) -> Words | None:
    """Return the shortest chain, or if the options allow, a longer one in words with clues."""
    costs = (FOR_CHILDREN, CLUED, EVERYDAY, ANY) if options.allows_detours else (ANY,)
    chains = [chain for cost in costs if (chain := graph.tier(cost).best(start, end))]
    chains = [chain for chain in chains if options.allows_steps(len(chain) - 1)]
    return next((it for it in chains if len(it) <= len(chains[-1]) + _LONGEST_DETOUR), None)


def _roundabout(
    tier: WordGraph, start: str, end: str, steps: int, may_skip: bool, effort: Effort
) -> Words | None:
    """Search depth first, cheapest word first, and never too far from the end to arrive in time.

    Unless `may_skip`, no word is a step from an earlier one but the last.
    """
    graph = tier.graph
    to_end = tier.distances.rows([graph.numbers[end]], steps)[0].tolist()

    def beginnings(path: list[int], passed: set[int]) -> Iterator[list[int]]:
        effort.spend(10)
        yield path
        onward = [word for word in graph.neighbors(path[-1]) if word not in passed]
        for word in sorted(onward, key=graph.rarity.__getitem__):
            if to_end[word] <= steps - len(path) and (to_end[word] or len(path) == steps):
                yield from beginnings([*path, word], passed.union([word] if may_skip else onward))

    tries = _TRIES_WHEN_SPENT if effort.is_spent else _MOST_TRIES
    first = graph.numbers[start]
    paths = islice(beginnings([first], {first, *graph.numbered(tier.open_ends - {end})}), tries)
    return next((graph.spelled(path) for path in paths if len(path) > steps), None)
