"""The table of strategies, and what each makes of the options."""

from collections.abc import Callable
from dataclasses import replace

from doublets_db.advice import Remedy, together
from doublets_db.errors import InputError
from doublets_db.ladders import managers
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain_sets import SearchResult
from doublets_db.ladders.constraints import meet_constraints
from doublets_db.ladders.doublets import Doublets
from doublets_db.ladders.links import Links
from doublets_db.ladders.moves import Moves
from doublets_db.ladders.objectives import CommonestWords, FewestSteps
from doublets_db.ladders.options import DEFAULT_LIMIT, Options, StrategyChoice
from doublets_db.wording import listed, quoted


class ManagedSearch:
    """The teaching algorithm, with one kind of manager."""

    refuses = ("count", "all", "limit", "prefer", "via", "steps")
    limitation = "gives just the first chain that it comes to"

    def __init__(self, make_manager: Callable[[str, Moves], managers.ChainManager]) -> None:
        self.make_manager = make_manager

    def can_explode(self, options: Options) -> bool:
        return True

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
    limitation = "never revisits a word"

    def can_explode(self, options: Options) -> bool:
        # The other searches reach each word at most once, so they need never give up.
        return bool(options.via) or options.steps is not None

    def search(
        self, links: Links, start: str, end: str, options: Options, budget: Budget
    ) -> SearchResult:
        graph = links.graph(len(start))
        stops, avoid = graph.numbered([start, *options.via, end]), graph.numbered(options.avoid)
        objective = CommonestWords(graph, budget) if options.prefer else FewestSteps(graph, budget)
        if self.can_explode(options):
            return meet_constraints(graph, stops, avoid, objective, options)
        if options.wants_every_chain:
            chains = objective.optimal(stops[0], stops[1], avoid)
            return SearchResult() if chains is None else SearchResult(next(iter(chains)), chains)
        return SearchResult(objective.best(stops[0], stops[1], avoid))


STRATEGIES: dict[str, BestSearch | ManagedSearch] = {
    "shortest": BestSearch(),
    "queue": ManagedSearch(lambda end, moves: managers.QueueChainManager()),
    "stack": ManagedSearch(lambda end, moves: managers.StackChainManager()),
    "priority": ManagedSearch(
        lambda end, moves: managers.PriorityQueueChainManager(end, moves.estimate)
    ),
}


def checked_strategy(chosen: StrategyChoice) -> StrategyChoice:
    """Return a built-in strategy's name in lower case, or a user's own manager."""
    if isinstance(chosen, str):
        if (name := chosen.lower()) in STRATEGIES:
            return name
        cause = f"{quoted(name)} is not a strategy. Choose from {listed(STRATEGIES)}."
    elif not managers.is_manager(chosen):
        cause = "A strategy is a name, or a subclass of ChainManager."
    elif chosen.__name__.lower() in STRATEGIES:
        cause = f"{chosen.__name__} is a built-in strategy's name. Rename the class."
    else:
        return chosen
    raise InputError(cause, "strategy")


def strategy_for(options: Options) -> BestSearch | ManagedSearch:
    if isinstance(chosen := options.strategy, str):
        return STRATEGIES[chosen]
    from doublets_db.ladders.own_managers import CheckedManager

    return ManagedSearch(lambda end, moves: CheckedManager(chosen, end))


def strategies_that_take(options: Options) -> list[str]:
    return [name for name, strategy in STRATEGIES.items() if not options.given(strategy.refuses)]


def with_defaults(options: Options) -> Options:
    """Fill in the budget and the limit, or refuse options that mean nothing together."""
    strategy = strategy_for(options)
    if refused := options.given(strategy.refuses):
        raise InputError(
            f"The {options.strategy_name} strategy {strategy.limitation}.",
            refused[0],
            together(Remedy.drop(name) for name in refused),
            *(Remedy("strategy", name) for name in strategies_that_take(options)[:1]),
        )
    if options.limit is not None and not options.all:
        list_all = Remedy("all", True, lead="To list them,")
        raise InputError("A limit caps the chains that are listed.", "limit", list_all)
    if options.all and options.limit is None:
        options = replace(options, limit=DEFAULT_LIMIT)
    if strategy.can_explode(options) and options.budget is None:
        options = replace(options, budget=options.default_budget)
    return options
