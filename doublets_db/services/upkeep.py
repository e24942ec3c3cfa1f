"""Checking that the database is sound."""

from collections.abc import Iterator

from doublets_db.database import Database
from doublets_db.errors import DatabaseError
from doublets_db.ladders.loaders import compute_graph
from doublets_db.ladders.moves import CHANGE
from doublets_db.store.loader import StoredLoader
from doublets_db.store.upkeep import count_rows, sqlite_problems
from doublets_db.store.word_lists import StoredList
from doublets_db.words.clean_words import CleanWords


def find_problems(database: Database) -> list[str]:
    """What SQLite finds wrong, or else where a list differs from what its words imply."""
    return list(sqlite_problems(database.store)) or [
        f"{info.name}: {problem}"
        for info in database.lists()
        for problem in _list_problems(database, info)
    ]


def _list_problems(database: Database, info: StoredList) -> Iterator[str]:
    words, edges = count_rows(database.store, info.id)
    if (words, edges) != (info.word_count, info.edge_count):
        yield (
            f"it has {words:,} words and {edges:,} edges,"
            f" not {info.word_count:,} and {info.edge_count:,}."
        )
    loader = StoredLoader(database.store, info)
    by_length = {length: loader.words(length) for length in loader.lengths()}
    if CleanWords(by_length, {}, info.fold_accents).sha256 != info.sha256:
        yield "its words are not those that were ingested."
        return
    first = 0
    for length, group in by_length.items():
        database.progress.update(f"Checking {info.name}", first, words)
        true = compute_graph(loader, [length], CHANGE)
        try:
            stored = loader.graph(length)
        except DatabaseError:
            yield f"an edge of its {length}-letter words leads to no such word."
        else:
            if (stored.offsets, stored.targets) != (true.offsets, true.targets):
                yield f"the edges of its {length}-letter words do not match the words."
            elif list(stored.components) != [first + label for label in true.components]:
                yield f"the components of its {length}-letter words do not match the edges."
        first += len(group.words)
