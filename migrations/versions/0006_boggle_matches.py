"""Boggle players and matches, and timed games that finish by themselves."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

VIEWS = {
    "boggle_history": """
        SELECT id, started_at, list_name AS word_list, kind, board, rules, min_length, tactic, seed,
               CASE WHEN outcome = 'unfinished'
                     AND (julianday('now') - julianday(started_at)) * 86400 >= seconds
                    THEN 'finished' ELSE outcome END AS outcome,
               score, word_count, elapsed_ms, list_sha256, seconds, match_name
        FROM boggle_games LEFT JOIN boggle_match_games ON game_id = id""",
    "boggle_rounds": """
        SELECT match_name,
               dense_rank() OVER (PARTITION BY match_name ORDER BY game_id) AS round,
               game_id, player, score,
               sum(score) OVER (PARTITION BY match_name, player ORDER BY game_id) AS total
        FROM (SELECT match_name, game_id, name AS player,
                     (SELECT coalesce(sum(points), 0) FROM boggle_entries AS entry
                      WHERE entry.game_id = seat.game_id AND entry.player = seat.name) AS score
              FROM boggle_players AS seat JOIN boggle_match_games USING (game_id))""",
    "boggle_matches": """
        SELECT match_name, player, count(*) AS rounds, sum(score) AS total
        FROM boggle_rounds
        GROUP BY match_name, player""",
}

# Earlier games name their players only in their words. The computer has no seat.
SEAT_PLAYERS = """
    INSERT INTO boggle_players (game_id, number, name, hints, hint_level)
    SELECT id, row_number() OVER (PARTITION BY id ORDER BY min(number)) - 1, player, 0, 0
    FROM boggle_games JOIN boggle_entries ON game_id = id
    WHERE NOT (kind = 'play' AND player = 'Computer')
    GROUP BY id, player"""
SEAT_SILENT_PLAYERS = """
    INSERT INTO boggle_players (game_id, number, name, hints, hint_level)
    SELECT id, 0, 'Player 1', 0, 0 FROM boggle_games
    WHERE kind = 'play' AND id NOT IN (SELECT game_id FROM boggle_players)"""


def upgrade() -> None:
    op.create_table(
        "boggle_players",
        _game_id(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("hint_word", sa.Text),
        sa.Column("hint_level", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "boggle_match_games", _game_id(), sa.Column("match_name", sa.Text, nullable=False)
    )
    op.execute(SEAT_PLAYERS)
    op.execute(SEAT_SILENT_PLAYERS)
    op.execute("DROP VIEW boggle_history")
    for name, query in VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query}")


def _game_id() -> sa.Column[int]:
    game = sa.ForeignKey("boggle_games.id", ondelete="CASCADE")
    return sa.Column("game_id", sa.Integer, game, primary_key=True)
