"""Putting a backup in the database's place, while others may have it open.

Copying the file would not do: SQLite would apply the old write-ahead log to it. So its pages go
through SQLite's backup API, as one transaction, which other connections see like any other.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from doublets_db.errors import DatabaseError, InputError, UnreadableFileError
from doublets_db.progress import Progress
from doublets_db.store.clock import today
from doublets_db.store.identity import (
    NotSQLiteError,
    connect_untouched,
    require_ours,
    require_writable,
    stored_revision,
)
from doublets_db.store.location import create_if_missing
from doublets_db.store.upkeep import copy_permissions, database_files, is_damage, sqlite_problems
from doublets_db.store.waiting import (
    PAGES_AT_A_TIME,
    begin_reading,
    connect,
    copy_to,
    driver_error,
    execute_when_unlocked,
    reraise_ctrl_c,
    when_unlocked,
)


@contextmanager
def draft_of(backup: Path, path: Path, progress: Progress) -> Iterator[Path]:
    """A temporary copy beside the database, to upgrade and check with no change to the backup."""
    if not backup.is_file():
        raise UnreadableFileError(f"{backup} is not a file. Check the path.", "backup")
    if path.exists() and backup.samefile(path):
        raise InputError(f"{backup} is the database itself. Name a backup of it.", "backup")
    try:
        require_writable(path)
        _is_ruined(path)  # Refuses another program's database before any work or question.
        with TemporaryDirectory(dir=path.resolve().parent, prefix=".restore-") as folder:
            draft = Path(folder, "draft.db")
            _copy_backup(backup, draft, progress)
            yield draft
    except (OSError, sqlite3.Error) as error:
        reraise_ctrl_c(error)
        raise DatabaseError(f"Nothing was restored to {path}: {error}.") from None


def unsound(backup: Path, problem: str) -> InputError:
    detail = " ".join(problem.splitlines()[:2]).rstrip(".")
    return InputError(
        f"{backup} is not a sound backup, so nothing was restored. {detail}. Use another backup.",
        "backup",
    )


def put_in_place(draft: Path, path: Path, progress: Progress) -> Path | None:
    """Make the draft the database. Return the name that the old one is kept under, if any."""
    if not path.exists():
        create_if_missing(path)
        _copy_over(draft, path, None, progress)
        return None
    path = path.resolve()
    kept = _unused_name(path)
    if not _is_ruined(path):
        try:
            _copy_over(draft, path, kept, progress)
            return kept
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
    # SQLite can't use the file, so it is moved aside as it is, with its log.
    copy_permissions(path, draft)
    for file, new_name in zip(database_files(path), database_files(kept), strict=True):
        with suppress(FileNotFoundError):
            file.replace(new_name)
    draft.replace(path)
    return kept


def _is_ruined(path: Path) -> bool:
    """Whether the file has no SQLite header. Raises if it is a database, but not ours to use."""
    if not path.exists():
        return False
    try:
        require_ours(path)
    except NotSQLiteError:
        return True
    except DatabaseError as error:
        raise DatabaseError(
            f"{error.cause} To restore in its place, first move it away.", None, *error.remedies
        ) from None
    return path.stat().st_size == 0


def _copy_backup(backup: Path, draft: Path, progress: Progress) -> None:
    """Copy and check it before any migration, which would only stumble on the damage."""
    try:
        with closing(connect_untouched(backup.resolve())) as source:
            begin_reading(source, progress)
            if stored_revision(source, backup) is None:
                raise unsound(backup, "It is empty")
            copy_to(source, draft, progress)
        with closing(connect(draft)) as copy:
            if problems := sqlite_problems(copy):
                raise unsound(backup, problems[0])
    except DatabaseError as error:
        raise InputError(error.cause, "backup") from None
    except sqlite3.Error as error:
        if is_damage(error):
            raise unsound(backup, f"SQLite: {error}") from None
        raise


def _copy_over(draft: Path, path: Path, kept: Path | None, progress: Progress) -> None:
    def after_step(status: int, left: int, pages: int) -> None:
        if status == sqlite3.SQLITE_BUSY:  # The driver would try again in silence.
            raise driver_error(status, "database is locked")
        progress.update("Restoring", pages - left, pages)
        # The write lock is held from the first step, so this copy misses nothing that is replaced.
        if kept and not kept.exists():
            _keep_copy(path, kept, draft.with_name("kept.db"), progress)

    with closing(connect(draft)) as source, closing(connect(path)) as target:
        when_unlocked(lambda: stored_revision(target, path), progress)
        # Only a database with a log can be read, to be kept, while it is being written.
        execute_when_unlocked(target, "PRAGMA journal_mode = WAL", progress)
        begin_reading(target, progress)
        _match_page_size(source, target)
        _skip_used_ids(source, target)
        target.rollback()
        (pages,) = source.execute("PRAGMA page_count").fetchone()
        step = min(PAGES_AT_A_TIME, pages - 1)  # The first step must not be the last, and commit.
        when_unlocked(lambda: source.backup(target, pages=step, progress=after_step), progress)


def _keep_copy(path: Path, kept: Path, draft: Path, progress: Progress) -> None:
    with closing(connect(path)) as old:
        begin_reading(old, progress)
        copy_to(old, draft, progress)
    copy_permissions(path, draft)
    draft.replace(kept)


def _match_page_size(draft: sqlite3.Connection, old: sqlite3.Connection) -> None:
    """A database that has a log can't take pages of another size."""
    (size,) = old.execute("PRAGMA page_size").fetchone()
    if draft.execute("PRAGMA page_size").fetchone() != (size,):
        draft.executescript(f"PRAGMA journal_mode = DELETE; PRAGMA page_size = {size}; VACUUM")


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
    stem = f"{path.stem}-before-restore-{today()}"
    names = (path.with_stem(f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not any(map(Path.exists, database_files(name))))
