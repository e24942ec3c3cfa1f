"""Played doublets."""

from sqlalchemy import Column, Index, Integer, Text, text

from doublets_db.store.schema.base import numbered_table

doublet_games = numbered_table(
    "doublet_games",
    Column("started_at", Text, nullable=False),
    Column("finished_at", Text),
    Column("list_name", Text, nullable=False),
    Column("list_sha256", Text, nullable=False),
    Column("day", Text),  # For a daily doublet, or one played elsewhere.
    Column("start_word", Text, nullable=False),
    Column("end_word", Text, nullable=False),
    Column("par", Integer, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("chain", Text, nullable=False),
    Column("steps", Integer, nullable=False),
    Column("marks", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("hint_level", Integer, nullable=False),
    # It may also be daily, clued or elsewhere.
    Column("kind", Text, nullable=False, server_default="practice"),
    Column("prompt", Text),
    Column("rungs", Text),  # JSON: a clued ladder's words, each with its clue.
    # A finished game keeps these, so that it can be shown without its list.
    Column("fewest_steps", Integer),
    Column("best_chain", Text),
    Column("review", Text),  # JSON.
)

Index(
    "one_daily_game",
    *doublet_games.c["day", "list_name", "list_sha256"],
    unique=True,
    sqlite_where=text("kind = 'daily'"),
)
