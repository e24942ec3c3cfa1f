from collections.abc import Iterator
from typing import Any

from doublets_db.api.lists.word_list import WordList
from doublets_db.api.subject import Subject
from doublets_db.store.word_lists import StoredList
from doublets_db.words import builtin


class Lists(Subject):
    """The word lists, as `database.lists`."""

    def __call__(self) -> list[StoredList]:
        """Those that are stored, by name."""
        return self._workspace.catalog.stored()

    def names(self) -> list[str]:
        """Every name that `word_list` may be, stored or built in."""
        return self._workspace.catalog.names()

    def current(self) -> str | None:
        """The list that was last ingested or chosen. With None, each use has its own default."""
        return self._workspace.catalog.chosen()

    def open(self, name: str | None = None) -> WordList:
        """The named list, or the one that `solve` would use."""
        return self._workspace.catalog.open(name, builtin.DEFAULT)

    def use(self, name: str) -> None:
        self._workspace.catalog.use(name)

    def use_default(self) -> None:
        """Go back to the built-in lists. Nothing is removed."""
        self._workspace.catalog.use_default()

    def remove(self, name: str) -> None:
        """Its past runs and games stay."""
        self._workspace.catalog.remove(name)

    def export(self, name: str, *, length: int | None = None) -> Iterator[dict[str, Any]]:
        """A row for each word, from a to z."""
        rows = self._workspace.catalog.export(name)
        return rows if length is None else (row for row in rows if len(row["word"]) == length)
