"""The tables of word lists."""

from typing import Any, NamedTuple

from sqlalchemy import Column, Integer, Numeric, Table, Text, UniqueConstraint

from doublets_db.store.schema import columns_of, numbered_table, owned_table
from doublets_db.words.letters import Letters
from doublets_db.words.skipped import SkippedEntry


class StoredList(NamedTuple):
    id: int
    name: str
    sha256: str
    word_count: int
    edge_count: int
    fold_accents: bool
    has_rarity: bool
    is_current: bool
    edition: str | None  # For a built-in list, the shipped file that it came from.
    ingested_at: str
    language: str | None
    rarity_from: str | None  # Where its rarities were borrowed, if they are not its own.
    kept_letters: str  # See `Letters`.

    @property
    def letters(self) -> Letters:
        return Letters(self.language, self.fold_accents, self.kept_letters)


def _list_table(name: str, *columns: Column[Any]) -> Table:
    return owned_table(name, word_lists, "list_id", *columns)


word_lists = numbered_table(
    "word_lists", *columns_of(StoredList, kept_letters=""), UniqueConstraint("name")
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
    "edges", Column("a", Integer, primary_key=True), Column("b", Integer, primary_key=True)
)
skipped_entries = _list_table(
    "skipped_entries", Column("number", Integer, primary_key=True), *columns_of(SkippedEntry)
)
# Those that their Hunspell dictionary marks as never to be suggested.
flagged_words = _list_table("flagged_words", Column("word", Text, primary_key=True))
definitions = _list_table(
    "definitions",
    Column("word", Text, primary_key=True),
    Column("definition", Text, nullable=False),
)
