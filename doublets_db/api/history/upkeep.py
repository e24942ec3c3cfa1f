"""Checking that the database is sound, and putting a backup in its place."""

from collections.abc import Callable, Iterator
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from doublets_db.api.workspace import Workspace
from doublets_db.errors import DatabaseError, InputError
from doublets_db.ladders.loaders import compute_graph
from doublets_db.ladders.moves import CHANGE
from doublets_db.progress import SILENT, Progress
from doublets_db.store import restoring
from doublets_db.store.loader import StoredLoader
from doublets_db.store.location import database_path
from doublets_db.store.runs import RunFilter, count_runs
from doublets_db.store.upkeep import count_rows, sqlite_problems
from doublets_db.store.word_lists import StoredList
from doublets_db.words.clean_words import CleanWords


class Restored(NamedTuple):
    path: Path
    backup: Path
    lists: int  # In the backup, like the next.
    runs: int
    kept: Path | None = None  # The copy of what was replaced, if there was anything.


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
    with restoring.draft_of(backup, path) as draft:
        try:
            workspace = Workspace(draft, progress)
            with closing(workspace.store), workspace.store.reading() as connection:
                problems = find_problems(workspace)
                lists, runs = workspace.catalog.stored(), count_runs(connection, RunFilter())
        except DatabaseError as error:
            problems = [str(error.__cause__ or error.cause)]
        if problems:
            raise restoring.damaged(backup, problems[0])
        plan = Restored(path, backup, len(lists), runs)
        if confirm and path.exists() and not confirm(plan):
            raise InputError("Nothing was restored.")
        return plan._replace(kept=restoring.put_in_place(draft, path, progress))


def find_problems(workspace: Workspace) -> list[str]:
    """What SQLite finds wrong, or else where a list differs from what its words imply."""
    return list(sqlite_problems(workspace.store)) or [
        f"{info.name}: {problem}"
        for info in workspace.catalog.stored()
        for problem in _list_problems(workspace, info)
    ]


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
        true = compute_graph(loader, [length], CHANGE)
        try:
            stored = loader.graph(length)
        except DatabaseError:
            yield f"an edge of its {length}-letter words leads to no such word."
        else:
            if (stored.offsets, stored.targets) != (true.offsets, true.targets):
                yield f"the edges of its {length}-letter words do not match the words."
            elif list(stored.components) != [first + label for label in true.components]:
                yield f"the components of its {length}-letter words do not match the edges."
        first += len(group.words)
