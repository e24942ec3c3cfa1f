"""Recording searches."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from itertools import chain

from sqlalchemy import Column, Float, ForeignKey, Integer, Text, insert

from doublets_db.ladders.chain import Chain
from doublets_db.ladders.options import Options
from doublets_db.store.bulk import insert_values
from doublets_db.store.clock import now
from doublets_db.store.connection import Store
from doublets_db.store.schema import columns_of, numbered_table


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
        return self.options.strategy_name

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


experiments = numbered_table("experiments", *columns_of(Experiment))
# A run names its list and holds its words as text, so that it outlives the list.
runs = numbered_table(
    "runs",
    Column("started_at", Text, nullable=False),
    Column("list_name", Text, nullable=False),
    Column("list_sha256", Text, nullable=False),
    Column("start_word", Text, nullable=False),
    Column("end_word", Text, nullable=False),
    Column("strategy", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("steps", Integer),
    Column("chain", Text),
    Column("chain_count", Text),  # It can exceed SQLite's integers.
    Column("candidates", Integer, nullable=False),
    Column("max_size", Integer, nullable=False),
    Column("elapsed_ms", Float, nullable=False),
    Column("experiment_id", Integer, ForeignKey("experiments.id"), index=True),
)


def record(store: Store, searches: Sequence[Run], experiment: Experiment | None = None) -> None:
    """Store each run that has no `run_id`, and give it one."""
    new = [run for run in searches if run.run_id is None]
    if not new:
        return
    with store.writing() as connection:
        experiment_id = None
        if experiment:
            # It may be new, or have been deleted with its earlier runs.
            adding = insert(experiments).prefix_with("OR IGNORE")
            added = connection.execute(adding, asdict(experiment))
            experiment_id = experiment.id or added.lastrowid
        values = chain.from_iterable(_values(run, experiment_id) for run in new)
        insert_values(connection, runs, runs.columns.keys()[1:], values)
        last = connection.exec_driver_sql("SELECT last_insert_rowid()").scalar_one()
    if experiment:
        experiment.id = experiment_id
    # The ids are consecutive, because the write lock was held.
    for run_id, run in enumerate(new, last - len(new) + 1):
        run.run_id = run_id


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
