"""Finding, summing up and deleting past runs."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    case,
    column,
    delete,
    func,
    or_,
    select,
    table,
    text,
)

from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.store.clock import timestamp
from doublets_db.store.runs import Experiment
from doublets_db.store.schema import runs as schema
from doublets_db.store.word_lists import all_lists
from doublets_db.wording import listed, quoted
from doublets_db.words.cleaning import clean

Row = dict[str, Any]

OUTCOMES = ("solved", "no_chain", "gave_up")
_history = table("run_history")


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
            if isinstance(value, str) and not clean(value):
                # Most likely a script's variable that was never set.
                name = field.name.replace("_", " ")
                raise InputError(f"The filter by {name} is empty.", field.name)
        if self.outcome not in (None, *OUTCOMES):
            raise InputError(f"An outcome is {listed(OUTCOMES, 'or')}.", "outcome")
        check_range("experiment", self.experiment)
        check_range("before_id", self.before_id)
        for run_id in self.ids:
            check_range("ids", run_id, noun="id of a run")
        self._period()

    def conditions(self, connection: Connection) -> Iterator[ColumnElement[bool]]:
        """The filter, as conditions on the columns of `run_history`."""
        if self.ids:
            yield column("id").in_(self.ids)
        if self.word is not None:
            words = func.printf(" %s %s %s ", *map(column, ("start_word", "end_word", "chain")))
            yield func.instr(words, func.printf(" %s ", _as_listed(connection, self.word))) > 0
        if self.either_end is not None:
            word = _as_listed(connection, self.either_end)
            yield or_(column("start_word") == word, column("end_word") == word)
        if self.word_list is not None:
            yield column("word_list") == self.word_list
        if self.strategy is not None:
            yield column("strategy").collate("NOCASE") == self.strategy
        if self.outcome is not None:
            yield column("outcome") == self.outcome
        if self.experiment is not None:
            yield column("experiment_id") == self.experiment
        if self.before_id is not None:
            yield column("id") < self.before_id
        first, stop = self._period()
        if first:
            yield column("started_at") >= first
        if stop:
            yield column("started_at") < stop

    def _period(self) -> tuple[str | None, str | None]:
        """The first timestamp that is meant, and the first after those that are."""
        first = _timestamp(str(self.since), "since") if self.since else None
        stop = _timestamp(str(self.until), "until", just_after=True) if self.until else None
        return first, stop


def find_runs(connection: Connection, wanted: RunFilter, limit: int | None) -> Iterator[Row]:
    """Rows of `run_history`, newest first."""
    query = select(text("*")).select_from(_history).where(*wanted.conditions(connection))
    rows = connection.execute(query.order_by(column("id").desc()).limit(limit))
    return map(dict, rows.mappings())


def history_columns(connection: Connection) -> list[str]:
    return list(connection.exec_driver_sql("SELECT * FROM run_history LIMIT 0").keys())


def count_runs(connection: Connection, wanted: RunFilter) -> int:
    query = select(func.count()).select_from(_history).where(*wanted.conditions(connection))
    return connection.execute(query).scalar_one()


def delete_runs(connection: Connection, wanted: RunFilter) -> int:
    """Delete the runs, and any experiment that is left with none. Return the number of runs."""
    runs, experiments = schema.runs, schema.experiments
    matching: Any = select(column("id")).select_from(_history).where(*wanted.conditions(connection))
    deleted = connection.execute(delete(runs).where(runs.c.id.in_(matching))).rowcount
    in_use = select(runs.c.id).where(runs.c.experiment_id == experiments.c.id).exists()
    connection.execute(delete(experiments).where(~in_use))
    return deleted


def strategy_stats(connection: Connection, word_list: str | None) -> list[Row]:
    query = select(text("*")).select_from(table("strategy_stats"))
    query = query.where(*RunFilter(word_list=word_list).conditions(connection))
    order: list[Any] = [
        column(name) for name in ("word_list", "list_sha256", "options", "strategy")
    ]
    return list(map(dict, connection.execute(query.order_by(*order)).mappings()))


def figures_on_shared_doublets(connection: Connection, wanted: RunFilter) -> list[Row]:
    """Each strategy's means, over doublets that the same `rivals` solved in the same way.

    A doublet counts once however often it was solved. A budget or a limit that a solved run had
    did not change its search.
    """
    options = func.json_remove(column("options"), "$.budget", "$.limit").label("searched_with")
    setting: list[Any] = [column("word_list"), column("list_sha256"), options]
    doublet: list[Any] = [*setting, column("start_word"), column("end_word")]
    strategy: Any = column("strategy")
    rivals = func.json_group_array(strategy).over(
        partition_by=doublet, order_by=strategy, rows=(None, None)
    )
    means = [func.avg(column(name)).label(name) for name in ("steps", "candidates", "max_size")]
    each = select(*setting, strategy, rivals.label("rivals"), *means).select_from(_history)
    each = each.where(column("outcome") == "solved", *wanted.conditions(connection))
    solved = each.group_by(*doublet, strategy).subquery()
    keys = solved.c["word_list", "list_sha256", "searched_with", "rivals", "strategy"]
    query = select(*keys, func.count().label("doublets"), *means).group_by(*keys).order_by(*keys)
    return list(map(dict, connection.execute(query).mappings()))


def all_experiments(connection: Connection) -> list[Experiment]:
    query = select(schema.experiments).order_by(schema.experiments.c.id.desc())
    return [Experiment(**row) for row in connection.execute(query).mappings()]


def distinct_values(connection: Connection, name: str) -> list[str]:
    """The values that a column of `run_history` has, in order."""
    query: Any = select(column(name)).select_from(_history).distinct().order_by(column(name))
    return list(connection.scalars(query))


def _as_listed(connection: Connection, typed: str) -> ColumnElement[str] | str:
    """The word as each run's own list spells it: bär is bar only where accents are ignored."""
    plain = clean(typed)
    spellings = {info.sha256: info.letters.clean(typed) for info in all_lists(connection)}
    return case(spellings, value=column("list_sha256"), else_=plain) if spellings else plain


def _timestamp(typed: str, field: str, just_after: bool = False) -> str:
    try:
        moment = datetime.fromisoformat(typed.strip())
        if just_after:
            moment += timedelta(days=1) if _is_date(typed) else timedelta(seconds=1)
        return timestamp(moment)
    except (ValueError, OverflowError, OSError):
        raise InputError(
            f"{quoted(typed)} is not a date. Write 2026-03-31, or 2026-03-31T14:00 for a time.",
            field,
        ) from None


def _is_date(typed: str) -> bool:
    try:
        date.fromisoformat(typed.strip())
    except ValueError:
        return False
    return True
