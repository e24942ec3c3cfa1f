"""The one way in: every use case, for programs, the command line and the page alike."""

from os import PathLike
from typing import Self

from doublets_db.database.boggle import BoggleMethods
from doublets_db.database.exploring import Exploring
from doublets_db.database.file import File
from doublets_db.database.games import Games, Playing
from doublets_db.database.history import History, Runs
from doublets_db.database.ingesting import Ingesting
from doublets_db.database.lists import Lists
from doublets_db.database.meanings import Meanings
from doublets_db.database.puzzles import Collections, Setting
from doublets_db.database.solving import Solving
from doublets_db.progress import SILENT, Progress
from doublets_db.services.workspace import Workspace
from doublets_db.store.location import database_path


class Database(Ingesting, Solving, Exploring, Meanings, Setting, Playing, History):
    """Word lists and the history of their use, in one SQLite file that is made if need be.

    With no path it is the file that the command line uses. Methods are named after the commands,
    and a group of commands is an attribute. Threads may share one `Database`. Unless
    `store_builtin` is false, a built-in list is stored on first use, so that it loads sooner next.
    """

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        progress: Progress = SILENT,
        *,
        store_builtin: bool = True,
    ) -> None:
        self.path = database_path(path)
        super().__init__(workspace := Workspace(self.path, progress, store_builtin))
        self.lists = Lists(workspace)
        self.runs = Runs(workspace)
        self.games = Games(workspace)
        self.collections = Collections(workspace)
        self.boggle = BoggleMethods(workspace)
        self.db = File(workspace)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._workspace.store.close()
