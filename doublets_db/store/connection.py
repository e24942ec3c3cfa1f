"""Opening the database, and the transactions through which all else uses it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from sqlalchemy import Connection, QueuePool, create_engine
from sqlalchemy.exc import DBAPIError

from doublets_db.errors import DatabaseError, InputError
from doublets_db.progress import SILENT, Progress
from doublets_db.store.identity import (
    ANOTHER_FILE,
    RESTORE,
    not_sqlite,
    require_ours,
    require_writable,
    stored_revision,
)
from doublets_db.store.location import create_if_missing
from doublets_db.store.schema import REVISIONS
from doublets_db.store.waiting import (
    begin_reading,
    connect,
    execute_when_unlocked,
    primary_code,
    reraise_ctrl_c,
)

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
                require_writable(path)
                create_if_missing(path)
                require_ours(path)
                self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        """Close the connections. Any later use opens the file again."""
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """A consistent view, which neither waits for writers nor holds them up."""
        with self.explaining_faults(), self._engine.begin() as connection:
            begin_reading(driver(connection), self._progress)
            yield connection

    @contextmanager
    def writing(self, wait: bool = True) -> Iterator[Connection]:
        """All or nothing. Waits as long as another writer takes, unless `wait` is false."""
        with self.explaining_faults(), self._engine.begin() as connection:
            if wait:
                execute_when_unlocked(driver(connection), "BEGIN IMMEDIATE", self._progress)
            else:
                driver(connection).execute("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def explaining_faults(self) -> Iterator[None]:
        """Turn the errors of SQLite and of the file system into ones that name a way out."""
        try:
            yield
        except DBAPIError as error:
            raise self._explained(error.orig or error) from error.orig
        except (sqlite3.Error, OSError) as error:
            raise self._explained(error) from error
        except UnicodeEncodeError as error:
            raise InputError(f"{error.object!a} is not valid text in this locale.") from None

    def _connect(self, locking_mode: str = "NORMAL") -> sqlite3.Connection:
        connection = connect(self.path)
        connection.execute(f"PRAGMA locking_mode = {locking_mode}")
        connection.execute("PRAGMA foreign_keys = ON")
        try:
            execute_when_unlocked(connection, "PRAGMA schema_version", self._progress)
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
            execute_when_unlocked(driver(connection), "PRAGMA journal_mode = WAL", self._progress)
            # Only a connection that has read through the log removes it on closing.
            execute_when_unlocked(driver(connection), "PRAGMA schema_version", self._progress)

    def _migrate(self) -> None:
        from doublets_db.store.upgrade import upgrade

        with self._engine.begin() as connection:
            # With foreign keys on, rebuilding a table would cascade into its children.
            driver(connection).execute("PRAGMA foreign_keys = OFF")
            # A file that has no log yet would otherwise wait for its readers at the commit.
            execute_when_unlocked(driver(connection), "BEGIN EXCLUSIVE", self._progress)
            if stored_revision(driver(connection), self.path) != REVISIONS[-1]:
                upgrade(connection)
        self._engine.dispose()  # Later connections have their foreign keys on.

    def _explained(self, error: BaseException) -> DatabaseError:
        reraise_ctrl_c(error)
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
