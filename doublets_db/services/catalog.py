"""The word lists: finding the one that is meant, opening it, and managing them."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from doublets_db.errors import DatabaseError, InputError
from doublets_db.ladders.links import Links
from doublets_db.ladders.loaders import Loader, MemoryLoader
from doublets_db.progress import Progress
from doublets_db.services.saving import save
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.store.loader import StoredLoader
from doublets_db.store.word_lists import ListInfo
from doublets_db.wording import listed, quoted
from doublets_db.words import builtin
from doublets_db.words.cleaning import clean
from doublets_db.words.skipped import SkippedEntry


class OpenList:
    """A word list in use."""

    def __init__(self, store: Store, info: ListInfo, loader: Loader) -> None:
        self._store, self._id = store, info.id
        self.name, self.sha256, self.size = info.name, info.sha256, info.word_count
        self.fold_accents, self.has_rarity = info.fold_accents, info.has_rarity
        self.links = Links(loader)

    @property
    def is_builtin(self) -> bool:
        return self.name in builtin.LEVELS

    def clean(self, text: str) -> str:
        """Typed text, cleaned as the list's words were."""
        return clean(text, self.fold_accents)

    def skipped(self, word: str) -> SkippedEntry | None:
        with self._store.reading() as connection:
            return word_lists.find_skipped(connection, self._id, word)


class Catalog:
    def __init__(self, store: Store, progress: Progress) -> None:
        self._store, self._progress = store, progress
        self._open: dict[str, tuple[int, OpenList]] = {}

    def stored(self) -> list[ListInfo]:
        with self._store.reading() as connection:
            return word_lists.all_lists(connection)

    def names(self) -> list[str]:
        """Every name that `open` accepts."""
        return sorted({*builtin.LEVELS, *(info.name for info in self.stored())})

    def chosen(self) -> str | None:
        """The list that the user last ingested or chose, if any."""
        info = self._find(None)
        return info.name if info else None

    def open(
        self, name: str | None = None, default: str = builtin.DEFAULT, *, may_write: bool = True
    ) -> OpenList:
        """The named list, else the chosen one, else `default`.

        A built-in list is stored on first use. If it can't be stored now, it is used from memory.
        """
        name = (self.chosen() or default) if name is None else name
        info = self._find(name)
        if name in builtin.LEVELS and not _is_as_shipped(info):
            info = None
            if may_write:
                with suppress(DatabaseError):
                    info = self._save_builtin(name, wait=False)
        elif info is None:
            raise self._unknown(name)
        # Ids are never reused, so a list that was replaced is never mistaken for the one in hand.
        key = info.id if info else 0
        if name not in self._open or self._open[name][0] != key:
            self._open[name] = key, self._load(name, info)
        return self._open[name][1]

    def reopen(self, name: str, sha256: str) -> OpenList:
        """The list that a saved game was begun with."""
        if name in self.names() and (found := self.open(name, may_write=False)).sha256 == sha256:
            return found
        raise InputError(f"This game's list, {name}, has since been replaced or removed.")

    def use(self, name: str) -> None:
        self._store_if_builtin(name)
        with self._store.writing() as connection:
            found = word_lists.find_list(connection, name)
            if found:
                word_lists.make_current(connection, name)
        if not found:
            raise self._unknown(name)

    def remove(self, name: str) -> None:
        with self._store.writing() as connection:
            removed = word_lists.remove_list(connection, name)
        if not removed and name in builtin.LEVELS:
            raise InputError(f"{name} is built in and not stored, so there is nothing to remove.")
        if not removed:
            raise self._unknown(name)

    def export(self, name: str) -> Iterator[dict[str, Any]]:
        self._store_if_builtin(name)
        if self._find(name) is None:
            raise self._unknown(name)

        def rows() -> Iterator[dict[str, Any]]:
            with self._store.reading() as connection:
                if info := word_lists.find_list(connection, name):
                    yield from word_lists.word_rows(connection, info.id)

        return rows()

    def _find(self, name: str | None) -> ListInfo | None:
        with self._store.reading() as connection:
            return word_lists.find_list(connection, name)

    def _load(self, name: str, info: ListInfo | None) -> OpenList:
        if info:
            return OpenList(self._store, info, StoredLoader(self._store, info))
        words = builtin.word_list(name)
        info = ListInfo(
            0, name, words.sha256, len(words), 0, False, words.has_rarity, False, "", ""
        )
        return OpenList(self._store, info, MemoryLoader(words.by_length))

    def _store_if_builtin(self, name: str) -> None:
        if name in builtin.LEVELS and not _is_as_shipped(self._find(name)):
            self._save_builtin(name)

    def _save_builtin(self, name: str, wait: bool = True) -> ListInfo:
        info, _ = save(
            self._store,
            name,
            builtin.word_list(name),
            [],
            self._progress,
            replace=True,
            make_current=False,
            edition=builtin.edition(),
            wait=wait,
        )
        return info

    def _unknown(self, name: str) -> InputError:
        return InputError(
            f"There is no list named {quoted(name)}. The lists are {listed(self.names())}."
            " Add one with `doublets-db ingest FILE`.",
            "list",
        )


def _is_as_shipped(info: ListInfo | None) -> bool:
    return info is not None and info.edition == builtin.edition()
