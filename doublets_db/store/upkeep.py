"""Checking the database, and copying it."""

import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from doublets_db.errors import DatabaseError, InputError
from doublets_db.progress import Progress
from doublets_db.store.connection import Store, driver
from doublets_db.store.waiting import copy_to, primary_code

# Given a sound statement and a writable file, each of these means that the file is at fault.
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_READONLY,
}


def is_damage(error: sqlite3.Error) -> bool:
    return primary_code(error) in _DAMAGE


def database_files(path: Path) -> list[Path]:
    """A database's file, and those that SQLite would take as part of it."""
    return [Path(f"{path}{suffix}") for suffix in ("", "-wal", "-shm", "-journal")]


def sqlite_problems(connection: sqlite3.Connection) -> list[str]:
    """What SQLite's own checks find wrong, in a database of any revision."""
    try:
        reports = _integrity_reports(connection)
        orphans = {row[0] for row in connection.execute("PRAGMA foreign_key_check")}
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        connection.rollback()
        return [f"SQLite: {error}"]
    problems = [f"SQLite: {report}" for report in reports if report != "ok"]
    return problems + [f"Rows of {table} have no owner." for table in sorted(orphans)]


def _integrity_reports(connection: sqlite3.Connection) -> list[str]:
    """SQLite may read the whole file without calling back, so this thread only waits for Ctrl-C."""
    with ThreadPoolExecutor(1) as pool:
        rows = pool.submit(lambda: connection.execute("PRAGMA integrity_check").fetchall())
        try:
            while not rows.done():
                wait([rows], timeout=0.05)  # On Windows, no signal ends a wait.
        except KeyboardInterrupt:
            connection.interrupt()
            raise
    return [report for (report,) in rows.result()]


def count_rows(store: Store, list_id: int) -> tuple[int, int]:
    """How many words and edges a list really has."""
    query = """SELECT (SELECT count(*) FROM words WHERE list_id = :id),
                      (SELECT count(*) FROM edges WHERE list_id = :id)"""
    with store.reading() as connection:
        words, edges = driver(connection).execute(query, {"id": list_id}).fetchone()
    return words, edges


def back_up(store: Store, target: Path, progress: Progress) -> None:
    """Copy one consistent state, with the database's permissions.

    The copy takes its name only when it is whole.
    """
    if taken := [file for file in database_files(target) if os.path.lexists(file)]:
        raise _name_taken(taken[0])
    try:
        with TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder:
            draft = Path(folder, "draft.db")
            with store.reading() as connection:
                copy_to(driver(connection), draft, progress)
            copy_permissions(store.path, draft)
            target.touch(0o600, exist_ok=False)
            draft.replace(target)
    except FileExistsError:
        raise _name_taken(target) from None
    except (OSError, DatabaseError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.__cause__
        raise DatabaseError(f"Can't write the backup {target}: {cause}.") from None


def copy_permissions(source: Path, target: Path) -> None:
    with suppress(OSError):  # A memory stick's file system may have none.
        shutil.copymode(source, target)


def _name_taken(file: Path) -> InputError:
    return InputError(f"{file} already exists, and a backup never overwrites. Use a new name.")
