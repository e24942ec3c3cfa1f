"""The table of strategies, and what each makes of the options."""

from collections.abc import Callable
from dataclasses import replace
from heapq import nsmallest
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.ladders.backtracking import Backtracker
from doublets_db.ladders.budget import DEFAULT_BUDGET, Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.chain_sets import ChainList, ChainSet, Path
from doublets_db.ladders.doublets import Doublets
from doublets_db.ladders.links import Links
from doublets_db.ladders.managers import (
    ChainManager,
    PriorityQueueChainManager,
    QueueChainManager,
    StackChainManager,
)
from doublets_db.ladders.moves import Moves
from doublets_db.ladders.objectives import CommonestWords, FewestSteps, Objective
from doublets_db.ladders.options import DEFAULT_LIMIT, Options
from doublets_db.ladders.via import best_through
from doublets_db.wording import listed, quoted


class SearchResult(NamedTuple):
    chain: Chain | None = None
    chains: ChainSet | None = None  # Only where every chain was wanted.


class ManagedSearch:
    """The teaching algorithm, with one kind of manager."""

    refuses = ("count", "all", "prefer", "via", "steps")

    def __init__(self, make_manager: Callable[[str, Moves], ChainManager]) -> None:
        self.make_manager = make_manager

    def default_budget(self, options: Options) -> int | None:
        return DEFAULT_BUDGET

    def search(
        self, links: Links, start: str, end: str, options: Options, budget: Budget
    ) -> SearchResult:
        manager = self.make_manager(end, links.moves)
        try:
            chain = Doublets(links).get_chain(
                start,
                end,
                manager,
                revisit=options.revisit,
                avoid=options.avoid,
                budget=budget.left,
            )
        finally:
            budget.observe(manager.num_nexts, manager.max_size)
        return SearchResult(chain)


class BestSearch:
    """The best chain under any options, and on request all that are as good."""

    refuses = ("revisit",)

    def default_budget(self, options: Options) -> int | None:
        # The other searches reach each word at most once, so they need never give up.
        return DEFAULT_BUDGET if options.via or options.steps is not None else None

    def search(
        self, links: Links, start: str, end: str, options: Options, budget: Budget
    ) -> SearchResult:
        graph = links.graph(len(start))
        stops, avoid = graph.numbered([start, *options.via, end]), graph.numbered(options.avoid)
        objective = (CommonestWords if options.prefer else FewestSteps)(graph, budget)
        if options.via or options.steps is not None:
            return _search_hard(Backtracker(graph, stops, avoid, budget), objective, options)
        if options.wants_every_chain:
            chains = objective.optimal(stops[0], stops[1], avoid)
            return SearchResult() if chains is None else SearchResult(next(iter(chains)), chains)
        path = objective.best(stops[0], stops[1], avoid)
        return SearchResult() if path is None else SearchResult(Chain(graph.spelled(path)))


def _search_hard(backtracker: Backtracker, objective: Objective, options: Options) -> SearchResult:
    graph, steps, cost = backtracker.graph, options.steps, None
    if steps is None:
        best = best_through(backtracker.stops, backtracker.closed, objective)
    else:
        best = next(backtracker.paths(steps, common_first=True), None)
    if best is None:
        return SearchResult()
    if not options.prefer:
        steps = len(best) - 1
    else:
        if steps is not None:
            ceilings = range(len(best), objective.rank(best)[0] + 1)
            best = next(path for ceiling in ceilings for path in backtracker.paths(steps, ceiling))
        cost = objective.rank(best)[0]
    if not options.wants_every_chain:
        return SearchResult(Chain(graph.spelled(best)))

    count = 0

    def rank_and_count(path: Path) -> tuple[int, int, Path]:
        nonlocal count
        count += 1
        return objective.rank(path)

    kept = nsmallest(
        options.limit or DEFAULT_LIMIT, backtracker.paths(steps, cost), key=rank_and_count
    )
    chains = [Chain(graph.spelled(path)) for path in kept]
    return SearchResult(chains[0], ChainList(chains, count))


STRATEGIES: dict[str, BestSearch | ManagedSearch] = {
    "shortest": BestSearch(),
    "queue": ManagedSearch(lambda end, moves: QueueChainManager()),
    "stack": ManagedSearch(lambda end, moves: StackChainManager()),
    "priority": ManagedSearch(lambda end, moves: PriorityQueueChainManager(end, moves.estimate)),
}


def settled(options: Options) -> Options:
    """The options with their defaults filled in, if they mean something together."""
    if options.strategy not in STRATEGIES:
        raise InputError(
            f"{quoted(options.strategy)} is not a strategy. Choose from {listed(STRATEGIES)}.",
            "strategy",
        )
    strategy = STRATEGIES[options.strategy]
    for name in strategy.refuses:
        value = getattr(options, name)
        if value is not None and value is not False and value != ():
            able = listed((key for key, s in STRATEGIES.items() if name not in s.refuses), "or")
            raise InputError(
                f"--{name} has no meaning for the {options.strategy} strategy."
                f" Use --strategy {able}.",
                name,
            )
    if options.prefer not in (None, "common"):
        raise InputError('The only preference is "common".', "prefer")
    if options.limit is not None and not options.all:
        raise InputError("--limit caps the chains that --all lists. Add --all.", "limit")
    for name, least in (("budget", 1), ("limit", 1), ("steps", 0)):
        if getattr(options, name) is not None and getattr(options, name) < least:
            raise InputError(f"--{name} must be at least {least}.", name)
    return replace(
        options,
        budget=options.budget or strategy.default_budget(options),
        limit=options.limit or (DEFAULT_LIMIT if options.all else None),
        moves=Moves(options.moves).names,
    )
