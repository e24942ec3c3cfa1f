"""Par goes by the judge's list alone, so a game names no second list."""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.drop_column("doublet_games", "par_list")
