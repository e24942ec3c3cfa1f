"""The public way in to a database."""

from collections.abc import Iterable, Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any, Self

from doublets_db.ladders.links import Links
from doublets_db.ladders.options import Options
from doublets_db.progress import SILENT, Progress
from doublets_db.services.catalog import Catalog
from doublets_db.services.solving import Solution, Solver
from doublets_db.store import runs
from doublets_db.store.connection import Store
from doublets_db.store.location import database_path
from doublets_db.store.runs import Record, Run, RunFilter
from doublets_db.store.word_lists import ListInfo

if TYPE_CHECKING:
    from doublets_db.services.ingest import Ingested


class Database:
    """Word lists and the history of their use, in one SQLite file that is made if need be.

    With no path it is the file that the command line uses. Threads may share one `Database`.
    """

    def __init__(
        self, path: str | PathLike[str] | None = None, progress: Progress = SILENT
    ) -> None:
        self.path = database_path(path)
        self.progress = progress
        self.store = Store(self.path, progress)
        self.catalog = Catalog(self.store, progress)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()

    def ingest(
        self,
        *sources: str | PathLike[str],
        name: str | None = None,
        replace: bool = False,
        **reading: Any,
    ) -> "Ingested":
        """Store files as one list, and make it current. `reading` is as in `ReadOptions`."""
        from doublets_db.services.ingest import ingest
        from doublets_db.words.reading import ReadOptions

        return ingest(self.store, sources, name, replace, ReadOptions(**reading), self.progress)

    def lists(self) -> list[ListInfo]:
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
