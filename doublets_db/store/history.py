"""Finding, summing up and deleting past runs."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, column, delete, func, select, table, text

from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.store.clock import timestamp
from doublets_db.store.runs import Experiment, experiments, runs
from doublets_db.store.word_lists import all_lists
from doublets_db.wording import listed, quoted
from doublets_db.words.letters import ANY_LETTERS

Row = dict[str, Any]

OUTCOMES = ("solved", "no_chain", "gave_up")
HISTORY_COLUMNS = (
    "id", "started_at", "word_list", "start_word", "end_word", "strategy", "outcome", "steps",
    "chain", "candidates", "max_size", "elapsed_ms", "chain_count", "options", "experiment_id",
    "list_sha256",
)  # fmt: skip
run_history = table("run_history", *map(column, HISTORY_COLUMNS))  # A view.


@dataclass(frozen=True, kw_only=True)
class RunFilter:
    """Which runs are meant: those that meet all that is given.

    A date or a time is the user's own, unless it names a zone.
    """

    ids: tuple[int, ...] = ()
    word: str | None = None  # At either end, or in the chain.
    either_end: str | None = None
    word_list: str | None = None
    strategy: str | None = None
    outcome: str | None = None  # One of OUTCOMES.
    since: str | date | None = None
    until: str | date | None = None  # It includes its own day or second.
    experiment: int | None = None
    before_id: int | None = None  # For the next page of a listing.

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if isinstance(value, str) and not ANY_LETTERS.clean(value):
                # Most likely a script's variable that was never set.
                name = field.name.replace("_", " ")
                raise InputError(f"The filter by {name} is empty.", field.name)
        if self.outcome not in (None, *OUTCOMES):
            raise InputError(f"An outcome is {listed(OUTCOMES, 'or')}.", "outcome")
        check_range("experiment", self.experiment)
        check_range("before_id", self.before_id)
        for run_id in self.ids:
            check_range("ids", run_id, noun="id of a run")
        if self.since:
            _timestamp(self.since, "since")
        if self.until:
            _timestamp(self.until, "until")

    def conditions(self, connection: Connection) -> Iterator[ColumnElement[bool]]:
        """Yield the filter, as conditions on the columns of `run_history`."""
        run = run_history.c
        if self.ids:
            yield run.id.in_(self.ids)
        if self.word:
            words = func.printf(" %s %s %s ", run.start_word, run.end_word, run.chain)
            yield func.instr(words, func.printf(" %s ", _as_listed(connection, self.word))) > 0
        if self.either_end:
            word = _as_listed(connection, self.either_end)
            yield (run.start_word == word) | (run.end_word == word)
        if self.word_list:
            yield run.word_list == self.word_list
        if self.strategy:
            yield run.strategy.collate("NOCASE") == self.strategy
        if self.outcome:
            yield run.outcome == self.outcome
        if self.experiment:
            yield run.experiment_id == self.experiment
        if self.before_id:
            yield run.id < self.before_id
        if self.since:
            yield run.started_at >= _timestamp(self.since, "since")
        if self.until:
            yield run.started_at < _timestamp(self.until, "until")


def find_runs(connection: Connection, wanted: RunFilter, limit: int | None) -> Iterator[Row]:
    """Yield rows of `run_history`, newest first."""
    query = select(run_history).where(*wanted.conditions(connection))
    rows = connection.execute(query.order_by(run_history.c.id.desc()).limit(limit))
    return map(dict, rows.mappings())


def count_runs(connection: Connection, wanted: RunFilter) -> int:
    query = select(func.count(run_history.c.id)).where(*wanted.conditions(connection))
    return connection.execute(query).scalar_one()


def delete_runs(connection: Connection, wanted: RunFilter) -> int:
    """Delete the runs, and any experiment that is left with none. Return the number of runs."""
    matching = select(run_history.c.id).where(*wanted.conditions(connection))
    deleted = connection.execute(delete(runs).where(runs.c.id.in_(matching))).rowcount
    in_use = select(runs.c.id).where(runs.c.experiment_id == experiments.c.id).exists()
    connection.execute(delete(experiments).where(~in_use))
    return deleted


def strategy_stats(connection: Connection, wanted: RunFilter) -> list[Row]:
    """Return the view's rows. Of the filter, only `word_list` applies."""
    query = """SELECT * FROM strategy_stats WHERE word_list = coalesce(:name, word_list)
               ORDER BY word_list, list_sha256, options, strategy"""
    return list(map(dict, connection.execute(text(query), {"name": wanted.word_list}).mappings()))


def figures_on_shared_doublets(connection: Connection, wanted: RunFilter) -> list[Row]:
    """Return each strategy's means, over doublets that the same `rivals` solved in the same way.

    A doublet counts once however often it was solved. A budget or a limit that a solved run had
    did not change its search.
    """
    run = run_history.c
    options = func.json_remove(run.options, "$.budget", "$.limit").label("searched_with")
    setting = run.word_list, run.list_sha256, options
    doublet = *setting, run.start_word, run.end_word
    rivals = func.json_group_array(run.strategy).over(
        partition_by=doublet, order_by=run.strategy, rows=(None, None)
    )
    means = [func.avg(column(name)).label(name) for name in ("steps", "candidates", "max_size")]
    each = select(*setting, rivals.label("rivals"), run.strategy, *means)
    each = each.where(run.outcome == "solved", *wanted.conditions(connection))
    solved = each.group_by(*doublet, run.strategy).subquery()
    keys = solved.c["word_list", "list_sha256", "searched_with", "rivals", "strategy"]
    query = select(*keys, func.count().label("doublets"), *means).group_by(*keys).order_by(*keys)
    return list(map(dict, connection.execute(query).mappings()))


def all_experiments(connection: Connection) -> list[Experiment]:
    query = select(experiments).order_by(experiments.c.id.desc())
    return [Experiment(**row) for row in connection.execute(query).mappings()]


def distinct_values(connection: Connection, name: str) -> list[str]:
    """Return the values that a column of `run_history` has, in order."""
    return list(connection.scalars(select(run_history.c[name]).distinct().order_by(name)))


def _as_listed(connection: Connection, typed: str) -> ColumnElement[str] | str:
    """The word as each run's own list spells it: bär is bar only where accents are ignored."""
    plain = ANY_LETTERS.clean(typed)
    spellings = {info.sha256: info.letters.clean(typed) for info in all_lists(connection)}
    return case(spellings, value=column("list_sha256"), else_=plain) if spellings else plain


def _timestamp(given: str | date, field: str) -> str:
    """Return the first moment of `since`, or the first after the day or the second of `until`."""
    typed = str(given).strip()
    try:
        moment = datetime.fromisoformat(typed)
    except ValueError:
        cause = f"{quoted(typed)} is not a date. Write 2026-03-31, or 2026-03-31T14:00 for a time."
        raise InputError(cause, field) from None
    try:
        if field == "until":
            is_day = len(typed) <= len("2026-03-31")
            moment += timedelta(days=1) if is_day else timedelta(seconds=1)
        return timestamp(moment)
    except (ValueError, OverflowError, OSError):
        return moment.isoformat()  # It is beyond the system's clock, where no zone matters.
