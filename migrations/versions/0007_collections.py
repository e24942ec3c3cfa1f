"""Collections of puzzles."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "collected_puzzles",
        sa.Column("collection", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("set_number", sa.Integer, nullable=False),
        sa.Column("set_at", sa.Text, nullable=False),
        sa.Column("word_list", sa.Text, nullable=False),
        sa.Column("judge", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("age", sa.Integer),
        sa.Column("style", sa.Text, nullable=False),
        sa.Column("start_word", sa.Text, nullable=False),
        sa.Column("end_word", sa.Text, nullable=False),
        sa.Column("steps", sa.Integer, nullable=False),
        sa.Column("fewest_steps", sa.Integer, nullable=False),
        sa.Column("count", sa.Text, nullable=False),
        sa.Column("grade", sa.Text, nullable=False),
        sa.Column("chain", sa.Text, nullable=False),
        sa.Column("shortcut", sa.Text),
        sa.Column("key_shortcut", sa.Text),
        sa.Column("prompt", sa.Text),
        sa.Column("clues", sa.JSON, nullable=False),
        sa.Column("others", sa.JSON, nullable=False),
    )
    op.execute("""
        CREATE VIEW puzzle_history AS
        SELECT collection, number, set_number, set_at, word_list, judge, start_word, end_word,
               steps, fewest_steps, grade, chain, shortcut, prompt, clues, moves, age, style, seed
        FROM collected_puzzles""")
