"""Looking around a list's word graph."""

from collections.abc import Iterable

from doublets_db.api.lists.missing_words import require_word
from doublets_db.api.subject import Subject
from doublets_db.errors import InputError
from doublets_db.ladders.analysis import GraphFacts, WordFacts, graph_facts, word_facts
from doublets_db.ladders.links import Links
from doublets_db.wording import listed


class Exploring(Subject):
    """In each method, `word_list` names a list. By default it is the current one."""

    def links(self, word_list: str | None = None) -> Links:
        """Return the list's adjacency, for searches of your own."""
        return self._catalog.open(word_list).links

    def neighbors(
        self, word: str, *, word_list: str | None = None, moves: str | Iterable[str] = "change"
    ) -> tuple[str, ...]:
        """Return the words that are one of the `moves` away, in alphabetical order."""
        words = self._catalog.open(word_list)
        word = words.clean(word)
        require_word(words, word, "word")
        return words.links.with_moves(moves).get_candidates(word) or ()

    def analyze(
        self, length: int | Iterable[int] = (), *, word_list: str | None = None
    ) -> list[GraphFacts]:
        """Describe the word graph of each given length, or of every length."""
        words = self._catalog.open(word_list)
        loader = words.links.loader  # `Links` itself would keep every length in memory.
        present = sorted(loader.lengths())
        lengths = sorted({length} if isinstance(length, int) else set(length)) or present
        if absent := [each for each in lengths if each not in present]:
            raise InputError(
                f"{words.name} has no words of {absent[0]} letters."
                f" Its lengths are {listed(map(str, present))}.",
                "length",
            )
        progress = self._progress
        return [graph_facts(words.name, loader.graph(each), progress) for each in lengths]

    def analyze_word(self, word: str, *, word_list: str | None = None) -> WordFacts:
        """Describe one word's place in the graph: its component, and its farthest words."""
        words = self._catalog.open(word_list)
        word = words.clean(word)
        require_word(words, word, "word")
        return word_facts(words.name, words.links.graph(len(word)), word)
