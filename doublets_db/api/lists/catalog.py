"""The word lists: opening the one that is meant, and choosing, removing and exporting them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from doublets_db.advice import Referral
from doublets_db.api.lists.saving import save
from doublets_db.api.lists.word_list import WordList
from doublets_db.checks import check_range
from doublets_db.errors import DatabaseError, InputError
from doublets_db.ladders.loaders import MemoryLoader
from doublets_db.progress import Progress
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.store.loader import StoredLoader
from doublets_db.store.word_lists import StoredList
from doublets_db.wording import listed, quoted
from doublets_db.words import builtin
from doublets_db.words.language_data import language_data


class Catalog:
    """The word lists, as `database.lists`. It is the one way from a name to a `WordList`.

    It looks the name up each time, so it sees what other processes have stored, and keeps each
    list's loaded words for as long as the list is the same.
    """

    def __init__(self, store: Store, progress: Progress, store_builtin: bool = True) -> None:
        self._store, self._progress, self._stores_builtin = store, progress, store_builtin
        self._open: dict[str, tuple[tuple[int, str] | None, WordList]] = {}

    def stored(self) -> list[StoredList]:
        """Return the lists that are stored, in order of name. So does `database.lists()`."""
        with self._store.reading() as connection:
            return word_lists.all_lists(connection)

    __call__ = stored

    def names(self) -> list[str]:
        """Return every name that `word_list` may be, stored or built in."""
        return sorted({*builtin.LEVELS, *(info.name for info in self.stored())})

    def is_builtin(self, name: str) -> bool:
        """Whether a name, in any case, is a built-in list's.

        A list that the user stored before a built-in one had its name stays theirs.
        """
        info = self._find(name)
        return name.lower() in builtin.LEVELS and (info is None or info.edition is not None)

    def has_related_pairs(self, name: str) -> bool:
        """Whether the name is that of a built-in list which has pairs for `related` puzzles."""
        language = builtin.language_of(name) if name in builtin.LEVELS else None
        return bool(language_data(language).related_pairs)

    def current(self) -> str | None:
        """Return the name of the list last ingested or chosen, or None if the defaults apply."""
        info = self._find(None)
        return info.name if info else None

    def open(self, name: str | None = None, default: str = builtin.DEFAULT) -> WordList:
        """Return the named list, or else the current one, or else `default`.

        A built-in list is stored on first use. If it can't be stored now, it is used from memory.
        """
        name = (self.current() or default) if name is None else name
        info = self._up_to_date(name)
        if info is None and self._stores_builtin:
            with suppress(DatabaseError):
                info = self._save_builtin(name, wait=False)
        key = (info.id, info.sha256) if info else None
        if name not in self._open or self._open[name][0] != key:
            self._open[name] = key, self._load(name, info)
        return self._open[name][1]

    def reopen(self, name: str, sha256: str) -> WordList:
        """Return the list that a game was begun with, or a later edition of a built-in one."""
        if name in self.names():
            found = self.open(name)
            if found.is_builtin or found.sha256 == sha256:
                return found
        raise InputError(f"This game's list, {name}, has since been replaced or removed.")

    def use(self, name: str) -> None:
        """Make a list the current one."""
        if not self._up_to_date(name):
            self._save_builtin(name)
        with self._store.writing() as connection:
            word_lists.make_current(connection, name)

    def use_default(self) -> None:
        """Go back to the built-in lists. Nothing is removed."""
        with self._store.writing() as connection:
            word_lists.make_current(connection, None)

    def remove(self, name: str) -> None:
        """Remove a stored list. Its past runs and games stay."""
        with self._store.writing() as connection:
            if word_lists.remove_list(connection, name):
                return
        if name in builtin.LEVELS:
            raise InputError(f"{name} is built in and not stored, so there is nothing to remove.")
        raise self.unknown(name)

    def export(self, name: str, *, length: int | None = None) -> Iterator[dict[str, Any]]:
        """Return a row for each word, or for each of that `length`, from a to z."""
        check_range("length", length)
        if not self._up_to_date(name):
            self._save_builtin(name)

        def rows() -> Iterator[dict[str, Any]]:
            with self._store.reading() as connection:
                if info := word_lists.find_list(connection, name):
                    yield from word_lists.word_rows(connection, info.id)

        return (row for row in rows() if length in (None, len(row["word"])))

    def unknown(self, name: str, field: str = "word_list") -> InputError:
        """Return the error for a name that no list has, which was given as `field`."""
        return InputError(
            f"There is no list named {quoted(name)}. The lists are {listed(self.names())}.",
            field,
            Referral("ingest", lead="To add one,"),
        )

    def _find(self, name: str | None) -> StoredList | None:
        with self._store.reading() as connection:
            return word_lists.find_list(connection, name)

    def _up_to_date(self, name: str) -> StoredList | None:
        """Return the list's row, or None if it is built in and this edition is not stored."""
        info = self._find(name)
        if name in builtin.LEVELS:
            return info if info and info.edition in (None, builtin.edition(name)) else None
        if info is None:
            raise self.unknown(name)
        return info

    def _load(self, name: str, info: StoredList | None) -> WordList:
        if info:
            return WordList(self._store, info, StoredLoader(self._store, info))
        words = builtin.word_list(name)
        return WordList(self._store, StoredList.new(name, words), MemoryLoader(words.by_length))

    def _save_builtin(self, name: str, wait: bool = True) -> StoredList:
        words = builtin.word_list(name)
        info, _ = save(
            self._store, name, words, self._progress, replace=True, make_current=False, wait=wait
        )
        return info
