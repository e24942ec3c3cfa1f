from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from doublets_db.api.subject import Subject

if TYPE_CHECKING:
    from doublets_db.api.history.upkeep import Restored


class File(Subject):
    """The database's file, as `database.db`."""

    def check(self) -> list[str]:
        """What SQLite finds wrong, or where a list's rows differ from what its words imply."""
        from doublets_db.api.history.upkeep import find_problems

        return find_problems(self._workspace)

    def backup(self, file: str | PathLike[str]) -> None:
        """Copy it to a new file. Others may go on writing."""
        from doublets_db.store.upkeep import back_up

        back_up(self._workspace.store, Path(file), self._workspace.progress)

    def restore(self, backup: str | PathLike[str]) -> Restored:
        """Put a backup in its place. For a database too damaged to open, see `restore_database`."""
        from doublets_db.api.history.upkeep import restore_database

        workspace = self._workspace
        return restore_database(backup, workspace.store.path, progress=workspace.progress)
