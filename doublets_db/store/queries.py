"""Users' own SQL, on a connection that can only read."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from doublets_db.advice import Referral
from doublets_db.errors import InputError
from doublets_db.progress import Progress
from doublets_db.store.identity import connect_read_only
from doublets_db.store.waiting import primary_code, reraise_ctrl_c, when_unlocked
from doublets_db.wording import listed

_DELETE = Referral("runs.delete", lead="To delete history,")


@contextmanager
def run_query(
    path: Path, query: str, progress: Progress
) -> Iterator[tuple[list[str], Iterator[dict[str, Any]]]]:
    """The names of the columns, and the rows as SQLite produces them."""
    with closing(connect_read_only(path)) as connection:
        views = "SELECT name FROM sqlite_master WHERE type = 'view' ORDER BY name"
        names = listed(
            name for (name,) in when_unlocked(lambda: connection.execute(views), progress)
        )
        connection.execute("PRAGMA query_only = ON")
        # Read-only mode alone would still let ATTACH and VACUUM INTO make files.
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.text_factory = lambda data: data.decode(errors="replace")
        try:
            cursor = when_unlocked(lambda: connection.execute(query), progress)
            if cursor.description is None:
                raise InputError(
                    f"That is not a query, and SQL here can only read. The views are {names}.",
                    "query",
                    _DELETE,
                )
            columns = _distinct(column[0] for column in cursor.description)
            yield columns, (dict(zip(columns, row, strict=True)) for row in cursor)
        except (sqlite3.Error, UnicodeEncodeError) as error:
            reraise_ctrl_c(error)
            writes = primary_code(error) == sqlite3.SQLITE_READONLY or "attached" in str(error)
            cause = f"SQLite says: {str(error).rstrip('.')}."
            if writes:
                raise InputError(f"{cause} SQL here can only read.", "query", _DELETE) from None
            raise InputError(f"{cause} The views are {names}.", "query") from None


def _distinct(names: Iterable[str]) -> list[str]:
    """A join can give two columns one name, and an object can't hold both."""
    columns: list[str] = []
    for name in names:
        while name in columns:
            name += "_"
        columns.append(name)
    return columns
