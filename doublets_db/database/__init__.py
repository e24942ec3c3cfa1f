"""The public way in to a database."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Any, Self

from doublets_db.database.boggle import BoggleMethods
from doublets_db.database.ingesting import Ingesting
from doublets_db.database.meanings import Meanings
from doublets_db.database.puzzles import Collections, Setting
from doublets_db.ladders.links import Links
from doublets_db.ladders.options import Options
from doublets_db.progress import SILENT, Progress
from doublets_db.services.solving import Solution, Solver
from doublets_db.services.workspace import Workspace
from doublets_db.store import runs
from doublets_db.store.location import database_path
from doublets_db.store.runs import Record, Run, RunFilter
from doublets_db.store.word_lists import StoredList


class Database(Ingesting, Setting, Meanings):
    """Word lists and the history of their use, in one SQLite file that is made if need be.

    With no path it is the file that the command line uses. Threads may share one `Database`.
    """

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        progress: Progress = SILENT,
        *,
        store_builtin: bool = True,
    ) -> None:
        self.path = database_path(path)
        self.progress = progress
        super().__init__(Workspace(self.path, progress, store_builtin))
        self.store, self.catalog = self._workspace.store, self._workspace.catalog
        self.boggle = BoggleMethods(self._workspace)
        self.collections = Collections(self._workspace)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    def lists(self) -> list[StoredList]:
        return self.catalog.stored()

    def links(self, word_list: str | None = None) -> Links:
        """The adjacency of the named list, or of the current one."""
        return self.catalog.open(word_list).links

    def solve(
        self,
        start: str,
        end: str,
        *,
        word_list: str | None = None,
        avoid: Iterable[str] = (),
        via: Iterable[str] = (),
        moves: Iterable[str] = ("change",),
        **options: Any,
    ) -> Solution:
        """Search, and record the run. `options` is as in `Options`."""
        chosen = Options(avoid=_several(avoid), via=_several(via), moves=_several(moves), **options)
        solution = Solver(self.catalog.open(word_list), chosen).solve(start, end)
        self.record([solution])
        return solution

    def record(self, searches: Sequence[Run], experiment_id: int | None = None) -> None:
        if searches:
            with self.store.writing() as connection:
                ids = runs.add_runs(connection, searches, experiment_id)
            for run, run_id in zip(searches, ids, strict=True):
                run.run_id = run_id

    def runs(self, limit: int | None = None, **filters: Any) -> list[Record]:
        """Rows of `run_history`, newest first. `filters` is as in `RunFilter`."""
        with self.store.reading() as connection:
            return list(runs.find_runs(connection, RunFilter(**filters), limit))


def _several(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(items.replace(",", " ").split() if isinstance(items, str) else items)
