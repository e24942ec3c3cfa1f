from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from doublets_db.api.given_words import GivenWords, given_words
from doublets_db.api.solving import solver as solving
from doublets_db.api.solving.solver import Solution, Solver
from doublets_db.api.subject import Subject
from doublets_db.errors import DatabaseError, InputError, NotRecordedError
from doublets_db.ladders.budget import DEFAULT_BUDGET
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import StrategyChoice, with_strategy

if TYPE_CHECKING:
    from doublets_db.api.solving.batches import Batch, GivenPairs
    from doublets_db.api.solving.comparing import Comparison


class SearchKeywords(TypedDict, total=False):
    """Those of `solve` that say how to search."""

    word_list: str | None
    strategy: StrategyChoice
    revisit: bool
    budget: int | None
    count: bool
    all: bool
    limit: int | None
    prefer: str | None
    avoid: GivenWords
    via: GivenWords
    steps: int | None
    moves: str | Iterable[str]
    open_ends: bool
    default_budget: int


class Solving(Subject):
    def solve(
        self,
        start: str,
        end: str,
        *,
        word_list: str | None = None,
        strategy: StrategyChoice = "shortest",
        revisit: bool = False,
        budget: int | None = None,
        count: bool = False,
        all: bool = False,
        limit: int | None = None,
        prefer: str | None = None,
        avoid: GivenWords = (),
        via: GivenWords = (),
        steps: int | None = None,
        moves: str | Iterable[str] = "change",
        open_ends: bool = False,
        default_budget: int = DEFAULT_BUDGET,
        record: bool = True,
    ) -> Solution:
        """Search for a chain, and record the run.

        A strategy is a name or your own `ChainManager` class. With no `budget`, a search whose
        cost can explode has the `default_budget`, and any other has none.
        """
        solution = self._solver(
            word_list=word_list, strategy=strategy, revisit=revisit, budget=budget, count=count,
            all=all, limit=limit, prefer=prefer, avoid=avoid, via=via, steps=steps, moves=moves,
            open_ends=open_ends, default_budget=default_budget,
        ).solve(start, end)  # fmt: skip
        if record:
            self.record(solution)
        return solution

    def record(self, solution: Solution) -> None:
        """Record a run that was solved with `record=False`, and give it its `run_id`."""
        try:
            solving.record(self._workspace.store, [solution])
        except DatabaseError as fault:
            raise NotRecordedError(fault, solution) from fault

    def solve_batch(
        self, pairs: GivenPairs, *, encoding: str | None = None, **search: Unpack[SearchKeywords]
    ) -> Batch:
        """Solve a file's doublets, or the given ones, as the result is iterated over."""
        from doublets_db.api.solving.batches import Batch, checked_rows

        solver = self._solver(**search)
        return Batch(self._workspace.store, solver, checked_rows(solver, pairs, encoding))

    def compare(
        self,
        pairs: GivenPairs | None = None,
        *,
        random: int | None = None,
        length: int = 4,
        seed: int | None = None,
        strategies: Iterable[StrategyChoice] = (),
        word_list: str | None = None,
        revisit: bool = False,
        budget: int | None = None,
        moves: str | Iterable[str] = "change",
        encoding: str | None = None,
    ) -> Comparison:
        """Run strategies on the same doublets, or on `random` connected ones, as one experiment."""
        from doublets_db.api.solving import comparing

        if (pairs is None) == (random is None):
            raise InputError("Give either pairs or a number of random ones.", "random")
        options = Options(revisit=revisit, budget=budget, moves=given_words(moves))
        strategies = [strategies] if isinstance(strategies, str) else strategies
        solvers = comparing.solvers_for(
            self._workspace.catalog.open(word_list), strategies, options
        )
        if pairs is None:
            trial = comparing.random_trial(solvers[0], random or 0, length, seed)
        else:
            trial = comparing.given_trial(solvers[0], pairs, encoding)
        return comparing.compare(self._workspace, solvers, trial)

    def _solver(self, **search: Unpack[SearchKeywords]) -> Solver:
        given: dict[str, Any] = dict(search)
        word_list = self._workspace.catalog.open(given.pop("word_list", None))
        strategy = given.pop("strategy", Options.strategy)
        default_budget = given.pop("default_budget", DEFAULT_BUDGET)
        given |= {
            name: given_words(given[name]) for name in given.keys() & {"avoid", "via", "moves"}
        }
        return Solver(word_list, with_strategy(Options(**given), strategy), default_budget)
