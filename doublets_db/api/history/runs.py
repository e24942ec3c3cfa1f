"""Past searches, and users' own SQL."""

import json
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from os import PathLike
from typing import Any, NamedTuple

from doublets_db.advice import Referral, Remedy
from doublets_db.api.subject import Subject, takes
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.ladders.budget import DEFAULT_BUDGET
from doublets_db.ladders.options import DEFAULT_LIMIT, Options
from doublets_db.reading.sources import Source
from doublets_db.store import history
from doublets_db.store.history import Row, RunFilter
from doublets_db.store.queries import run_query
from doublets_db.store.runs import Experiment

_USUAL = Options(budget=DEFAULT_BUDGET, limit=DEFAULT_LIMIT).recorded()


@dataclass(frozen=True)
class RunListing(RunFilter):
    limit: int | None = None  # Only the newest so many.

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("limit", self.limit, 0)


class StrategyMeans(NamedTuple):
    strategy: str
    steps: float
    candidates: float
    max_size: float


class Contest(NamedTuple):
    """Strategies that each solved the same doublets, in one list and with the same options."""

    word_list: str
    options: dict[str, Any]  # The keywords of `solve` that were not as usual.
    doublets: int
    means: list[StrategyMeans]


class History(Subject):
    def stats(self, *, word_list: str | None = None) -> list[Row]:
        """Return the rows of `strategy_stats`, for the named list or for all."""
        with self._store.reading() as connection:
            return history.strategy_stats(connection, RunFilter(word_list=word_list))

    def sql(self, query: str | PathLike[str]) -> list[Row]:
        """Return the rows of a read-only query. A `Path` is a file that holds one."""
        with self.stream_sql(query) as (_, rows):
            return list(rows)

    def stream_sql(
        self, query: str | PathLike[str]
    ) -> AbstractContextManager[tuple[list[str], Iterator[Row]]]:
        """As `sql`, but `with` gives the columns' names, and the rows as SQLite produces them."""
        text = query if isinstance(query, str) else Source.open(query).text()
        return run_query(self._store.path, text, self._progress)


class Runs(Subject):
    """Past searches, as `database.runs`. A row is as it was stored, whatever has changed since.

    `RunFilter` explains the keywords that choose runs.
    """

    @takes(RunListing)
    def __call__(self, wanted: RunListing) -> list[Row]:
        """Return rows of `run_history`, newest first."""
        with self._store.reading() as connection:
            return list(history.find_runs(connection, wanted, wanted.limit))

    @takes(RunListing)
    def stream(self, wanted: RunListing) -> Iterator[Row]:
        """Yield the same rows, one at a time."""
        with self._store.reading() as connection:
            yield from history.find_runs(connection, wanted, wanted.limit)

    def show(self, run_id: int) -> Row:
        """Return one run's row."""
        if rows := self(ids=(run_id,)):
            return rows[0]
        raise InputError(f"There is no run {run_id}.", None, Referral("runs", "To list them,"))

    @takes(RunFilter)
    def figures(self, wanted: RunFilter) -> list[Contest]:
        """Return the strategies' means over solved runs, comparing only like with like.

        Contests with the most strategies come first, and then those with the most doublets.
        """
        with self._store.reading() as connection:
            figures = history.figures_on_shared_doublets(connection, wanted)
        contests = []
        setting = itemgetter("word_list", "list_sha256", "searched_with", "rivals", "doublets")
        for (word_list, _, options, _, doublets), rows in groupby(figures, setting):
            means = [StrategyMeans(*(row[name] for name in StrategyMeans._fields)) for row in rows]
            chosen = self.chosen_options({"options": options})
            contests.append(Contest(word_list, chosen, doublets, means))
        return sorted(contests, key=lambda contest: (-len(contest.means), -contest.doublets))

    def experiments(self) -> list[Experiment]:
        """Return the recorded comparisons, newest first."""
        with self._store.reading() as connection:
            return history.all_experiments(connection)

    def lists(self) -> list[str]:
        """Return the names of the lists that have runs, whether or not they are still stored."""
        with self._store.reading() as connection:
            return history.distinct_values(connection, "word_list")

    def strategies(self) -> list[str]:
        """Return the names of the strategies that have runs."""
        with self._store.reading() as connection:
            return history.distinct_values(connection, "strategy")

    def chosen_options(self, row: Row) -> dict[str, Any]:
        """Return the keywords of `solve` in which a run, or a row of `stats`, was not as usual."""
        stored = json.loads(row["options"]).items()
        options = {name: tuple(it) if isinstance(it, list) else it for name, it in stored}
        return {name: it for name, it in options.items() if it not in (None, _USUAL.get(name))}

    def delete(
        self,
        *ids: int,
        all: bool = False,
        confirm: Callable[[int], bool] | None = None,
        **filters: Any,
    ) -> int:
        """Delete the runs that have those ids and meet the filters, or `all`. Return how many.

        `confirm` is first asked about that number.
        """
        store, wanted = self._store, RunFilter(ids=ids, **filters)
        names_some = wanted != RunFilter()
        if all and names_some:
            only_those = Remedy.drop("all", lead="To delete only those,")
            raise InputError("Some runs were named, but so were all.", "all", only_those)
        if not all and not names_some:
            every_run = Remedy("all", True, lead="To delete every run,")
            raise InputError("Say which runs to delete, by IDs or filters.", "all", every_run)
        if confirm:
            # Runs that others record while the question waits are not part of the answer.
            newest = max((row["id"] for row in self(1)), default=0)
            wanted = replace(wanted, before_id=min(newest + 1, wanted.before_id or newest + 1))
            with store.reading() as connection:
                number = history.count_runs(connection, wanted)
            if number and not confirm(number):
                raise InputError("Nothing was deleted.")
        with store.writing() as connection:
            return history.delete_runs(connection, wanted)
