"""A list's words as Boggle wants them, read no further than they are needed."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from itertools import pairwise
from weakref import WeakKeyDictionary

from doublets_db.api.lists.word_list import WordList
from doublets_db.boggle.board import BLANK, Board, neighbors
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.tactics import FoundWord
from doublets_db.ladders.loaders import Loader
from doublets_db.store.loader import StoredLoader
from doublets_db.words.letters import one_form

_MOST_CELLS = 64  # A larger board has most pairs of letters, so it rules out too few words.


class TileWords(TrieDictionary):
    """Words as tiles spell them: one tile serves for both forms of a Greek or Hebrew letter."""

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


class Lexicon:
    """One list as a `Dictionary`, with its rarities. `lexicon_of` keeps what has been read."""

    def __init__(self, loader: Loader) -> None:
        self._loader, self._group = loader, cache(loader.words)
        self._has_solved = False
        self._rarities: dict[str, int] = {}  # Of the words that were read for the first board.

    def words(self) -> list[str]:
        return [word for length in self._loader.lengths() for word in self._group(length).words]

    @cached_property
    def dictionary(self) -> TileWords:
        """The whole list."""
        return TileWords(self.words())

    @cached_property
    def _text(self) -> str:
        """The whole list as tiles spell it, with a line end before and after each word."""
        if isinstance(self._loader, StoredLoader):
            return one_form(f"\n{self._loader.text()}\n")
        return "\n".join(["", *self.dictionary, ""])

    def for_board(self, board: Board) -> TileWords:
        """Return enough of the list to find the board's words.

        A command solves one board, and a trie of the whole list would be most of its time. Whoever
        brings a second board may bring many, and gets the whole list.
        """
        is_first, self._has_solved = not self._has_solved, True
        if is_first and len(board.tiles) <= _MOST_CELLS and isinstance(self._loader, StoredLoader):
            self._rarities = self._loader.rarities(list(_possible_lines(self._text, board)))
            return TileWords(list(self._rarities))
        return self.dictionary

    def unused_tiles(self, board: Board) -> list[str]:
        """Return those of the board's tiles that are in no word."""
        return sorted(tile for tile in set(board.tiles) - {BLANK} if tile not in self._text)

    def rarity(self, word: str) -> int:
        """Return the rarity of a word, which must be in the list."""
        if word in self._rarities:
            return self._rarities[word]
        words, rarity = self._group(len(word))
        return rarity[bisect_left(words, word)]

    def commonest_first(self, words: Iterable[FoundWord]) -> list[FoundWord]:
        return sorted(words, key=lambda found: (self.rarity(found.word), -found.points))

    def is_word(self, text: str) -> bool:
        if text in self._rarities:
            return True
        words = self._group(len(text)).words
        place = bisect_left(words, text)
        return words[place : place + 1] == [text]

    def is_prefix(self, text: str) -> bool:
        return self.dictionary.is_prefix(text)

    def __iter__(self) -> Iterator[str]:
        return iter(self.dictionary)


def _possible_lines(text: str, board: Board) -> Iterator[int]:
    """Yield the number of each word whose letters are all, pair by pair, adjacent on the board."""
    followers: defaultdict[str, set[str]] = defaultdict(set)
    for tile, around in zip(board.tiles, neighbors(board.rows, board.columns), strict=True):
        for letter, following in pairwise(tile):
            followers[letter].add(following)
        followers[tile[-1]].update(board.tiles[cell][0] for cell in around)
    steps = "|".join(
        f"{re.escape(letter)}(?=[\n{re.escape(''.join(following))}])"
        for letter, following in followers.items()
    )
    line = position = 0
    for word in re.finditer(f"\n(?:{steps})+(?=\n)", text):
        line += text.count("\n", position, word.start())
        position = word.start()
        yield line


_lexicons: WeakKeyDictionary[WordList, Lexicon] = WeakKeyDictionary()


def lexicon_of(word_list: WordList) -> Lexicon:
    if word_list not in _lexicons:
        _lexicons[word_list] = Lexicon(word_list.links.loader)
    return _lexicons[word_list]
