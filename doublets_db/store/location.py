"""Where the database is."""

import os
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
    from platformdirs import user_data_path

    return user_data_path("doublets-db", appauthor=False) / "doublets.db"
