"""Solving one doublet."""

from dataclasses import KW_ONLY, dataclass, fields
from importlib import import_module
from typing import Any

from doublets_db.api.given_words import given_words
from doublets_db.api.lists.catalog import Catalog
from doublets_db.api.solving.solver import Solution, Solver, record
from doublets_db.api.subject import Subject, takes
from doublets_db.errors import DatabaseError, NotRecordedError
from doublets_db.ladders.budget import DEFAULT_BUDGET
from doublets_db.ladders.moves import Moves
from doublets_db.ladders.options import Options, SearchKeywords
from doublets_db.ladders.strategies import with_strategy


@dataclass(frozen=True, kw_only=True)
class SearchRequest(SearchKeywords):
    """What `solve` and `solve_batch` share."""

    word_list: str | None = None  # By default, the current one.
    default_budget: int = DEFAULT_BUDGET  # For a search that can explode and has no `budget`.

    def solver(self, catalog: Catalog) -> Solver:
        word_list = catalog.open(self.word_list)
        given = {field.name: getattr(self, field.name) for field in fields(SearchKeywords)}
        given |= {
            "avoid": given_words(self.avoid),
            "via": given_words(self.via),
            "moves": Moves(self.moves).names,
        }
        options = with_strategy(Options(**given), self.strategy)
        return Solver(word_list, options, self.default_budget)


@dataclass(frozen=True)
class SolveRequest(SearchRequest):
    start: str
    end: str
    _: KW_ONLY
    record: bool = True


class Solving(Subject):
    @takes(SolveRequest)
    def solve(self, request: SolveRequest) -> Solution:
        """Search for a chain from `start` to `end`, and record the run unless `record` is false.

        `SearchKeywords` explains the options. A strategy is a name or your own `ChainManager`
        class. With no `budget`, a search whose cost can explode has the `default_budget`, and any
        other has none.
        """
        solution = request.solver(self._workspace.catalog).solve(request.start, request.end)
        if request.record:
            self.record(solution)
        return solution

    def record(self, solution: Solution) -> None:
        """Record a run that was solved with `record=False`, and give it its `run_id`."""
        try:
            record(self._workspace.store, [solution])
        except DatabaseError as fault:
            raise NotRecordedError(fault, solution) from fault

    @property
    def solve_batch(self) -> Any:
        return import_module("doublets_db.api.solving.batches").Batches(self._workspace).solve_batch

    @property
    def compare(self) -> Any:
        return import_module("doublets_db.api.solving.comparing").Comparing(self._workspace).compare
