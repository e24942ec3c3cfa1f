"""`solve --batch`: printing a stream of results."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from doublets_db import BadRow, Batch, Solution
from doublets_db.cli.phrasing import in_flags
from doublets_db.cli.session import Session
from doublets_db.errors import InputError
from doublets_db.render import solutions
from doublets_db.wording import counted


def show_batch(session: Session, batch: Batch) -> int:
    """Print each row as it comes, and return the exit code."""
    columns = solutions.columns(batch.options)
    outcomes: Counter[str] = Counter()

    def rows() -> Iterator[Solution | BadRow]:
        for row in batch:
            outcomes["invalid" if isinstance(row, BadRow) else row.outcome] += 1
            if isinstance(row, BadRow):
                session.note(row.error)
            yield row

    def records() -> Iterator[dict[str, Any]]:
        known = {"word_list": batch.word_list, "strategy": batch.options.strategy_name}
        for row in rows():
            if isinstance(row, BadRow):
                fault = {"outcome": "invalid", "error": in_flags(row.error)}
                yield dict.fromkeys(columns) | known | row._asdict() | fault
            elif session.format == "csv":
                yield from (each | {"input": row.input} for each in solutions.as_rows(row))
            else:
                yield solutions.as_record(row) | {"input": row.input}

    def lines() -> Iterator[str]:
        for row in rows():
            if not isinstance(row, BadRow):
                yield from solutions.as_batch_lines(row)
        tally = ", ".join(f"{n:,} {kind.replace('_', ' ')}" for kind, n in outcomes.items())
        yield f"{counted(outcomes.total(), 'row')} in {batch.word_list}: {tally}."

    session.show(records(), lines(), columns=[*columns, "error", "input"])
    return InputError.exit_code if outcomes["invalid"] else 0
