"""Solved Boggle boards, and the games played on them."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

VIEWS = {
    "boggle_history": """
        SELECT id, started_at, list_name AS word_list, kind, board, rules, min_length, tactic,
               seed, outcome, score, word_count, elapsed_ms, list_sha256
        FROM boggle_games""",
    "boggle_words": """
        SELECT game_id, player, word, verdict, points FROM boggle_entries""",
    "boggle_scores": """
        SELECT game_id, player, sum(verdict = 'valid') AS words, sum(points) AS score
        FROM boggle_entries
        GROUP BY game_id, player""",
}


def upgrade() -> None:
    op.create_table(
        "boggle_games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("started_at", sa.Text, nullable=False),
        sa.Column("list_name", sa.Text, nullable=False),
        sa.Column("list_sha256", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("rules", sa.Text, nullable=False),
        sa.Column("min_length", sa.Integer, nullable=False),
        sa.Column("tactic", sa.Text, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("word_count", sa.Integer),
        sa.Column("elapsed_ms", sa.Float, nullable=False),
        sa.Column("seed", sa.Integer),
        sa.Column("seconds", sa.Integer),
        sqlite_autoincrement=True,
    )
    game = sa.ForeignKey("boggle_games.id", ondelete="CASCADE")
    op.create_table(
        "boggle_entries",
        sa.Column("game_id", sa.Integer, game, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("word", sa.Text, nullable=False),
        sa.Column("verdict", sa.Text, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    for name, query in VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query}")
