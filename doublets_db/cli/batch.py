"""`solve --batch`: printing and recording a stream of results."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from doublets_db.cli.session import Session, not_recorded
from doublets_db.errors import DatabaseError, InputError
from doublets_db.render.solutions import (
    batch_lines,
    solution_columns,
    solution_record,
    solution_rows,
)
from doublets_db.services.batches import BadRow, in_bursts, solve_rows
from doublets_db.services.solving import Solution, Solver
from doublets_db.wording import counted
from doublets_db.words.pairs import read_pairs


def solve_batch(session: Session, solver: Solver, path: str, encoding: str | None) -> int:
    """Returns the exit code."""
    bursts = in_bursts(solve_rows(solver, read_pairs(path, encoding)))
    columns, name = solution_columns(solver.options), solver.word_list.name
    outcomes: Counter[str] = Counter()
    faults: list[DatabaseError] = []

    def record(burst: list[Solution | BadRow]) -> None:
        solutions = [row for row in burst if isinstance(row, Solution)]
        outcomes.update(solution.outcome for solution in solutions)
        outcomes["invalid"] += len(burst) - len(solutions)
        try:
            session.database.record(solutions)
        except DatabaseError as fault:
            faults.append(fault)

    def records() -> Iterator[dict[str, Any]]:
        for burst in bursts:
            record(burst)
            for row in burst:
                if isinstance(row, BadRow):
                    session.note(row.error)
                    known = {"word_list": name, "strategy": solver.options.strategy}
                    yield dict.fromkeys(columns) | known | row._asdict() | {"outcome": "invalid"}
                elif session.format == "csv":
                    yield from solution_rows(row)
                else:
                    yield solution_record(row)

    if session.format == "text":
        for burst in bursts:
            try:
                session.say(line for row in burst for line in _lines(session, row))
            finally:
                record(burst)
        tally = ", ".join(f"{n:,} {kind.replace('_', ' ')}" for kind, n in outcomes.items() if n)
        session.say(f"{counted(outcomes.total(), 'row')} in {name}: {tally}.")
    else:
        session.show(records(), (), columns=[*columns, "error"])
    if faults:
        raise not_recorded(faults[0])
    return InputError.exit_code if outcomes["invalid"] else 0


def _lines(session: Session, row: Solution | BadRow) -> Iterator[str]:
    if isinstance(row, BadRow):
        session.note(row.error)
    else:
        yield from batch_lines(row)
