"""Greek and Hebrew write some letters differently at a word's end, but a tile serves for both."""

from collections.abc import Iterable

from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.tactics import FoundWord
from doublets_db.words.letters import one_form


class TileWords(TrieDictionary):
    """Words as tiles spell them, with no final forms."""

    def __init__(self, words: list[str]) -> None:
        text = "\n".join(words)
        self._written: dict[str, str] = {}
        if one_form(text) != text:
            # Of two words that differ only in a final form, one is enough.
            self._written = dict(zip(one_form(text).split("\n"), words, strict=True))
        super().__init__(self._written or words)

    def as_written(self, words: Iterable[FoundWord]) -> list[FoundWord]:
        """Give words that were found on a board their final forms again."""
        return [found._replace(word=self._written.get(found.word, found.word)) for found in words]
