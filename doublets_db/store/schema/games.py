"""Played doublets."""

from sqlalchemy import Column, Integer, Text

from doublets_db.store.schema.base import numbered_table

doublet_games = numbered_table(
    "doublet_games",
    Column("started_at", Text, nullable=False),
    Column("finished_at", Text),
    Column("list_name", Text, nullable=False),
    Column("list_sha256", Text, nullable=False),
    Column("day", Text),  # Only for a daily doublet.
    Column("start_word", Text, nullable=False),
    Column("end_word", Text, nullable=False),
    Column("par", Integer, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("chain", Text, nullable=False),
    Column("steps", Integer, nullable=False),
    Column("marks", Integer, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("hint_level", Integer, nullable=False),
)
