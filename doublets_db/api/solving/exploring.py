from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from doublets_db.api.subject import Subject
from doublets_db.ladders.links import Links

if TYPE_CHECKING:
    from doublets_db.ladders.analysis import GraphFacts, WordFacts


class Exploring(Subject):
    def links(self, word_list: str | None = None) -> Links:
        """The adjacency of the named list, or of the current one."""
        return self._workspace.catalog.open(word_list).links

    def neighbors(
        self, word: str, *, word_list: str | None = None, moves: str | Iterable[str] = "change"
    ) -> tuple[str, ...]:
        """The words one step away, in alphabetical order."""
        from doublets_db.api.solving.graph_facts import neighbors

        return neighbors(self._workspace.catalog.open(word_list), word, moves)

    def analyze(
        self, length: int | Iterable[int] = (), *, word_list: str | None = None
    ) -> list[GraphFacts]:
        """The facts of the word graph of each given length, or of every length."""
        from doublets_db.api.solving.graph_facts import analyze_lengths

        workspace, lengths = self._workspace, [length] if isinstance(length, int) else length
        return analyze_lengths(workspace.catalog.open(word_list), lengths, workspace.progress)

    def analyze_word(self, word: str, *, word_list: str | None = None) -> WordFacts:
        from doublets_db.api.solving.graph_facts import analyze_word

        return analyze_word(self._workspace.catalog.open(word_list), word)
