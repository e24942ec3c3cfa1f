"""The best chain through given words or of given steps, and all that are as good."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from doublets_db.errors import GaveUpError
from doublets_db.ladders.backtracking import Backtracker
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.chain_sets import ChainList, Path, SearchResult
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.objectives import FewestSteps, Objective
from doublets_db.ladders.options import DEFAULT_LIMIT, Options
from doublets_db.ladders.via import best_through


def meet_constraints(
    graph: Graph,
    stops: Sequence[int],
    avoid: Collection[int],
    objective: Objective,
    options: Options,
) -> SearchResult:
    """Search under `via` or `steps`. If the budget runs out after a chain is found, it is kept."""
    backtracker = Backtracker(graph, stops, avoid, objective.budget)
    steps, cost = options.steps, None
    if steps is None:
        best = best_through(stops, backtracker.closed, objective)
    else:
        best = _with_steps(backtracker, steps)
    if best is None:
        return SearchResult()
    try:
        if not options.prefer:
            steps = len(best) - 1
        else:
            if steps is not None:
                # Try each cost in turn, from the least possible up to that of the chain in hand.
                ceilings = range(len(best), objective.rank(best)[0] + 1)
                best = next(path for most in ceilings if (path := backtracker.first(steps, most)))
            cost = objective.rank(best)[0]
        if not options.wants_every_chain:
            return SearchResult(Chain(graph.spelled(best)))
        limit = options.limit or DEFAULT_LIMIT
        paths, count = backtracker.best_few(steps, cost, objective.tie_weights, limit)
    except GaveUpError:
        return SearchResult(Chain(graph.spelled(best)), is_cut_short=True)
    chains = [Chain(graph.spelled(path)) for path in paths]
    return SearchResult(chains[0], ChainList(chains, count))


def _with_steps(backtracker: Backtracker, steps: int) -> Path | None:
    """Find a chain of exactly so many steps.

    Backtracking can't see that two legs want the same word, and may wander for long. So the
    shortest chain through the stops is sought first, with half the budget, and may settle it.
    """
    if len(backtracker.stops) > 2:
        budget, half = backtracker.budget, Budget(backtracker.budget.left // 2)
        try:
            objective = FewestSteps(backtracker.graph, half)
            shortest = best_through(backtracker.stops, backtracker.closed, objective)
            if shortest is None or len(shortest) - 1 > steps:
                return None
            if len(shortest) - 1 == steps:
                return shortest
        except GaveUpError:
            pass
        finally:
            budget.observe(half.candidates, half.max_size)
            budget.spend(half.limit - max(half.left, 0))
    return _any_with_steps(backtracker, steps)


def _any_with_steps(backtracker: Backtracker, steps: int) -> Path | None:
    """Common words are tried first, and a rude one is kept only if no other way is found."""
    graph, stops = backtracker.graph, backtracker.stops
    path = backtracker.first(steps, common_first=True)
    if path and not graph.rude.isdisjoint(set(path) - set(stops)):
        avoid, budget = backtracker.closed | graph.rude, Budget(backtracker.budget.left // 10)
        with suppress(GaveUpError):
            return Backtracker(graph, stops, avoid, budget).first(steps, common_first=True) or path
    return path
