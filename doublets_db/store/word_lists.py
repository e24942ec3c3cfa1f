"""Writing, finding and removing whole word lists."""

from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from doublets_db.progress import Progress
from doublets_db.store import list_tables as tables
from doublets_db.store.bulk import insert_values
from doublets_db.store.clock import now
from doublets_db.store.list_tables import StoredList
from doublets_db.words.clean_words import CleanWords, ListedWord
from doublets_db.words.skipped import SkippedEntry

_lists = tables.word_lists


class ListRows(NamedTuple):
    """All that is computed before the write lock is taken."""

    word_list: CleanWords
    pairs: Sequence[int]  # The two ends of each edge in turn.
    components: Sequence[int]
    skipped: Sequence[SkippedEntry]


def all_lists(connection: Connection) -> list[StoredList]:
    return [StoredList(*row) for row in connection.execute(select(_lists).order_by(_lists.c.name))]


def find_list(connection: Connection, name: str | None) -> StoredList | None:
    """The list of that name, or with None the current list."""
    wanted = _lists.c.is_current if name is None else _lists.c.name == name
    row = connection.execute(select(_lists).where(wanted)).first()
    return StoredList(*row) if row else None


def make_current(connection: Connection, name: str | None) -> None:
    """With None, no list is current."""
    is_current = False if name is None else _lists.c.name == name
    connection.execute(update(_lists).values(is_current=is_current))


def set_edition(connection: Connection, name: str, edition: str) -> None:
    connection.execute(update(_lists).where(_lists.c.name == name).values(edition=edition))


def remove_list(connection: Connection, name: str) -> bool:
    return connection.execute(delete(_lists).where(_lists.c.name == name)).rowcount > 0


def add_list(connection: Connection, name: str, content: ListRows, progress: Progress) -> None:
    word_list = content.word_list
    row = {
        "name": name,
        "sha256": word_list.sha256,
        "word_count": len(word_list),
        "edge_count": len(content.pairs) // 2,
        "fold_accents": word_list.letters.fold_accents,
        "language": word_list.letters.language,
        "rarity_from": word_list.rarity_from,
        "has_rarity": word_list.has_rarity,
        "is_current": False,
        "ingested_at": now(),
    }
    owner = {"list_id": connection.execute(insert(_lists), row).lastrowid}
    task, done = f"Storing {name}", 0
    total = len(word_list) + len(content.pairs) // 2 + len(content.skipped)
    total += len(word_list.definitions) + len(word_list.flagged)

    def store(table: Any, columns: Sequence[str], values: Any) -> None:
        insert_values(connection, table, columns, values, owner, advance)

    def advance(rows: int) -> None:
        nonlocal done
        done += rows
        progress.update(task, done, total)

    store(tables.word_lengths, ("length", "first_number", "word_count"), _lengths(word_list))
    columns = _word_columns(content)
    store(tables.words, list(columns), chain.from_iterable(zip(*columns.values(), strict=False)))
    store(tables.edges, ("a", "b"), content.pairs)
    definitions = chain.from_iterable(sorted(word_list.definitions.items()))
    store(tables.definitions, ("word", "definition"), definitions)
    store(tables.flagged_words, ("word",), sorted(word_list.flagged))
    numbered = ((number, *entry) for number, entry in enumerate(content.skipped))
    store(tables.skipped_entries, ("number", *SkippedEntry._fields), chain.from_iterable(numbered))


def find_skipped(connection: Connection, list_id: int, word: str) -> SkippedEntry | None:
    table = tables.skipped_entries
    query = select(*table.c[SkippedEntry._fields]).where(
        table.c.list_id == list_id, table.c.word == word
    )
    row = connection.execute(query.limit(1)).first()
    return SkippedEntry(*row) if row else None


def find_definition(connection: Connection, list_id: int, word: str) -> str | None:
    table = tables.definitions
    query = select(table.c.definition).filter_by(list_id=list_id, word=word)
    definition: str | None = connection.scalar(query)
    return definition


def flagged_words(connection: Connection, list_id: int) -> set[str]:
    # Every command on a user's list asks this, and compiling a query would take longer than it.
    query = "SELECT word FROM flagged_words WHERE list_id = ?"
    return set(connection.exec_driver_sql(query, (list_id,)).scalars())


def all_skipped(connection: Connection, list_id: int) -> list[SkippedEntry]:
    table = tables.skipped_entries
    query = select(*table.c[SkippedEntry._fields]).filter_by(list_id=list_id)
    return [SkippedEntry(*row) for row in connection.execute(query.order_by(table.c.number))]


def listed_words(
    connection: Connection, list_id: int, alphabetical: bool = False
) -> Iterator[ListedWord]:
    words, definitions = tables.words, tables.definitions
    is_its_own = (definitions.c.list_id == list_id) & (definitions.c.word == words.c.word)
    query = select(*words.c["word", "rarity", "count"], definitions.c.definition)
    query = query.outerjoin_from(words, definitions, is_its_own).where(words.c.list_id == list_id)
    return map(
        ListedWord._make,
        connection.execute(query.order_by(words.c.word if alphabetical else words.c.number)),
    )


def word_rows(connection: Connection, list_id: int) -> Iterator[dict[str, Any]]:
    """From a to z, each word with its rarity and count, and a definition if the list has any."""
    defined = select(tables.definitions.c.word).filter_by(list_id=list_id).limit(1)
    keys = ["word", "rarity", "count"]
    if connection.scalar(defined):
        keys.append("definition")
    for row in listed_words(connection, list_id, alphabetical=True):
        yield dict(zip(keys, row, strict=False))


def _lengths(word_list: CleanWords) -> Iterator[int]:
    first = 0
    for length, group in word_list.by_length.items():
        yield from (length, first, len(group.words))
        first += len(group.words)


def _word_columns(content: ListRows) -> dict[str, Any]:
    groups, counts = content.word_list.by_length.values(), content.word_list.counts
    columns: dict[str, Any] = {
        "number": count(),
        "word": chain.from_iterable(group.words for group in groups),
        "rarity": b"".join(group.rarity for group in groups),
        "component": content.components,
    }
    if counts:
        columns["count"] = map(counts.get, chain.from_iterable(group.words for group in groups))
    return columns
