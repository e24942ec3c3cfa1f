"""Solving one doublet."""

from dataclasses import KW_ONLY, dataclass

from doublets_db.api.solving.solver import Solution, Solver
from doublets_db.api.subject import Subject, takes
from doublets_db.errors import DatabaseError, NotRecordedError
from doublets_db.ladders.options import SearchKeywords
from doublets_db.store.runs import record


@dataclass(frozen=True)
class SolveRequest(SearchKeywords):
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
        solver = Solver(self._catalog.open(request.word_list), request)
        solution = solver.solve(request.start, request.end)
        if request.record:
            self.record(solution)
        return solution

    def record(self, solution: Solution) -> None:
        """Record a run that was solved with `record=False`, and give it its `run_id`."""
        try:
            record(self._store, [solution])
        except DatabaseError as fault:
            raise NotRecordedError(fault, solution) from fault
