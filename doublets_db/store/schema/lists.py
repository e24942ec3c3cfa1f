"""Word lists."""

from typing import Any

from sqlalchemy import Boolean, Column, ForeignKey, Integer, Numeric, Table, Text

from doublets_db.store.schema.base import metadata, numbered_table


def _list_table(name: str, *columns: Column[Any]) -> Table:
    """Part of a word list, stored in key order so that one word length is a range scan."""
    owner = ForeignKey("word_lists.id", ondelete="CASCADE")
    key = Column("list_id", Integer, owner, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_with_rowid=False)


word_lists = numbered_table(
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
    Column("language", Text),
    Column("rarity_from", Text),  # Where its rarities were borrowed, if they are not its own.
    Column("kept_letters", Text, nullable=False, server_default=""),  # See `Letters`.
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

# Those that their Hunspell dictionary marks as never to be suggested.
flagged_words = _list_table("flagged_words", Column("word", Text, primary_key=True))

definitions = _list_table(
    "definitions",
    Column("word", Text, primary_key=True),
    Column("definition", Text, nullable=False),
)
