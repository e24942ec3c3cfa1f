"""Where the database is, and who may read a new one."""

import os
from contextlib import suppress
from pathlib import Path

from doublets_db.errors import DatabaseError


def database_path(given: str | os.PathLike[str] | None = None) -> Path:
    """The given path, else DOUBLETS_DB, else one file in the user's data folder."""
    chosen = given or os.environ.get("DOUBLETS_DB")
    if chosen == ":memory:":
        raise DatabaseError(
            "The database must be a file. For a temporary one, put it in a temporary folder."
        )
    if chosen:
        return Path(chosen).expanduser().absolute()
    return _default_path()


def create_if_missing(path: Path) -> None:
    """Make an empty database file. Only its owner can read the default one.

    SQLite gives the file's permissions to its log and its shared memory.
    """
    if not path.exists():
        with suppress(FileExistsError):
            path.touch(0o600 if path == _default_path() else 0o644, exist_ok=False)


def _default_path() -> Path:
    from platformdirs import user_data_path

    return user_data_path("doublets-db", appauthor=False) / "doublets.db"
