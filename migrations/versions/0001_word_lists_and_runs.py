"""Word lists with their edges, and the history of runs."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

VIEWS = {
    "run_history": """
        SELECT id, started_at, list_name AS word_list, start_word, end_word, strategy, outcome,
               steps, chain, candidates, max_size, elapsed_ms, chain_count, options,
               experiment_id, list_sha256
        FROM runs""",
    # Words are letters only, so quoting them makes valid JSON.
    "run_words": """
        SELECT runs.id AS run_id, item.key AS position, item.value AS word
        FROM runs, json_each('["' || replace(runs.chain, ' ', '","') || '"]') AS item""",
    "word_links": """
        SELECT word_lists.name AS word_list, a.word AS word, b.word AS neighbor
        FROM word_lists
        JOIN edges ON edges.list_id = word_lists.id
        JOIN words AS a ON a.list_id = edges.list_id AND a.number = edges.a
        JOIN words AS b ON b.list_id = edges.list_id AND b.number = edges.b
        UNION ALL
        SELECT word_lists.name, b.word, a.word
        FROM word_lists
        JOIN edges ON edges.list_id = word_lists.id
        JOIN words AS a ON a.list_id = edges.list_id AND a.number = edges.a
        JOIN words AS b ON b.list_id = edges.list_id AND b.number = edges.b""",
    "strategy_stats": """
        SELECT list_name AS word_list, strategy, options, count(*) AS runs,
               sum(outcome = 'solved') AS solved, avg(steps) AS mean_steps,
               avg(CASE outcome WHEN 'solved' THEN candidates END) AS mean_candidates,
               avg(CASE outcome WHEN 'solved' THEN max_size END) AS mean_max_size, list_sha256
        FROM runs
        GROUP BY list_name, list_sha256, strategy, options""",
}


def create_list_table(name: str, *columns: sa.Column[Any]) -> None:
    owner = sa.ForeignKey("word_lists.id", ondelete="CASCADE")
    op.create_table(
        name, sa.Column("list_id", sa.Integer, owner, primary_key=True), *columns,
        sqlite_with_rowid=False,
    )  # fmt: skip


def upgrade() -> None:
    op.execute("PRAGMA application_id = 0x44424C54")
    op.create_table(
        "word_lists",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False, unique=True),
        sa.Column("sha256", sa.Text, nullable=False),
        sa.Column("word_count", sa.Integer, nullable=False),
        sa.Column("edge_count", sa.Integer, nullable=False),
        sa.Column("fold_accents", sa.Boolean, nullable=False),
        sa.Column("has_rarity", sa.Boolean, nullable=False),
        sa.Column("is_current", sa.Boolean, nullable=False),
        sa.Column("edition", sa.Text),
        sa.Column("ingested_at", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    create_list_table(
        "word_lengths",
        sa.Column("length", sa.Integer, primary_key=True),
        sa.Column("first_number", sa.Integer, nullable=False),
        sa.Column("word_count", sa.Integer, nullable=False),
    )
    create_list_table(
        "words",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("rarity", sa.Integer, nullable=False),
        sa.Column("component", sa.Integer, nullable=False),
        sa.Column("count", sa.Numeric(asdecimal=False)),
    )
    create_list_table(
        "edges",
        sa.Column("a", sa.Integer, primary_key=True),
        sa.Column("b", sa.Integer, primary_key=True),
    )
    create_list_table(
        "skipped_entries",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("entry", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("source", sa.Text, nullable=False),
        sa.Column("line", sa.Integer, nullable=False),
    )
    op.create_table(
        "experiments",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("started_at", sa.Text, nullable=False),
        sa.Column("description", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "runs",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("started_at", sa.Text, nullable=False),
        sa.Column("list_name", sa.Text, nullable=False),
        sa.Column("list_sha256", sa.Text, nullable=False),
        sa.Column("start_word", sa.Text, nullable=False),
        sa.Column("end_word", sa.Text, nullable=False),
        sa.Column("strategy", sa.Text, nullable=False),
        sa.Column("options", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("steps", sa.Integer),
        sa.Column("chain", sa.Text),
        sa.Column("chain_count", sa.Text),
        sa.Column("candidates", sa.Integer, nullable=False),
        sa.Column("max_size", sa.Integer, nullable=False),
        sa.Column("elapsed_ms", sa.Float, nullable=False),
        sa.Column("experiment_id", sa.Integer, sa.ForeignKey("experiments.id")),
        sqlite_autoincrement=True,
    )
    op.create_index("ix_runs_experiment_id", "runs", ["experiment_id"])
    for name, query in VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query}")
