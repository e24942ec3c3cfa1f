"""Collections of puzzles. A collection is the puzzles that bear its name."""

from sqlalchemy import JSON, Column, Integer, Table, Text

from doublets_db.store.schema.base import metadata

collected_puzzles = Table(
    "collected_puzzles",
    metadata,
    Column("collection", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("set_number", Integer, nullable=False),
    Column("set_at", Text, nullable=False),
    Column("word_list", Text, nullable=False),
    Column("judge", Text, nullable=False),
    Column("language", Text),
    Column("seed", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("age", Integer),
    Column("style", Text, nullable=False),
    Column("start_word", Text, nullable=False),
    Column("end_word", Text, nullable=False),
    Column("steps", Integer, nullable=False),
    Column("fewest_steps", Integer, nullable=False),
    Column("count", Text, nullable=False),  # It can pass SQLite's largest integer.
    Column("grade", Text, nullable=False),
    Column("chain", Text, nullable=False),
    Column("shortcut", Text),
    Column("key_shortcut", Text),
    Column("prompt", Text),
    Column("clues", JSON, nullable=False),
    Column("others", JSON, nullable=False),
)
