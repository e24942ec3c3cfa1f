"""Solving many doublets, and recording them in few transactions."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from os import PathLike
from time import monotonic
from typing import NamedTuple

from doublets_db.advice import Advice
from doublets_db.api.lists.missing_words import not_in
from doublets_db.api.solving.solver import Solution, Solver
from doublets_db.api.subject import Subject, takes
from doublets_db.errors import (
    DatabaseError,
    DoubletsError,
    InputError,
    LimitError,
    NotRecordedError,
)
from doublets_db.ladders.options import SearchKeywords
from doublets_db.reading.chains import ChainRow, read_pairs
from doublets_db.store.connection import Store
from doublets_db.store.runs import Experiment, record
from doublets_db.words.cleaning import flaw

GivenPairs = str | PathLike[str] | Iterable[tuple[str, str]]  # A file, or starts and ends.

# Finding near spellings takes far longer than a search, so only the first bad rows get them.
_ROWS_WITH_ADVICE = 20
_SECONDS_BETWEEN_WRITES = 1


@dataclass(frozen=True)
class BatchRequest(SearchKeywords):
    pairs: GivenPairs
    _: KW_ONLY
    encoding: str | None = None  # The file's, if it is misdetected.


class BadRow(NamedTuple):
    """A row that is no doublet of the list, and why."""

    line: int
    start: str
    end: str
    error: Advice
    input: Mapping[str, object]  # The row's other fields, such as an id.


class Batch:
    """Iterate over it, once, for each row's `Solution` or `BadRow`, recorded and in order.

    If they can't be recorded the rows still come, and `NotRecordedError` follows the last.
    """

    def __init__(self, store: Store, solver: Solver, rows: Iterable[ChainRow | BadRow]) -> None:
        self.word_list, self.options = solver.word_list.name, solver.options
        self.notes = solver.notes
        solved = (row if isinstance(row, BadRow) else _solved(solver, row) for row in rows)
        self._rows = recorded(store, solved)

    def __iter__(self) -> Iterator[Solution | BadRow]:
        return self._rows


class Batches(Subject):
    @takes(BatchRequest)
    def solve_batch(self, request: BatchRequest) -> Batch:
        """Solve a file's doublets, or the given `pairs`, as the result is iterated over.

        It takes the options of `solve`.
        """
        solver = Solver(self._catalog.open(request.word_list), request)
        if isinstance(request.pairs, str | PathLike):
            pairs: Iterable[ChainRow] = read_pairs(request.pairs, request.encoding)
        else:
            pairs = (
                ChainRow(line, start, end) for line, (start, end) in enumerate(request.pairs, 1)
            )
        return Batch(self._store, solver, checked_rows(solver, pairs))


def _solved(solver: Solver, pair: ChainRow) -> Solution:
    solution = solver.search(pair.start, pair.end)
    solution.input = pair.input
    return solution


def checked_rows(solver: Solver, pairs: Iterable[ChainRow]) -> Iterator[ChainRow | BadRow]:
    """Yield the pairs cleaned, with a `BadRow` in place of each that the solver would refuse."""
    word_list, bad_rows = solver.word_list, 0
    for pair in pairs:
        words = word_list.clean(pair.start), word_list.clean(pair.end)
        error = pair.error
        if bad_rows >= _ROWS_WITH_ADVICE and not error:
            unknown = [word for word in words if word not in word_list]
            if unknown and (not solver.options.open_ends or any(map(flaw, unknown))):
                error = not_in(word_list, unknown[0])
        try:
            if not error:
                solver.require_doublet(*words)
        except LimitError:
            raise
        except InputError as fault:
            error = fault.advice
        if error:
            bad_rows += 1
            yield BadRow(pair.line, *words, Advice(error).after(f"Line {pair.line}: "), pair.input)
        else:
            yield ChainRow(pair.line, *words, input=pair.input)


def recorded(
    store: Store, rows: Iterable[Solution | BadRow], experiment: Experiment | None = None
) -> Iterator[Solution | BadRow]:
    """The rows, saved about once a second. Those solved before Ctrl-C or an error are saved too."""
    waiting: list[Solution | BadRow] = []
    faults: list[DatabaseError] = []

    def save() -> list[Solution | BadRow]:
        try:
            record(store, [row for row in waiting if isinstance(row, Solution)], experiment)
        except DatabaseError as fault:
            faults.append(fault)
        saved = waiting.copy()
        waiting.clear()
        return saved

    due = monotonic() + _SECONDS_BETWEEN_WRITES
    try:
        for row in rows:
            waiting.append(row)
            if monotonic() > due:
                yield from save()
                due = monotonic() + _SECONDS_BETWEEN_WRITES
    except (KeyboardInterrupt, DoubletsError):
        yield from save()
        raise
    yield from save()
    if faults:
        raise NotRecordedError(faults[0])
