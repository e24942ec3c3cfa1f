"""Doublets that were played."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "doublet_games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("started_at", sa.Text, nullable=False),
        sa.Column("finished_at", sa.Text),
        sa.Column("list_name", sa.Text, nullable=False),
        sa.Column("list_sha256", sa.Text, nullable=False),
        sa.Column("day", sa.Text),
        sa.Column("start_word", sa.Text, nullable=False),
        sa.Column("end_word", sa.Text, nullable=False),
        sa.Column("par", sa.Integer, nullable=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("chain", sa.Text, nullable=False),
        sa.Column("steps", sa.Integer, nullable=False),
        sa.Column("marks", sa.Integer, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("hint_level", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.execute("""
        CREATE VIEW game_history AS
        SELECT id, started_at, finished_at, list_name AS word_list, day, start_word, end_word, par,
               outcome, chain, steps, marks, hints, list_sha256
        FROM doublet_games""")
