"""The one way in: every use case, for programs, the command line and the page alike."""

from collections.abc import Callable
from os import PathLike
from types import SimpleNamespace
from typing import Generic, Self, TypeVar, cast

from doublets_db import api
from doublets_db.api.lists.catalog import Catalog
from doublets_db.api.workspace import Workspace
from doublets_db.progress import SILENT, Progress
from doublets_db.store.location import database_path

Found = TypeVar("Found")
# `help(Database)` reads the methods from the class, which has no file open.
_FOR_HELP = cast(Workspace, SimpleNamespace(store=None, catalog=Catalog, progress=SILENT))


class _Lazy(Generic[Found]):
    """A subject, or one of its methods, whose code is not imported until it is used."""

    def __init__(self, find: Callable[[Workspace], Found]) -> None:
        self._find = find

    def __get__(self, database: "Database | None", owner: type) -> Found:
        return self._find(database._workspace if database else _FOR_HELP)


class Database:
    """Word lists and the history of their use, in one SQLite file that is made if need be.

    With no path it is the file that the command line uses. Methods are named after the commands,
    and a group of commands is an attribute. Threads may share one `Database`. Unless
    `store_builtin` is false, a built-in list is stored on first use, so that it loads sooner next.
    """

    lists = _Lazy(lambda workspace: workspace.catalog)
    ingest = _Lazy(lambda workspace: api.Ingesting(workspace).ingest)
    word_file = _Lazy(lambda workspace: api.Ingesting(workspace).word_file)
    define = _Lazy(lambda workspace: api.Meanings(workspace).define)

    solve = _Lazy(lambda workspace: api.Solving(workspace).solve)
    record = _Lazy(lambda workspace: api.Solving(workspace).record)
    solve_batch = _Lazy(lambda workspace: api.Batches(workspace).solve_batch)
    compare = _Lazy(lambda workspace: api.Comparing(workspace).compare)
    links = _Lazy(lambda workspace: api.Exploring(workspace).links)
    neighbors = _Lazy(lambda workspace: api.Exploring(workspace).neighbors)
    analyze = _Lazy(lambda workspace: api.Exploring(workspace).analyze)
    analyze_word = _Lazy(lambda workspace: api.Exploring(workspace).analyze_word)

    puzzles = _Lazy(lambda workspace: api.Puzzles(workspace).puzzles)
    phonics = _Lazy(lambda workspace: api.Phonics(workspace).phonics)
    sheets = _Lazy(lambda workspace: api.Sheets(workspace))
    puzzle_sheet = _Lazy(lambda workspace: api.Sheets(workspace).pdf)
    puzzle_game = _Lazy(lambda workspace: api.Sheets(workspace).html)
    drafts = _Lazy(lambda workspace: api.Drafts(workspace))
    collections = _Lazy(lambda workspace: api.Collections(workspace))

    check = _Lazy(lambda workspace: api.Coaching(workspace).check)
    check_batch = _Lazy(lambda workspace: api.Coaching(workspace).check_batch)
    hint = _Lazy(lambda workspace: api.Coaching(workspace).hint)
    unknown_words = _Lazy(lambda workspace: api.Coaching(workspace).unknown_words)
    play = _Lazy(lambda workspace: api.Playing(workspace).play)
    play_random = _Lazy(lambda workspace: api.Playing(workspace).play_random)
    play_clued = _Lazy(lambda workspace: api.Playing(workspace).play_clued)
    play_puzzle = _Lazy(lambda workspace: api.Playing(workspace).play_puzzle)
    play_daily = _Lazy(lambda workspace: api.Playing(workspace).play_daily)
    games = _Lazy(lambda workspace: api.Games(workspace))
    boggle = _Lazy(lambda workspace: api.Boggle(workspace))

    runs = _Lazy(lambda workspace: api.Runs(workspace))
    stats = _Lazy(lambda workspace: api.History(workspace).stats)
    sql = _Lazy(lambda workspace: api.History(workspace).sql)
    stream_sql = _Lazy(lambda workspace: api.History(workspace).stream_sql)
    db = _Lazy(lambda workspace: api.File(workspace))

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        progress: Progress = SILENT,
        *,
        store_builtin: bool = True,
    ) -> None:
        self.path = database_path(path)
        self._workspace = Workspace(self.path, progress, store_builtin)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the file. Leaving a `with` block does the same."""
        self._workspace.store.close()
