"""Users' own SQL, on a connection that can only read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from doublets_db.errors import InputError
from doublets_db.store.identity import connect_read_only
from doublets_db.wording import listed

_INSTRUCTIONS_BETWEEN_CHECKS = 20_000
_READ_ONLY = "sql can only read. To delete history, use `doublets-db runs delete`."


@contextmanager
def run_query(path: Path, query: str) -> Iterator[tuple[list[str], Iterator[tuple[Any, ...]]]]:
    """The names of the columns, and the rows as SQLite produces them."""
    with closing(connect_read_only(path)) as connection:
        views = "SELECT name FROM sqlite_master WHERE type = 'view' ORDER BY name"
        names = listed(name for (name,) in connection.execute(views))
        connection.execute("PRAGMA query_only = ON")
        # Read-only mode alone would still let ATTACH and VACUUM INTO make files.
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        # Python sees Ctrl-C only while it runs, so SQLite calls back into it now and then.
        connection.set_progress_handler(lambda: None, _INSTRUCTIONS_BETWEEN_CHECKS)
        connection.text_factory = lambda data: data.decode(errors="replace")
        try:
            cursor = connection.execute(query)
            if cursor.description is None:
                raise InputError(f"That is not a query: {_READ_ONLY} The views are {names}.")
            yield [column[0] for column in cursor.description], cursor
        except (sqlite3.Error, UnicodeEncodeError) as error:
            code = getattr(error, "sqlite_errorcode", None)
            if code == sqlite3.SQLITE_INTERRUPT:
                raise KeyboardInterrupt from None
            writes = code == sqlite3.SQLITE_READONLY or "attached" in str(error)
            advice = _READ_ONLY if writes else f"The views are {names}."
            raise InputError(f"SQLite says: {str(error).rstrip('.')}. {advice}") from None
