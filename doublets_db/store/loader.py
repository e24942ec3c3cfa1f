"""Reading a stored list's words and edges, a word length at a time."""

import json
import sqlite3
from array import array
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain

from doublets_db.advice import Referral
from doublets_db.errors import DatabaseError
from doublets_db.ladders.graph import Graph
from doublets_db.store.connection import Store, driver
from doublets_db.store.word_lists import StoredList
from doublets_db.words.clean_words import LengthGroup

_OF_WORDS = "FROM words WHERE list_id = :list AND number >= :first AND number < :stop"
# Two long strings cross into Python several times faster than a row for each word.
_WORDS = f"""SELECT json_group_array(word), json_group_array(rarity)
             FROM (SELECT word, rarity {_OF_WORDS} ORDER BY number)"""
_COMPONENTS = f"SELECT component {_OF_WORDS} ORDER BY number"
_EDGES = "SELECT a, b FROM edges WHERE list_id = :list AND a >= :first AND a < :stop ORDER BY a, b"


class StoredLoader:
    """The `Loader` through which `Links` reads the `words` and `edges` tables."""

    def __init__(self, store: Store, info: StoredList) -> None:
        self._store, self._info = store, info

    def lengths(self) -> Collection[int]:
        with self._reading() as connection:
            query = "SELECT length FROM word_lengths WHERE list_id = ? ORDER BY length"
            return [length for (length,) in connection.execute(query, [self._info.id])]

    def words(self, length: int) -> LengthGroup:
        with self._reading() as connection:
            return _words(connection, self._span(connection, length))

    def graph(self, length: int) -> Graph:
        with self._reading() as connection:
            span = self._span(connection, length)
            words, rarity = _words(connection, span)
            components = array("i", chain.from_iterable(connection.execute(_COMPONENTS, span)))
            pairs = array("i", chain.from_iterable(connection.execute(_EDGES, span)))
        try:
            if len(words) == span["stop"] - span["first"]:
                return Graph(words, rarity, pairs, span["first"], components)
        except IndexError:
            pass
        raise DatabaseError(
            f"The list {self._info.name} is damaged. Remove it, and ingest it again.",
            None,
            Referral("db.check", lead="To look for other damage,"),
        )

    def text(self) -> str:
        """Every word, a line each, so that line `n` from 0 is the word with that number."""
        # The table is scanned in the order of its key. Saying so in a subquery doubles the time.
        query = "SELECT group_concat(word, '\n') FROM words WHERE list_id = ?"
        with self._reading() as connection:
            return connection.execute(query, [self._info.id]).fetchone()[0] or ""

    def rarities(self, numbers: list[int]) -> dict[str, int]:
        """The words with these numbers, and the rarity of each."""
        query = """SELECT word, rarity FROM words
                   WHERE list_id = ? AND number IN (SELECT value FROM json_each(?))"""
        with self._reading() as connection:
            return dict(connection.execute(query, [self._info.id, json.dumps(numbers)]))

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with self._store.reading() as connection:
            query = "SELECT 1 FROM word_lists WHERE id = ? AND sha256 = ?"
            if not driver(connection).execute(query, [self._info.id, self._info.sha256]).fetchone():
                raise DatabaseError(
                    f"The list {self._info.name} was replaced or removed while in use. Try again."
                )
            yield driver(connection)

    def _span(self, connection: sqlite3.Connection, length: int) -> dict[str, int]:
        query = "SELECT first_number, word_count FROM word_lengths WHERE list_id = ? AND length = ?"
        first, size = connection.execute(query, [self._info.id, length]).fetchone() or (0, 0)
        return {"list": self._info.id, "first": first, "stop": first + size}


def _words(connection: sqlite3.Connection, span: dict[str, int]) -> LengthGroup:
    words, rarity = map(json.loads, connection.execute(_WORDS, span).fetchone())
    return LengthGroup(words, bytes(rarity))
