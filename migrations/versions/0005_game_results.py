"""Played doublets keep their whole result, and a day has one daily game for each list."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

VIEWS = {
    "game_history": """
        SELECT id, started_at, finished_at, list_name AS word_list, day, start_word, end_word, par,
               outcome, chain, steps, marks, hints, list_sha256, kind, fewest_steps
        FROM doublet_games""",
    # A run that gave up may have a chain, so the steps too are averaged over solved runs alone.
    "strategy_stats": """
        SELECT list_name AS word_list, strategy, options, count(*) AS runs,
               sum(outcome = 'solved') AS solved,
               avg(CASE outcome WHEN 'solved' THEN steps END) AS mean_steps,
               avg(CASE outcome WHEN 'solved' THEN candidates END) AS mean_candidates,
               avg(CASE outcome WHEN 'solved' THEN max_size END) AS mean_max_size, list_sha256
        FROM runs
        GROUP BY list_name, list_sha256, strategy, options""",
}


def upgrade() -> None:
    for column in (
        sa.Column("kind", sa.Text, nullable=False, server_default="practice"),
        sa.Column("par_list", sa.Text),
        sa.Column("prompt", sa.Text),
        sa.Column("rungs", sa.Text),
        sa.Column("fewest_steps", sa.Integer),
        sa.Column("best_chain", sa.Text),
        sa.Column("review", sa.Text),
    ):
        op.add_column("doublet_games", column)
    # Of several games for one day, the daily is the first that was solved, else the furthest on.
    op.execute("""
        UPDATE doublet_games SET kind = 'daily' WHERE id IN (
            SELECT first_value(id) OVER (
                PARTITION BY day, list_name, list_sha256
                ORDER BY outcome != 'solved', CASE outcome WHEN 'solved' THEN id ELSE -steps END, id
            )
            FROM doublet_games WHERE day IS NOT NULL
        )""")
    op.create_index(
        "one_daily_game",
        "doublet_games",
        ["day", "list_name", "list_sha256"],
        unique=True,
        sqlite_where=sa.text("kind = 'daily'"),
    )
    for name, query in VIEWS.items():
        op.execute(f"DROP VIEW {name}")
        op.execute(f"CREATE VIEW {name} AS {query}")
