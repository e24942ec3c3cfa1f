"""Opening the database, and the transactions through which all else uses it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from doublets_db.advice import Referral
from doublets_db.errors import DatabaseError, InputError
from doublets_db.progress import SILENT, Progress
from doublets_db.store.identity import ANOTHER_FILE, not_sqlite, require_ours, stored_revision
from doublets_db.store.schema import REVISIONS

RESTORE = Referral("db.restore", lead="If you have a backup,")

# SQLite ignores Ctrl-C while it waits for a lock, so a long wait is made of short ones.
_WAIT_MS = 250
_READER_WAIT_MS = 30_000
_SECONDS_BEFORE_NOTE = 1
_NO_ROOM_FOR_SHARED_MEMORY = {sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE}


class Store:
    """One database file, brought up to date. Threads may share it."""

    def __init__(self, path: Path, progress: Progress = SILENT) -> None:
        self.path = path
        self._progress = progress
        self._engine = create_engine(
            "sqlite://", creator=self._connect, poolclass=QueuePool, max_overflow=-1
        )
        try:
            with self.explaining_faults():
                require_ours(path)
                self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A consistent view, which neither waits for writers nor holds them up."""
        with self.explaining_faults(), self._engine.begin() as connection:
            driver(connection).execute("BEGIN")
            yield connection

    @contextmanager
    def writing(self, wait: bool = True) -> Iterator[Connection]:
        """All or nothing. Waits as long as another writer takes, unless `wait` is false."""
        with self.explaining_faults(), self._engine.begin() as connection:
            self._with_write_lock(driver(connection), "BEGIN IMMEDIATE", wait)
            yield connection

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            raise self._explained(error.orig or error) from error
        except (sqlite3.Error, OSError) as error:
            raise self._explained(error) from error
        except UnicodeEncodeError as error:
            raise InputError(f"{error.object!a} is not valid text in this locale.") from None

    def _connect(self, locking_mode: str = "NORMAL") -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=_READER_WAIT_MS / 1000, isolation_level=None, check_same_thread=False
        )
        connection.execute(f"PRAGMA locking_mode = {locking_mode}")
        connection.execute("PRAGMA foreign_keys = ON")
        try:
            connection.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            connection.close()
            if error.sqlite_errorcode not in _NO_ROOM_FOR_SHARED_MEMORY or locking_mode != "NORMAL":
                raise
            # On a full disk, a connection that shares nothing can still read.
            return self._connect("EXCLUSIVE")
        return connection

    def _prepare(self) -> None:
        with self.reading() as connection:
            is_current = stored_revision(driver(connection), self.path) == REVISIONS[-1]
        if not is_current:
            self._migrate()
        with self._engine.connect() as connection:
            self._with_write_lock(driver(connection), "PRAGMA journal_mode = WAL")
            # Only a connection that has read through the log removes it on closing.
            driver(connection).execute("PRAGMA schema_version").close()

    def _migrate(self) -> None:
        from doublets_db.store.upgrade import upgrade

        with self._engine.begin() as connection:
            # With foreign keys on, rebuilding a table would cascade into its children.
            driver(connection).execute("PRAGMA foreign_keys = OFF")
            self._with_write_lock(driver(connection), "BEGIN IMMEDIATE")
            if stored_revision(driver(connection), self.path) != REVISIONS[-1]:
                upgrade(connection)
        self._engine.dispose()  # Later connections have their foreign keys on.

    def _with_write_lock(
        self, connection: sqlite3.Connection, statement: str, wait: bool = True
    ) -> None:
        """Run a statement that needs the write lock, waiting for it in short spells."""
        note_at: float | None = time.monotonic() + _SECONDS_BEFORE_NOTE
        connection.execute(f"PRAGMA busy_timeout = {_WAIT_MS}")
        try:
            while True:
                try:
                    connection.execute(statement).close()
                    return
                except sqlite3.OperationalError as error:
                    if not wait or primary_code(error) != sqlite3.SQLITE_BUSY:
                        raise
                if note_at and time.monotonic() > note_at:
                    self._progress.note("Waiting for another process to finish writing...")
                    note_at = None
                time.sleep(0.01)  # The switch to WAL fails at once, without SQLite's own wait.
        finally:
            connection.execute(f"PRAGMA busy_timeout = {_READER_WAIT_MS}")

    def _explained(self, error: BaseException) -> DatabaseError:
        code = primary_code(error)
        if code == sqlite3.SQLITE_NOTADB:
            return not_sqlite(self.path)
        cause = f"Can't use the database {self.path}: {error}."
        if code == sqlite3.SQLITE_CORRUPT:
            return DatabaseError(f"{cause} It is damaged.", None, RESTORE, ANOTHER_FILE)
        advice = {
            sqlite3.SQLITE_FULL: "Free some disk space and try again.",
            sqlite3.SQLITE_IOERR: "The disk may be full. Free some space and try again.",
            sqlite3.SQLITE_BUSY: "Another program is holding it. Close that and try again.",
        }.get(code)
        if advice:
            return DatabaseError(f"{cause} {advice}")
        return DatabaseError(f"{cause} Check the path and its permissions.", None, ANOTHER_FILE)


def driver(connection: Connection) -> sqlite3.Connection:
    """The connection beneath SQLAlchemy, for work where its cost per row would dominate."""
    return cast(sqlite3.Connection, connection.connection.driver_connection)


def primary_code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
