"""The best chain through given words or of given steps, and all that are as good."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from doublets_db.errors import GaveUpError
from doublets_db.ladders.backtracking import Backtracker
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.chain_sets import ChainList, Path
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.objectives import Objective
from doublets_db.ladders.options import DEFAULT_LIMIT, Options
from doublets_db.ladders.via import best_through


def meet_demands(
    graph: Graph,
    stops: Sequence[int],
    avoid: Collection[int],
    objective: Objective,
    options: Options,
) -> tuple[Chain | None, ChainList | None, bool]:
    """A chain, all as good if they are wanted, and whether the budget ran out after the first."""
    backtracker = Backtracker(graph, stops, avoid, objective.budget)
    steps, cost = options.steps, None
    if steps is None:
        best = best_through(stops, backtracker.closed, objective)
    else:
        best = _any_of_length(backtracker, steps)
    if best is None:
        return None, None, False
    try:
        if not options.prefer:
            steps = len(best) - 1
        else:
            if steps is not None:
                ceilings = range(len(best), objective.rank(best)[0] + 1)
                best = next(path for most in ceilings if (path := backtracker.first(steps, most)))
            cost = objective.rank(best)[0]
        if not options.wants_every_chain:
            return Chain(graph.spelled(best)), None, False
        limit = options.limit or DEFAULT_LIMIT
        paths, count = backtracker.best_few(steps, cost, objective.tie_weights, limit)
    except GaveUpError:
        return Chain(graph.spelled(best)), None, True
    chains = [Chain(graph.spelled(path)) for path in paths]
    return chains[0], ChainList(chains, count), False


def _any_of_length(backtracker: Backtracker, steps: int) -> Path | None:
    """Common words are tried first, and a rude one is kept only if no other way is found."""
    graph, stops = backtracker.graph, backtracker.stops
    path = backtracker.first(steps, common_first=True)
    if path and not graph.rude.isdisjoint(set(path) - set(stops)):
        avoid, budget = backtracker.closed | graph.rude, Budget(backtracker.budget.left // 10)
        with suppress(GaveUpError):
            return Backtracker(graph, stops, avoid, budget).first(steps, common_first=True) or path
    return path
