"""The words that count, as a trie."""

from array import array
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, groupby
from math import ceil
from typing import NamedTuple, Protocol

from doublets_db.boggle.rules import Rules
from doublets_db.kernels.trie import END, build_trie

_SYMBOL_BITS = 5


class Dictionary(Protocol):
    """What `Game` and the plain tactic ask about words. The kernels copy the words into a trie."""

    def is_word(self, text: str) -> bool: ...

    def is_prefix(self, text: str) -> bool:
        """Whether any word begins so. A word is a prefix of itself."""

    def __iter__(self) -> Iterator[str]:
        """The words, in order."""


class Spelling(NamedTuple):
    """Tile `t` is `symbols[spans[t]:spans[t + 1]]`, which is empty if no word can use it."""

    spans: "array[int]"
    symbols: "array[int]"


class TrieDictionary:
    """Clean words in any alphabet. Where there are more than 32 letters, each is several symbols.

    >>> words = TrieDictionary(["cats", "cat", "кот"])
    >>> words.is_word("ca"), words.is_prefix("ca"), list(words)
    (False, True, ['cat', 'cats', 'кот'])
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.words = [word for word, _ in groupby(sorted(words))]
        text = "\n".join([*self.words, ""])
        self.alphabet = sorted(set(text) - {"\n"})
        width = max(1, ceil((len(self.alphabet) - 1).bit_length() / _SYMBOL_BITS))
        shifts = range((width - 1) * _SYMBOL_BITS, -1, -_SYMBOL_BITS)
        self._codes = {
            letter: [rank >> shift & 31 for shift in shifts]
            for rank, letter in enumerate(self.alphabet)
        }
        table = {ord(letter): "".join(map(chr, code)) for letter, code in self._codes.items()}
        self.text = text.translate(table | {ord("\n"): chr(END)}).encode("ascii")
        self.nodes, self.starts = build_trie(self.text, len(self.words))
        self._lengths = bytes(map(len, self.words))

    @classmethod
    def of(cls, dictionary: Dictionary) -> "TrieDictionary":
        return dictionary if isinstance(dictionary, cls) else cls(dictionary)

    def is_word(self, text: str) -> bool:
        node = self._find(text)
        return node is not None and self.nodes[4 * node + 3] > 0

    def is_prefix(self, text: str) -> bool:
        return bool(self.words) and self._find(text) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def letter_counts(self) -> Counter[str]:
        return Counter("".join(self.words))

    def points(self, rules: Rules) -> bytes:
        """Return what each word is worth, in the order of `words`."""
        return self._lengths.translate(bytes(map(rules.points, range(256))))

    def spell(self, tiles: Iterable[str]) -> Spelling:
        """Return the tiles as the kernels take them."""
        codes = [self._encode(tile) or [] for tile in tiles]
        spans = array("i", accumulate(map(len, codes), initial=0))
        return Spelling(spans, array("i", [symbol for code in codes for symbol in code]))

    def _encode(self, text: str) -> list[int] | None:
        if not all(letter in self._codes for letter in text):
            return None
        return [symbol for letter in text for symbol in self._codes[letter]]

    def _find(self, text: str) -> int | None:
        """Return the node that the text leads to. `kernels/trie.py` describes the nodes."""
        if (symbols := self._encode(text)) is None:
            return None
        node = 0
        for symbol in symbols:
            children = self.nodes[4 * node]
            if not children >> symbol & 1:
                return None
            node = self.nodes[4 * node + 1] + (children & (1 << symbol) - 1).bit_count()
        return node
