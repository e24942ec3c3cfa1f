"""Checking that the database is sound, backing it up, and restoring it."""

from collections.abc import Callable, Iterator
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from doublets_db.api.subject import Subject
from doublets_db.api.workspace import Workspace
from doublets_db.errors import DatabaseError, InputError
from doublets_db.ladders.loaders import compute_graph
from doublets_db.ladders.moves import CHANGE
from doublets_db.progress import SILENT, Progress
from doublets_db.store import restoring
from doublets_db.store.connection import driver
from doublets_db.store.history import RunFilter, count_runs
from doublets_db.store.loader import StoredLoader
from doublets_db.store.location import database_path
from doublets_db.store.upkeep import back_up, count_rows, sqlite_problems
from doublets_db.store.word_lists import StoredList
from doublets_db.words.clean_words import CleanWords


class Restored(NamedTuple):
    """A restore, with the numbers of lists and of runs that the backup has."""

    path: Path
    backup: Path
    lists: int
    runs: int
    kept: Path | None = None  # The copy of what was replaced, if there was anything.


class File(Subject):
    """The database's file, as `database.db`."""

    def check(self) -> list[str]:
        """Return what SQLite finds wrong, or else where a list differs from its own words."""
        workspace = self._workspace
        with workspace.store.reading() as connection:
            problems = sqlite_problems(driver(connection))
        return problems or [
            f"{info.name}: {problem}"
            for info in workspace.catalog.stored()
            for problem in _list_problems(workspace, info)
        ]

    def backup(self, file: str | PathLike[str]) -> None:
        """Copy the database to a new file, with the same permissions. Others may go on writing."""
        back_up(self._store, Path(file), self._progress)

    def restore(self, backup: str | PathLike[str]) -> Restored:
        """Put a backup in its place. For a database too damaged to open, see `restore_database`."""
        store = self._store
        store.close()  # A ruined file is moved aside, and open connections would follow it.
        return restore_database(backup, store.path, progress=self._progress)


def restore_database(
    backup: str | PathLike[str],
    path: str | PathLike[str] | None = None,
    *,
    confirm: Callable[[Restored], bool] | None = None,
    progress: Progress = SILENT,
) -> Restored:
    """Replace a database, even a damaged one, with a backup that proves sound.

    `confirm` is asked once the backup has been checked, if there is a database to replace.
    """
    backup, path = Path(backup), database_path(path)
    with restoring.draft_of(backup, path, progress) as draft:
        try:
            workspace = Workspace(draft, progress)
            with closing(workspace.store), workspace.store.reading() as connection:
                problems = File(workspace).check()
                lists, runs = workspace.catalog.stored(), count_runs(connection, RunFilter())
        except DatabaseError as error:
            problems = [str(error.__cause__ or error.cause)]
        if problems:
            raise restoring.unsound(backup, problems[0])
        plan = Restored(path, backup, len(lists), runs)
        if confirm and path.exists() and not confirm(plan):
            raise InputError("Nothing was restored.")
        return plan._replace(kept=restoring.put_in_place(draft, path, progress))


def _list_problems(workspace: Workspace, info: StoredList) -> Iterator[str]:
    words, edges = count_rows(workspace.store, info.id)
    if (words, edges) != (info.word_count, info.edge_count):
        yield (
            f"it has {words:,} words and {edges:,} edges,"
            f" not {info.word_count:,} and {info.edge_count:,}."
        )
    loader = StoredLoader(workspace.store, info)
    by_length = {length: loader.words(length) for length in loader.lengths()}
    if CleanWords(by_length, {}, info.letters, rarity_from=info.rarity_from).sha256 != info.sha256:
        yield "its words are not those that were ingested."
        return
    first = 0
    for length, group in by_length.items():
        workspace.progress.update(f"Checking {info.name}", first, words)
        expected = compute_graph(loader, [length], CHANGE)
        try:
            stored = loader.graph(length)
        except DatabaseError:
            yield f"an edge of its {length}-letter words leads to no such word."
        else:
            if (stored.offsets, stored.targets) != (expected.offsets, expected.targets):
                yield f"the edges of its {length}-letter words do not match the words."
            elif list(stored.components) != [first + label for label in expected.components]:
                yield f"the components of its {length}-letter words do not match the edges."
        first += len(group.words)
