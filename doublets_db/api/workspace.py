"""What every subject of `Database` works on."""

from pathlib import Path

from doublets_db.api.lists.catalog import Catalog
from doublets_db.progress import Progress
from doublets_db.store.connection import Store


class Workspace:
    """One open database file, its word lists, and whoever is watching long work."""

    def __init__(self, path: Path, progress: Progress, store_builtin: bool = True) -> None:
        self.progress = progress
        self.store = Store(path, progress)
        self.catalog = Catalog(self.store, progress, store_builtin)
