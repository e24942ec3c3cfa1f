"""A list's definitions, its language, and the words that its dictionary flags."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    owner = sa.ForeignKey("word_lists.id", ondelete="CASCADE")
    op.create_table(
        "definitions",
        sa.Column("list_id", sa.Integer, owner, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("definition", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    owner = sa.ForeignKey("word_lists.id", ondelete="CASCADE")
    op.create_table(
        "flagged_words",
        sa.Column("list_id", sa.Integer, owner, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    for column in (
        sa.Column("language", sa.Text),
        sa.Column("letter_rules", sa.Integer, nullable=False, server_default="1"),
        sa.Column("rarity_from", sa.Text),
    ):
        op.add_column("word_lists", column)
    op.execute("UPDATE word_lists SET language = 'en' WHERE edition IS NOT NULL")
