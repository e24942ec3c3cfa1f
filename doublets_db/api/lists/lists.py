"""Listing, choosing, removing and exporting word lists."""

from collections.abc import Iterator
from typing import Any

from doublets_db.api.lists.word_list import WordList
from doublets_db.api.subject import Subject
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.store import word_lists
from doublets_db.store.list_tables import StoredList
from doublets_db.words import builtin
from doublets_db.words.language_data import language_data


class Lists(Subject):
    """The word lists, as `database.lists`."""

    def __call__(self) -> list[StoredList]:
        """Return the lists that are stored, in order of name."""
        return self._catalog.stored()

    def names(self) -> list[str]:
        """Return every name that `word_list` may be, stored or built in."""
        return self._catalog.names()

    def current(self) -> str | None:
        """Return the name of the list last ingested or chosen, or None if the defaults apply."""
        return self._catalog.chosen()

    def open(self, name: str | None = None) -> WordList:
        """Return the named list, or the one that `solve` would use."""
        return self._catalog.open(name, builtin.DEFAULT)

    def has_related_pairs(self, name: str) -> bool:
        """Whether the name is that of a built-in list which has pairs for `related` puzzles."""
        language = builtin.language_of(name) if name in builtin.LEVELS else None
        return bool(language_data(language).related_pairs)

    def use(self, name: str) -> None:
        """Make a list the current one."""
        self._catalog.require_stored(name)
        with self._store.writing() as connection:
            word_lists.make_current(connection, name)

    def use_default(self) -> None:
        """Go back to the built-in lists. Nothing is removed."""
        with self._store.writing() as connection:
            word_lists.make_current(connection, None)

    def remove(self, name: str) -> None:
        """Remove a stored list. Its past runs and games stay."""
        with self._store.writing() as connection:
            removed = word_lists.remove_list(connection, name)
        if not removed and name in builtin.LEVELS:
            raise InputError(f"{name} is built in and not stored, so there is nothing to remove.")
        if not removed:
            raise self._catalog.unknown(name)

    def export(self, name: str, *, length: int | None = None) -> Iterator[dict[str, Any]]:
        """Return a row for each word, or for each of that `length`, from a to z."""
        check_range("length", length)
        self._catalog.require_stored(name)

        def rows() -> Iterator[dict[str, Any]]:
            with self._store.reading() as connection:
                if info := word_lists.find_list(connection, name):
                    yield from word_lists.word_rows(connection, info.id)

        return (row for row in rows() if length in (None, len(row["word"])))
