"""A Boggle clock that can be paused, and the rules that a game was asked for."""

import re

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

TILE = re.compile(r"\[[^\]]*\]|[^/]")
HISTORY = """
    CREATE VIEW boggle_history AS
    SELECT id, started_at, list_name AS word_list, kind, board, rules, min_length, tactic, seed,
           CASE WHEN outcome = 'unfinished'
                 AND (julianday(coalesce(paused_at, 'now')) - julianday(started_at)) * 86400
                     >= seconds + paused_seconds
                THEN 'finished' ELSE outcome END AS outcome,
           score, word_count, elapsed_ms, list_sha256, seconds, match_name
    FROM boggle_games LEFT JOIN boggle_match_games ON game_id = id"""


def upgrade() -> None:
    for column in (
        sa.Column("paused_at", sa.Text),
        sa.Column("paused_seconds", sa.Float, nullable=False, server_default="0"),
        sa.Column("given_rules", sa.Text),
        sa.Column("given_min_length", sa.Integer),
    ):
        op.add_column("boggle_games", column)
    _fill_given_options()
    op.execute("DROP VIEW boggle_history")
    op.execute(HISTORY)


def _fill_given_options() -> None:
    """Earlier games don't say what was asked for, so take it to be whatever was not the default."""
    connection = op.get_bind()
    games = "SELECT id, board, rules, min_length FROM boggle_games WHERE kind IN ('score', 'play')"
    for game_id, board, rules, min_length in connection.exec_driver_sql(games).all():
        cells = len(TILE.findall(board))
        by_size = "classic" if cells <= 16 else "big" if cells <= 25 else "super-big"
        usual_length = 3 if rules == "classic" else 4
        connection.exec_driver_sql(
            "UPDATE boggle_games SET given_rules = nullif(?, ?), given_min_length = nullif(?, ?)"
            " WHERE id = ?",
            (rules, by_size, min_length, usual_length, game_id),
        )
