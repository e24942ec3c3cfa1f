"""Where the database is."""

import os
from pathlib import Path


def database_path(given: str | os.PathLike[str] | None = None) -> Path:
    """The given path, else DOUBLETS_DB, else one file in the user's data folder."""
    chosen = given or os.environ.get("DOUBLETS_DB")
    if chosen:
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("doublets-db", appauthor=False) / "doublets.db"
