from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from datetime import date
from os import PathLike
from typing import Any, Unpack

from doublets_db.advice import Referral, Remedy
from doublets_db.api.history import filters as history
from doublets_db.api.history.filters import Contest, RunFilters, run_filter
from doublets_db.api.subject import Subject
from doublets_db.errors import InputError
from doublets_db.store import runs
from doublets_db.store.runs import Experiment, Row, RunFilter


class History(Subject):
    def stats(self, *, word_list: str | None = None) -> list[Row]:
        """Rows of `strategy_stats`."""
        with self._workspace.store.reading() as connection:
            return runs.strategy_stats(connection, word_list)

    def sql(self, query: str | PathLike[str]) -> list[Row]:
        """The rows of a read-only query, or of the one in a file."""
        with self.stream_sql(query) as (_, rows):
            return list(rows)

    def stream_sql(
        self, query: str | PathLike[str]
    ) -> AbstractContextManager[tuple[list[str], Iterator[Row]]]:
        """Within `with`: the columns' names, and the rows as SQLite produces them."""
        from doublets_db.store.queries import run_query
        from doublets_db.words.sources import Source

        text = query if isinstance(query, str) else Source.open(query).text()
        return run_query(self._workspace.store.path, text)


class Runs(Subject):
    """Past searches, as `database.runs`. A row is as it was stored, whatever has changed since."""

    def __call__(
        self,
        limit: int | None = None,
        *,
        word: str | None = None,
        either_end: str | None = None,
        word_list: str | None = None,
        strategy: str | None = None,
        outcome: str | None = None,
        since: str | date | None = None,
        until: str | date | None = None,
        before: str | date | None = None,
        experiment: int | None = None,
        before_id: int | None = None,
    ) -> list[Row]:
        """Rows of `run_history`, newest first. `RunFilters` says what the dates include."""
        rows = self.stream(
            limit, word=word, either_end=either_end, word_list=word_list, strategy=strategy,
            outcome=outcome, since=since, until=until, before=before, experiment=experiment,
            before_id=before_id,
        )  # fmt: skip
        return list(rows)

    def stream(self, limit: int | None = None, **filters: Unpack[RunFilters]) -> Iterator[Row]:
        """The same rows, one at a time."""
        return self._rows(run_filter(**filters), limit)

    def columns(self) -> list[str]:
        with self._workspace.store.reading() as connection:
            return runs.history_columns(connection)

    def show(self, run_id: int) -> Row:
        for row in list(self._rows(run_filter(run_id), 1)):
            return row
        raise InputError(f"There is no run {run_id}.", None, Referral("runs", "To list them,"))

    def figures(self, **filters: Unpack[RunFilters]) -> list[Contest]:
        """The strategies' means over those runs that were solved, comparing only like with like."""
        wanted = run_filter(**filters)
        with self._workspace.store.reading() as connection:
            return history.contests(runs.figures_on_shared_doublets(connection, wanted))

    def experiments(self) -> list[Experiment]:
        """Newest first."""
        with self._workspace.store.reading() as connection:
            return runs.all_experiments(connection)

    def lists(self) -> list[str]:
        """The names of the lists that have runs, whether or not they are still stored."""
        with self._workspace.store.reading() as connection:
            return runs.distinct_values(connection, "word_list")

    def strategies(self) -> list[str]:
        """The names of the strategies that have runs."""
        with self._workspace.store.reading() as connection:
            return runs.distinct_values(connection, "strategy")

    def chosen_options(self, row: Row) -> dict[str, Any]:
        """The keywords of `solve` in which a run, or a row of `stats`, differed from the usual."""
        return history.chosen_options(row)

    def delete(
        self,
        *ids: int,
        all: bool = False,
        confirm: Callable[[int], bool] | None = None,
        **filters: Unpack[RunFilters],
    ) -> int:
        """Delete those runs, and give their number. `confirm` is first asked about that number."""
        store, wanted = self._workspace.store, run_filter(*ids, **filters)
        if all == (wanted != RunFilter()):
            raise InputError(
                "Say which runs to delete, by IDs or filters.",
                "all",
                Remedy("all", True, lead="To delete every run, give neither, and"),
            )
        if confirm:
            # Runs that others record while the question waits are not part of the answer.
            newest = max((row["id"] for row in self(1)), default=0)
            wanted = replace(wanted, before_id=min(newest + 1, wanted.before_id or newest + 1))
            with store.reading() as connection:
                number = runs.count_runs(connection, wanted)
            if number and not confirm(number):
                raise InputError("Nothing was deleted.")
        with store.writing() as connection:
            return runs.delete_runs(connection, wanted)

    def _rows(self, wanted: RunFilter, limit: int | None) -> Iterator[Row]:
        with self._workspace.store.reading() as connection:
            yield from runs.find_runs(connection, wanted, limit)
