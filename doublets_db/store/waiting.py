"""Using SQLite so that Ctrl-C stops whatever it is doing.

Python sees a signal only while Python runs. So SQLite waits for a lock in short spells, calls back
now and then during a long statement, and copies a database a few pages at a time.
"""

import sqlite3
import sys
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from doublets_db.progress import Progress

Result = TypeVar("Result")

PAGES_AT_A_TIME = 4096
_SECONDS_IN_A_SPELL = 0.25
_SECONDS_BEFORE_NOTE = 1
_INSTRUCTIONS_BETWEEN_CHECKS = 200_000


def connect(database: Path | str) -> sqlite3.Connection:
    """Open a path, or a `file:` URI. The connection begins no transaction of its own accord."""
    connection = sqlite3.connect(
        database,
        uri=isinstance(database, str),
        timeout=_SECONDS_IN_A_SPELL,
        isolation_level=None,
        check_same_thread=False,
    )
    connection.set_progress_handler(lambda: None, _INSTRUCTIONS_BETWEEN_CHECKS)
    return connection


def when_unlocked(attempt: Callable[[], Result], progress: Progress) -> Result:
    """Repeat `attempt` for as long as another process holds a lock that it needs.

    Work that is being saved after Ctrl-C waits only a moment, so that one Ctrl-C is enough.
    """
    is_stopping = isinstance(sys.exception(), KeyboardInterrupt)
    began, has_noted = time.monotonic(), False
    while True:
        try:
            return attempt()
        except sqlite3.OperationalError as error:
            if primary_code(error) != sqlite3.SQLITE_BUSY:
                raise
            if not has_noted and time.monotonic() - began > _SECONDS_BEFORE_NOTE:
                if is_stopping:
                    progress.note("Another process is writing, so the latest work was not saved.")
                    raise
                progress.note("Waiting for another process to finish writing...")
                has_noted = True
        time.sleep(0.01)  # The switch to WAL fails at once, without SQLite's own wait.


def execute_when_unlocked(
    connection: sqlite3.Connection, statement: str, progress: Progress
) -> None:
    when_unlocked(lambda: connection.execute(statement).close(), progress)


def begin_reading(connection: sqlite3.Connection, progress: Progress) -> None:
    """Begin a transaction and fix its snapshot, after which no read in it waits."""
    connection.execute("BEGIN")
    execute_when_unlocked(connection, "PRAGMA schema_version", progress)


def copy_to(source: sqlite3.Connection, file: Path, progress: Progress) -> None:
    """Copy the snapshot that `source` is reading to a new file, which needs no log beside it."""
    with closing(connect(file)) as copy:
        source.backup(
            copy,
            pages=PAGES_AT_A_TIME,
            progress=lambda _, left, pages: progress.update("Copying", pages - left, pages),
        )
        copy.execute("PRAGMA journal_mode = DELETE")


def driver_error(code: int, message: str) -> sqlite3.OperationalError:
    """Make the error that the driver should have raised."""
    error = sqlite3.OperationalError(message)
    error.sqlite_errorcode = code
    return error


def primary_code(error: BaseException) -> int:
    """Return SQLite's code for an error, or 0 if it has none."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def reraise_ctrl_c(error: BaseException) -> None:
    """The driver reports Ctrl-C during a statement as an error of SQLite's."""
    if primary_code(error) == sqlite3.SQLITE_INTERRUPT:
        raise KeyboardInterrupt from None
