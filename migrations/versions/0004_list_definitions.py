"""The definitions that come with a list."""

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
