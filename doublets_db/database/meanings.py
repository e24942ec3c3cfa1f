from __future__ import annotations

from typing import TYPE_CHECKING

from doublets_db.database.part import Part

if TYPE_CHECKING:
    from doublets_db.services.defining import Meaning


class Meanings(Part):
    """What words mean."""

    def define(self, word: str, *, word_list: str | None = None) -> Meaning:
        """A word's senses and clue. It need not be in the list, whose own definition is first."""
        from doublets_db.services.defining import define

        return define(self._workspace.catalog.open(word_list), word)
