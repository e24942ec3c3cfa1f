"""Boggle boards and games."""

from sqlalchemy import Column, Float, ForeignKey, Integer, Table, Text

from doublets_db.store.schema.base import metadata, numbered_table

boggle_games = numbered_table(
    "boggle_games",
    Column("started_at", Text, nullable=False),
    Column("list_name", Text, nullable=False),
    Column("list_sha256", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("board", Text, nullable=False),
    Column("rules", Text, nullable=False),
    Column("min_length", Integer, nullable=False),
    Column("tactic", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("score", Integer),  # This and the count are of all the board's words.
    Column("word_count", Integer),
    Column("elapsed_ms", Float, nullable=False),
    Column("seed", Integer),
    Column("seconds", Integer),  # The time allowed, in a game against the clock.
    Column("paused_at", Text),
    Column("paused_seconds", Float, nullable=False, server_default="0"),  # Of earlier pauses.
    # What the user asked for, if anything. Another board of the match starts from these.
    Column("given_rules", Text),
    Column("given_min_length", Integer),
)

boggle_players = Table(
    "boggle_players",
    metadata,
    Column("game_id", Integer, ForeignKey("boggle_games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("hint_word", Text),  # The word of the latest hint, and how much of it was given away.
    Column("hint_level", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# A match is the games that share its name, and its rounds are in the order of their ids.
boggle_match_games = Table(
    "boggle_match_games",
    metadata,
    Column("game_id", Integer, ForeignKey("boggle_games.id", ondelete="CASCADE"), primary_key=True),
    Column("match_name", Text, nullable=False),
)

boggle_entries = Table(
    "boggle_entries",
    metadata,
    Column("game_id", Integer, ForeignKey("boggle_games.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("word", Text, nullable=False),
    Column("verdict", Text, nullable=False),
    Column("points", Integer, nullable=False),
    sqlite_with_rowid=False,
)
