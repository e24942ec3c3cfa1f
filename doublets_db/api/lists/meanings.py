from __future__ import annotations

from typing import TYPE_CHECKING

from doublets_db.api.subject import Subject

if TYPE_CHECKING:
    from doublets_db.api.lists.defining import Meaning


class Meanings(Subject):
    """What words mean."""

    def define(self, word: str, *, word_list: str | None = None) -> Meaning:
        """A word's senses and clue. It need not be in the list, whose own definition is first."""
        from doublets_db.api.lists.defining import define

        return define(self._workspace.catalog.open(word_list), word)
