"""Solving many doublets, and recording them in few transactions."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import NamedTuple, TypeVar

from doublets_db.errors import InputError, LimitError
from doublets_db.services.solving import Solution, Solver
from doublets_db.wording import quoted
from doublets_db.words.cleaning import flaw
from doublets_db.words.pairs import Pair

Item = TypeVar("Item")

# Finding near spellings takes far longer than a search, so only the first bad rows get them.
_ROWS_WITH_ADVICE = 20
_SECONDS_BETWEEN_WRITES = 1


class BadRow(NamedTuple):
    line: int
    start: str
    end: str
    error: str


def vetted(solver: Solver, pairs: Iterable[Pair]) -> Iterator[Pair | BadRow]:
    word_list, bad_rows = solver.word_list, 0
    for pair in pairs:
        words = word_list.clean(pair.start), word_list.clean(pair.end)
        error = pair.error
        if bad_rows >= _ROWS_WITH_ADVICE and not error:
            unknown = [word for word in words if word not in word_list.links]
            if unknown and (not solver.options.open_ends or any(map(flaw, unknown))):
                error = f"{quoted(unknown[0])} is not in {word_list.name}."
        try:
            if not error:
                solver.check(*words)
        except LimitError:
            raise
        except InputError as fault:
            error = str(fault)
        bad_rows += error is not None
        yield BadRow(pair.line, *words, f"Line {pair.line}: {error}") if error else pair


def solve_rows(solver: Solver, pairs: Iterable[Pair]) -> Iterator[Solution | BadRow]:
    for row in vetted(solver, pairs):
        yield row if isinstance(row, BadRow) else solver.solve(row.start, row.end)


def in_bursts(items: Iterable[Item]) -> Iterator[list[Item]]:
    """About a second's worth at a time. What was done before Ctrl-C is still handed over."""
    burst: list[Item] = []
    due = monotonic() + _SECONDS_BETWEEN_WRITES
    try:
        for item in items:
            burst.append(item)
            if monotonic() > due:
                full, burst = burst, []
                yield full
                due = monotonic() + _SECONDS_BETWEEN_WRITES
    except KeyboardInterrupt:
        yield burst
        raise
    yield burst
