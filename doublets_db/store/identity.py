"""Telling whether a file is a database that this release may use, without altering it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath

from doublets_db.advice import Referral, Remedy
from doublets_db.errors import DatabaseError
from doublets_db.store.schema import APPLICATION_ID, REVISIONS
from doublets_db.store.waiting import connect, driver_error, primary_code

RESTORE = Referral("db.restore", lead="If you have a backup,")
ANOTHER_FILE = Remedy("path", lead="To use another file,")
_SMALLEST_DATABASE = 512


class NotSQLiteError(DatabaseError):
    """The file has no SQLite header. It may be a ruined database, so a restore can set it aside."""


def connect_read_only(path: Path, flags: str = "mode=ro") -> sqlite3.Connection:
    return connect(f"{file_uri(path)}?{flags}")


def connect_untouched(path: Path) -> sqlite3.Connection:
    # "immutable" leaves no side files behind, but can't see what is in a write-ahead log.
    return connect_read_only(path, "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1")


def file_uri(path: PurePath) -> str:
    """SQLite refuses a URI with a host, so a Windows share's name stays in the path."""
    address = path.as_uri().removeprefix("file://")
    return f"file://{address if address.startswith('/') else '//' + address}"


def require_writable(path: Path) -> None:
    """Refuse a place where SQLite can't keep a database. A missing folder is made."""
    if path.is_dir():
        raise DatabaseError(f"{path} is a folder, not a database file.", None, ANOTHER_FILE)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        if not os.access(path.parent, os.W_OK):
            raise DatabaseError(f"{path.parent} is read-only.", None, ANOTHER_FILE)
        return
    path = path.resolve()
    if not path.is_file():
        raise DatabaseError(f"{path} is not a file.", None, ANOTHER_FILE)
    if not (os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)):
        raise DatabaseError(
            f"{path} or its folder is read-only, and SQLite must write there even to read."
            " Copy it to a folder that you can write to.",
            None,
            Remedy("path", lead="To use the copy,"),
        )


def require_ours(path: Path) -> None:
    """Refuse a file before it is opened for writing, since opening alone can change it."""
    if 0 < path.stat().st_size < _SMALLEST_DATABASE:
        raise not_sqlite(path)
    try:
        with closing(connect_untouched(path.resolve())) as connection:
            stored_revision(connection, path)
    except sqlite3.Error as error:
        if primary_code(error) == sqlite3.SQLITE_NOTADB:
            raise not_sqlite(path) from None
        # Anything else may be another process at work. The look taken under a lock decides.


def stored_revision(connection: sqlite3.Connection, path: Path) -> str | None:
    """The database's revision, or None if it is still empty."""
    try:
        (objects,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    except UnicodeDecodeError:  # SQLite's complaint quotes damage, which the driver can't decode.
        raise driver_error(sqlite3.SQLITE_CORRUPT, "malformed database schema") from None
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application != APPLICATION_ID:
        if objects or application or connection.execute("PRAGMA user_version").fetchone()[0]:
            raise DatabaseError(
                f"{path} is another program's database, and was left as it is.", None, ANOTHER_FILE
            )
        return None
    (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if revision not in REVISIONS:
        raise DatabaseError(
            f"{path} was written by a newer release of doublets-db (format {revision}), and was"
            " left as it is. Upgrade doublets-db to open it.",
            None,
            ANOTHER_FILE,
        )
    return str(revision)


def not_sqlite(path: Path) -> NotSQLiteError:
    cause = f"{path} is not a SQLite database, or its start is damaged. It was left as it is."
    return NotSQLiteError(cause, None, RESTORE, ANOTHER_FILE)
