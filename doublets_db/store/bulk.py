"""Inserting many rows quickly."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import islice

from sqlalchemy import Connection, Table

from doublets_db.store.connection import driver

_MOST_PARAMETERS = 999  # The least that any build of SQLite allows.


def insert_values(
    connection: Connection,
    table: Table,
    columns: Sequence[str],
    values: Iterable[object],
    constants: Mapping[str, int] | None = None,
    on_rows: Callable[[int], None] = lambda rows: None,
) -> None:
    """Insert rows given as one flat run of values.

    Hundreds of rows to a statement are about twice as fast as `executemany`.
    """
    constants = constants or {}
    row = f"({','.join([*(f'{value:d}' for value in constants.values()), *'?' * len(columns)])})"
    head = f"INSERT INTO {table.name} ({','.join([*constants, *columns])}) VALUES "
    rows_each = _MOST_PARAMETERS // len(columns)
    full = head + ",".join([row] * rows_each)
    execute, remaining = driver(connection).execute, iter(values)
    while chunk := tuple(islice(remaining, rows_each * len(columns))):
        rows = len(chunk) // len(columns)
        execute(full if rows == rows_each else head + ",".join([row] * rows), chunk)
        on_rows(rows)
