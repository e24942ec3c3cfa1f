"""Solving one doublet."""

from dataclasses import KW_ONLY, dataclass, fields

from doublets_db.api.given_words import given_list, given_words
from doublets_db.api.lists.catalog import Catalog
from doublets_db.api.solving.solver import Solution, Solver
from doublets_db.api.subject import Subject, takes
from doublets_db.errors import DatabaseError, NotRecordedError
from doublets_db.ladders.moves import Moves
from doublets_db.ladders.options import Options, SearchKeywords
from doublets_db.ladders.strategies import with_strategy
from doublets_db.store.runs import record


@dataclass(frozen=True, kw_only=True)
class SearchRequest(SearchKeywords):
    """What `solve` and `solve_batch` share."""

    word_list: str | None = None  # By default, the current one.
    column: str | int | None = None  # The column of words in the files to `avoid`.

    def solver(self, catalog: Catalog) -> Solver:
        word_list = catalog.open(self.word_list)
        avoid = given_list(self.avoid, self.column)
        given = {field.name: getattr(self, field.name) for field in fields(SearchKeywords)}
        given |= {
            "avoid": avoid.words,
            "via": given_words(self.via),
            "moves": Moves(self.moves).names,
        }
        options = with_strategy(Options(**given), self.strategy)
        return Solver(word_list, options, avoid.notes)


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
        solution = request.solver(self._catalog).solve(request.start, request.end)
        if request.record:
            self.record(solution)
        return solution

    def record(self, solution: Solution) -> None:
        """Record a run that was solved with `record=False`, and give it its `run_id`."""
        try:
            record(self._store, [solution])
        except DatabaseError as fault:
            raise NotRecordedError(fault, solution) from fault
