"""The history of searches."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from itertools import chain
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    column,
    delete,
    func,
    insert,
    or_,
    select,
    table,
    text,
)

from doublets_db.ladders.chain import Chain
from doublets_db.ladders.options import Options
from doublets_db.store.bulk import insert_values
from doublets_db.store.clock import now
from doublets_db.store.schema import runs as schema

Row = dict[str, Any]

_history = table("run_history")


@dataclass
class Run:
    """One search. It has a `run_id` once it is recorded."""

    started_at: str
    word_list: str
    list_sha256: str
    start: str
    end: str
    options: Options
    outcome: str  # "solved", "no_chain" or "gave_up"
    chain: Chain | None
    count: int | None
    candidates: int
    max_size: int
    elapsed_ms: float
    run_id: int | None = None

    @property
    def strategy(self) -> str:
        return self.options.strategy

    @property
    def steps(self) -> int | None:
        return None if self.chain is None else self.chain.steps

    @property
    def length(self) -> int | None:
        return None if self.chain is None else len(self.chain)


@dataclass
class Experiment:
    """A group of runs. It has an `id` once any of them is recorded."""

    description: str
    started_at: str = field(default_factory=now)
    id: int | None = None


@dataclass(frozen=True)
class RunFilter:
    """Which runs are meant. `since` is inclusive and `before` is not; both are UTC timestamps."""

    ids: tuple[int, ...] = ()
    word: str | None = None
    either_end: str | None = None
    word_list: str | None = None
    strategy: str | None = None
    outcome: str | None = None
    experiment_id: int | None = None
    since: str | None = None
    before: str | None = None
    before_id: int | None = None

    def conditions(self) -> Iterator[ColumnElement[bool]]:
        if self.ids:
            yield column("id").in_(self.ids)
        if self.word is not None:
            words = func.printf(" %s %s %s ", *map(column, ("start_word", "end_word", "chain")))
            yield func.instr(words, f" {self.word} ") > 0
        if self.either_end is not None:
            yield or_(*(column(name) == self.either_end for name in ("start_word", "end_word")))
        if self.strategy is not None:
            yield column("strategy").collate("NOCASE") == self.strategy
        for name in ("word_list", "outcome", "experiment_id"):
            if getattr(self, name) is not None:
                yield column(name) == getattr(self, name)
        if self.since:
            yield column("started_at") >= self.since
        if self.before:
            yield column("started_at") < self.before
        if self.before_id is not None:
            yield column("id") < self.before_id


def ensure_experiment(connection: Connection, experiment: Experiment) -> int:
    """Its id. Its row is written again if deleting its earlier runs took it away."""
    added = connection.execute(
        insert(schema.experiments).prefix_with("OR IGNORE"), asdict(experiment)
    )
    return experiment.id or added.lastrowid


def add_runs(connection: Connection, runs: Sequence[Run], experiment_id: int | None) -> range:
    """The runs' ids, which are consecutive because the write lock is held."""
    columns = schema.runs.columns.keys()[1:]
    values = chain.from_iterable(_values(run, experiment_id) for run in runs)
    insert_values(connection, schema.runs, columns, values)
    last = connection.exec_driver_sql("SELECT last_insert_rowid()").scalar_one()
    return range(last - len(runs) + 1, last + 1)


def find_runs(connection: Connection, wanted: RunFilter, limit: int | None) -> Iterator[Row]:
    """Rows of `run_history`, newest first."""
    query = select(text("*")).select_from(_history).where(*wanted.conditions())
    rows = connection.execute(query.order_by(column("id").desc()).limit(limit))
    return map(dict, rows.mappings())


def history_columns(connection: Connection) -> list[str]:
    return list(connection.exec_driver_sql("SELECT * FROM run_history LIMIT 0").keys())


def count_runs(connection: Connection, wanted: RunFilter) -> int:
    query = select(func.count()).select_from(_history).where(*wanted.conditions())
    return connection.execute(query).scalar_one()


def delete_runs(connection: Connection, wanted: RunFilter) -> int:
    runs, experiments = schema.runs, schema.experiments
    doomed: Any = select(column("id")).select_from(_history).where(*wanted.conditions())
    deleted = connection.execute(delete(runs).where(runs.c.id.in_(doomed))).rowcount
    in_use = select(runs.c.id).where(runs.c.experiment_id == experiments.c.id).exists()
    connection.execute(delete(experiments).where(~in_use))
    return deleted


def strategy_stats(connection: Connection, word_list: str | None) -> list[Row]:
    query = select(text("*")).select_from(table("strategy_stats"))
    query = query.where(*RunFilter(word_list=word_list).conditions())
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
    each = each.where(column("outcome") == "solved", *wanted.conditions())
    solved = each.group_by(*doublet, strategy).subquery()
    keys = solved.c["word_list", "list_sha256", "searched_with", "rivals", "strategy"]
    query = select(*keys, func.count().label("doublets"), *means).group_by(*keys).order_by(*keys)
    return list(map(dict, connection.execute(query).mappings()))


def all_experiments(connection: Connection) -> list[Experiment]:
    query = select(schema.experiments).order_by(schema.experiments.c.id.desc())
    return [Experiment(**row) for row in connection.execute(query).mappings()]


def distinct_values(connection: Connection, name: str) -> list[str]:
    """Those of a column of `run_history`."""
    query: Any = select(column(name)).select_from(_history).distinct().order_by(column(name))
    return list(connection.scalars(query))


def _values(run: Run, experiment_id: int | None) -> tuple[object, ...]:
    return (
        run.started_at,
        run.word_list,
        run.list_sha256,
        run.start,
        run.end,
        run.strategy,
        _as_json(run.options),
        run.outcome,
        run.steps,
        None if run.chain is None else " ".join(run.chain),
        None if run.count is None else str(run.count),
        run.candidates,
        run.max_size,
        run.elapsed_ms,
        experiment_id,
    )


@lru_cache(maxsize=8)
def _as_json(options: Options) -> str:
    return json.dumps(options.recorded(), ensure_ascii=False, separators=(",", ":"))
