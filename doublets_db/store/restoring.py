"""Putting a backup in the database's place, while others may have it open.

Copying the file would not do: SQLite would apply the old write-ahead log to it. So its pages go
through SQLite's backup API, as one transaction, which other connections see like any other.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from doublets_db.errors import DatabaseError, InputError, UnreadableFileError
from doublets_db.progress import Progress
from doublets_db.store.connection import primary_code
from doublets_db.store.identity import connect_untouched, require_ours, stored_revision

_PAGES_AT_A_TIME = 4096


@contextmanager
def draft_of(backup: Path, path: Path) -> Iterator[Path]:
    """A temporary copy beside the database, to upgrade and check with no change to the backup."""
    if not backup.is_file():
        raise UnreadableFileError(f"{backup} is not a file. Check the path.", "backup")
    if path.exists() and backup.samefile(path):
        raise InputError(f"{backup} is the database itself. Name a backup of it.", "backup")
    require_ours(path)
    try:
        with TemporaryDirectory(dir=path.parent, prefix=".restore-") as folder:
            draft = Path(folder, "draft.db")
            _copy_backup(backup, draft)
            yield draft
    except (OSError, sqlite3.Error) as error:
        raise DatabaseError(f"Nothing was restored to {path}: {error}.") from None


def damaged(backup: Path, problem: str) -> InputError:
    return InputError(
        f"{backup} is not a sound backup, so nothing was restored. {problem}", "backup"
    )


def put_in_place(draft: Path, path: Path, progress: Progress) -> Path | None:
    """Gives the name under which the database's old content is kept."""
    kept = _unused_name(path) if path.exists() else None
    try:
        _copy_over(draft, path, kept, progress)
    except sqlite3.Error as error:
        if kept is None or primary_code(error) != sqlite3.SQLITE_CORRUPT:
            raise
        # SQLite can't read it, so nobody can be using it: it is moved aside with its log.
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").replace(f"{kept}{suffix}")
        _copy_over(draft, path, None, progress)
    return kept


def _copy_backup(backup: Path, draft: Path) -> None:
    try:
        with closing(connect_untouched(backup.resolve())) as source:
            if stored_revision(source, backup) is None:
                raise damaged(backup, "It is empty.")
            with closing(sqlite3.connect(draft)) as copy:
                source.backup(copy)
    except DatabaseError as error:
        raise InputError(error.cause, "backup") from None
    except sqlite3.Error as error:
        if primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(backup, f"SQLite: {error}.") from None
        raise


def _copy_over(draft: Path, path: Path, kept: Path | None, progress: Progress) -> None:
    def after_step(status: int, left: int, pages: int) -> None:
        progress.update("Restoring", pages - left, pages)
        # The write lock is held from the first step, so this copy misses nothing that is replaced.
        if kept and status == sqlite3.SQLITE_OK and not kept.exists():
            _keep_copy(path, kept, draft.with_name("kept.db"))

    with (
        closing(sqlite3.connect(draft, isolation_level=None)) as source,
        closing(sqlite3.connect(path, timeout=0.25)) as target,
    ):
        _skip_used_ids(source, target)
        (pages,) = source.execute("PRAGMA page_count").fetchone()
        source.backup(target, pages=min(_PAGES_AT_A_TIME, pages - 1), progress=after_step)


def _keep_copy(path: Path, kept: Path, draft: Path) -> None:
    with closing(sqlite3.connect(path)) as old, closing(sqlite3.connect(draft)) as copy:
        old.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    draft.replace(kept)


def _skip_used_ids(draft: sqlite3.Connection, old: sqlite3.Connection) -> None:
    """An open program or page may still hold an id, which must not come to mean another row."""
    if not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").fetchone():
        return
    latest = dict(draft.execute("SELECT name, seq FROM sqlite_sequence"))
    for name, used in old.execute("SELECT name, seq FROM sqlite_sequence").fetchall():
        latest[name] = max(used, latest.get(name, 0))
    draft.execute("DELETE FROM sqlite_sequence")
    draft.executemany("INSERT INTO sqlite_sequence VALUES (?, ?)", latest.items())


def _unused_name(path: Path) -> Path:
    stem = f"{path.stem}-before-restore-{datetime.now():%Y-%m-%d}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
