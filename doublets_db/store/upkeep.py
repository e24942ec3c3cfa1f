"""Checking the database, and copying it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from doublets_db.errors import DatabaseError, InputError
from doublets_db.progress import Progress
from doublets_db.store.connection import Store, driver


def sqlite_problems(store: Store) -> Iterator[str]:
    with store.reading() as connection:
        try:
            reports = [row[0] for row in driver(connection).execute("PRAGMA integrity_check")]
            orphans = {row[0] for row in driver(connection).execute("PRAGMA foreign_key_check")}
        except sqlite3.DatabaseError as error:
            reports, orphans = [str(error)], set()
            connection.rollback()
    yield from (f"SQLite: {report}" for report in reports if report != "ok")
    yield from (f"Rows of {table} have no owner." for table in sorted(orphans))


def count_rows(store: Store, list_id: int) -> tuple[int, int]:
    """How many words and edges a list really has."""
    query = """SELECT (SELECT count(*) FROM words WHERE list_id = :id),
                      (SELECT count(*) FROM edges WHERE list_id = :id)"""
    with store.reading() as connection:
        words, edges = driver(connection).execute(query, {"id": list_id}).fetchone()
    return words, edges


def back_up(store: Store, target: Path, progress: Progress) -> None:
    """Copy one consistent state. The copy takes its name only when it is whole."""
    taken = InputError(f"{target} already exists, and a backup never overwrites. Use a new name.")
    if os.path.lexists(target):
        raise taken
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft.db")
            with store.reading() as connection, closing(sqlite3.connect(draft)) as copy:
                # A read fixes the snapshot; without one, each write by others restarts the copy.
                driver(connection).execute("SELECT count(*) FROM sqlite_master").fetchall()
                driver(connection).backup(
                    copy,
                    pages=4096,
                    progress=lambda _, left, pages: progress.update("Copying", pages - left, pages),
                )
                copy.execute("PRAGMA journal_mode = DELETE")
            target.touch(exist_ok=False)
            draft.replace(target)
    except FileExistsError:
        raise taken from None
    except (OSError, DatabaseError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.__cause__
        raise DatabaseError(f"Can't write the backup {target}: {cause}.") from None
