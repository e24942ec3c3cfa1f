"""A list's words as Boggle wants them, read no further than they are needed."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import chain
from weakref import WeakKeyDictionary

from doublets_db.api.lists.word_list import WordList
from doublets_db.boggle.board import BLANK, Board
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.ladders.loaders import Loader
from doublets_db.store.loader import StoredLoader

_MOST_CELLS = 36  # A larger board has most letters, so it rules out too few words.


class Lexicon:
    """One list as a `Dictionary`, with its rarities. `lexicon_of` keeps what has been read."""

    def __init__(self, loader: Loader) -> None:
        self._loader, self._group = loader, cache(loader.words)
        self._by_board: dict[Board, TrieDictionary] = {}
        self._rarities: dict[str, int] = {}  # Of the words that were read for a board.

    @cached_property
    def dictionary(self) -> TrieDictionary:
        """The whole list."""
        return TrieDictionary(chain(*(self._group(n).words for n in self._loader.lengths())))

    def for_board(self, board: Board) -> TrieDictionary:
        """Enough of the list to find the board's words, and the tiles that are in no word.

        A command solves one board, and reading only the words made of its letters takes a quarter
        of the time. Whoever brings a second board may bring many, and gets the whole list.
        """
        is_first = not self._by_board and "dictionary" not in vars(self)
        if is_first and len(board.tiles) <= _MOST_CELLS and isinstance(self._loader, StoredLoader):
            rarities = self._loader.spelt_from("".join(board.tiles))
            text = " ".join(rarities)
            for tile in set(board.tiles) - {BLANK}:
                if tile not in text:
                    rarities |= self._loader.first_with(tile)
            self._rarities |= rarities
            self._by_board[board] = TrieDictionary(rarities)
        if board in self._by_board:
            return self._by_board[board]
        return self.dictionary

    def rarity(self, word: str) -> int:
        """The word must be in the list."""
        if word in self._rarities:
            return self._rarities[word]
        words, rarity = self._group(len(word))
        return rarity[bisect_left(words, word)]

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


_lexicons: WeakKeyDictionary[WordList, Lexicon] = WeakKeyDictionary()


def lexicon_of(word_list: WordList) -> Lexicon:
    return _lexicons.setdefault(word_list, Lexicon(word_list.links.loader))
