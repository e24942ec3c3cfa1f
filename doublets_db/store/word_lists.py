"""The tables of word lists, and writing, finding and removing whole lists."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count
from typing import Any, NamedTuple, Self

from sqlalchemy import Column, Connection, Integer, Numeric, Table, Text, UniqueConstraint, select

from doublets_db.progress import Progress
from doublets_db.store.bulk import insert_values
from doublets_db.store.clock import now
from doublets_db.store.schema import columns_of, numbered_table, owned_table
from doublets_db.words.clean_words import CleanWords, ListedWord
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

    @classmethod
    def new(cls, name: str, word_list: CleanWords, edge_count: int = 0) -> Self:
        """Return the row of a list that is yet to be stored. Its id is one that no list has."""
        return cls(
            id=0,
            name=name,
            sha256=word_list.sha256,
            word_count=len(word_list),
            edge_count=edge_count,
            fold_accents=word_list.letters.fold_accents,
            has_rarity=word_list.has_rarity,
            is_current=False,
            edition=word_list.edition,
            ingested_at=now(),
            language=word_list.letters.language,
            rarity_from=word_list.rarity_from,
            kept_letters=word_list.letters.kept,
        )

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


def all_lists(connection: Connection) -> list[StoredList]:
    return [StoredList(*row) for row in connection.execute(word_lists.select().order_by("name"))]


def find_list(connection: Connection, name: str | None) -> StoredList | None:
    """The list of that name, or with None the current list."""
    wanted = word_lists.c.is_current if name is None else word_lists.c.name == name
    row = connection.execute(word_lists.select().where(wanted)).first()
    return StoredList(*row) if row else None


def make_current(connection: Connection, name: str | None) -> None:
    """With None, no list is current."""
    is_current = False if name is None else word_lists.c.name == name
    connection.execute(word_lists.update().values(is_current=is_current))


def set_edition(connection: Connection, name: str, edition: str) -> None:
    connection.execute(word_lists.update().filter_by(name=name).values(edition=edition))


def remove_list(connection: Connection, name: str) -> bool:
    return connection.execute(word_lists.delete().filter_by(name=name)).rowcount > 0


def add_list(
    connection: Connection,
    name: str,
    word_list: CleanWords,
    pairs: Sequence[int],
    components: Sequence[int],
    progress: Progress,
) -> None:
    """`pairs` has the two ends of each edge in turn, and `components` a label for each word."""
    row = StoredList.new(name, word_list, edge_count=len(pairs) // 2)
    inserted = connection.execute(word_lists.insert(), row._asdict() | {"id": None})
    owner, done = {"list_id": inserted.lastrowid}, 0
    total = row.word_count + row.edge_count + len(word_list.skipped)
    total += len(word_list.definitions) + len(word_list.flagged)

    def store(table: Table, values: Iterable[object], width: int | None = None) -> None:
        """Fill the columns that follow `list_id`, or the first `width` of them."""
        insert_values(connection, table, table.c.keys()[1:][:width], values, owner, advance)

    def advance(rows: int) -> None:
        nonlocal done
        done += rows
        progress.update(f"Storing {name}", done, total)

    store(word_lengths, _lengths(word_list))
    columns: list[Iterable[object]] = [count(), word_list, word_list.rarity, components]
    if word_list.counts:
        columns.append(map(word_list.counts.get, word_list))
    store(words, chain.from_iterable(zip(*columns, strict=False)), width=len(columns))
    store(edges, pairs)
    store(definitions, chain.from_iterable(sorted(word_list.definitions.items())))
    store(flagged_words, sorted(word_list.flagged))
    numbered = ((number, *entry) for number, entry in enumerate(word_list.skipped))
    store(skipped_entries, chain.from_iterable(numbered))


def _lengths(word_list: CleanWords) -> Iterator[int]:
    first = 0
    for length, group in word_list.by_length.items():
        yield from (length, first, len(group.words))
        first += len(group.words)


def find_skipped(
    connection: Connection, list_id: int, word: str | None = None
) -> list[SkippedEntry]:
    """The entries that were skipped, in order, or the first that would have been the `word`."""
    query = select(*skipped_entries.c[SkippedEntry._fields]).filter_by(list_id=list_id)
    if word is not None:
        query = query.filter_by(word=word).limit(1)
    return [SkippedEntry(*row) for row in connection.execute(query.order_by("number"))]


def find_definition(connection: Connection, list_id: int, word: str) -> str | None:
    query = select(definitions.c.definition).filter_by(list_id=list_id, word=word)
    return connection.execute(query).scalar()


def find_flagged(connection: Connection, list_id: int) -> set[str]:
    # Every command on a user's list asks this, and compiling a query would take longer than it.
    query = "SELECT word FROM flagged_words WHERE list_id = ?"
    return set(connection.exec_driver_sql(query, (list_id,)).scalars())


def listed_words(
    connection: Connection, list_id: int, alphabetical: bool = False
) -> Iterator[ListedWord]:
    is_its_own = (definitions.c.list_id == list_id) & (definitions.c.word == words.c.word)
    query = select(*words.c["word", "rarity", "count"], definitions.c.definition)
    query = query.outerjoin_from(words, definitions, is_its_own).where(words.c.list_id == list_id)
    query = query.order_by(words.c.word if alphabetical else words.c.number)
    return map(ListedWord._make, connection.execute(query))


def word_rows(connection: Connection, list_id: int) -> Iterator[dict[str, Any]]:
    """From a to z, each word with its rarity and count, and a definition if the list has any."""
    keys = ["word", "rarity", "count"]
    if connection.scalar(select(definitions.c.word).filter_by(list_id=list_id).limit(1)):
        keys.append("definition")
    for row in listed_words(connection, list_id, alphabetical=True):
        yield dict(zip(keys, row, strict=False))
