"""Searches."""

from sqlalchemy import Column, Float, ForeignKey, Integer, Text, column, table

from doublets_db.store.schema.base import numbered_table

experiments = numbered_table(
    "experiments",
    Column("started_at", Text, nullable=False),
    Column("description", Text, nullable=False),
)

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

HISTORY_COLUMNS = (
    "id", "started_at", "word_list", "start_word", "end_word", "strategy", "outcome", "steps",
    "chain", "candidates", "max_size", "elapsed_ms", "chain_count", "options", "experiment_id",
    "list_sha256",
)  # fmt: skip
run_history = table("run_history", *map(column, HISTORY_COLUMNS))  # A view.
