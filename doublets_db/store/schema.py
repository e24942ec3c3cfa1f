"""The tables as they are at the latest migration. The views are defined by the migrations."""

from typing import Any

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, MetaData, Numeric, Table, Text

APPLICATION_ID = 0x44424C54  # "DBLT"
# Listed here so that opening an up-to-date database need not import Alembic.
REVISIONS = ("0001", "0002", "0003")

metadata = MetaData()


def _numbered_table(name: str, *columns: Column[Any]) -> Table:
    """A table whose ids are never reused."""
    key = Column("id", Integer, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_autoincrement=True)


def _list_table(name: str, *columns: Column[Any]) -> Table:
    """Part of a word list, stored in key order so that one word length is a range scan."""
    owner = ForeignKey("word_lists.id", ondelete="CASCADE")
    key = Column("list_id", Integer, owner, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_with_rowid=False)


word_lists = _numbered_table(
    "word_lists",
    Column("name", Text, nullable=False, unique=True),
    Column("sha256", Text, nullable=False),
    Column("word_count", Integer, nullable=False),
    Column("edge_count", Integer, nullable=False),
    Column("fold_accents", Boolean, nullable=False),
    Column("has_rarity", Boolean, nullable=False),
    Column("is_current", Boolean, nullable=False),
    Column("edition", Text),  # For a built-in list, the shipped file that it came from.
    Column("ingested_at", Text, nullable=False),
)

word_lengths = _list_table(
    "word_lengths",
    Column("length", Integer, primary_key=True),
    Column("first_number", Integer, nullable=False),
    Column("word_count", Integer, nullable=False),
)

words = _list_table(
    "words",
    Column("number", Integer, primary_key=True),  # From 0, by length and then text.
    Column("word", Text, nullable=False),
    Column("rarity", Integer, nullable=False),
    Column("component", Integer, nullable=False),  # The number of its component's first word.
    Column("count", Numeric(asdecimal=False)),
)

# There is no foreign key to `words`: it would make each deleted word scan all the edges.
edges = _list_table(
    "edges",
    Column("a", Integer, primary_key=True),
    Column("b", Integer, primary_key=True),
)

skipped_entries = _list_table(
    "skipped_entries",
    Column("number", Integer, primary_key=True),
    Column("word", Text, nullable=False),
    Column("entry", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("line", Integer, nullable=False),
)

experiments = _numbered_table(
    "experiments",
    Column("started_at", Text, nullable=False),
    Column("description", Text, nullable=False),
)

# A run names its list and holds its words as text, so that it outlives the list.
runs = _numbered_table(
    "runs",
    Column("started_at", Text, nullable=False),
    Column("list_name", Text, nullable=False),
    Column("list_sha256", Text, nullable=False),
    Column("start_word", Text, nullable=False),
    Column("end_word", Text, nullable=False),
    Column("strategy", Text, nullable=False),
    Column("options", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("steps", Integer),
    Column("chain", Text),
    Column("chain_count", Text),  # It can exceed SQLite's integers.
    Column("candidates", Integer, nullable=False),
    Column("max_size", Integer, nullable=False),
    Column("elapsed_ms", Float, nullable=False),
    Column("experiment_id", Integer, ForeignKey("experiments.id"), index=True),
)

boggle_games = _numbered_table(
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
    Column("score", Integer),  # Of all the board's words, like the next.
    Column("word_count", Integer),
    Column("elapsed_ms", Float, nullable=False),
    Column("seed", Integer),
    Column("seconds", Integer),  # The time allowed, in a game against the clock.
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

doublet_games = _numbered_table(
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
