"""A list's words as Boggle wants them, read no further than they are needed."""

from bisect import bisect_left
from functools import cached_property
from itertools import chain
from weakref import WeakKeyDictionary

from doublets_db.boggle.board import BLANK, Board
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.ladders.loaders import Loader
from doublets_db.services.word_list import WordList
from doublets_db.store.loader import StoredLoader
from doublets_db.words.clean_words import LengthGroup

_MOST_CELLS = 36  # A larger board has most letters side by side, so it rules out too few words.


class Lexicon:
    """One list's trie and rarities. Get it from `lexicon_of`, so that the list is read once."""

    def __init__(self, loader: Loader) -> None:
        self._loader = loader
        self._first: tuple[Board, TrieDictionary] | None = None
        self._first_rarities: dict[str, int] = {}

    @cached_property
    def dictionary(self) -> TrieDictionary:
        """The whole list."""
        return TrieDictionary(chain(*(group.words for group in self._by_length.values())))

    def for_board(self, board: Board) -> TrieDictionary:
        """Enough of the list to find the board's words, and the tiles that are in no word.

        A command solves one board, and reading only the words that might be on it takes a fraction
        of the time. Whoever brings a second board may bring many, and gets the whole list.
        """
        is_first = self._first is None and "dictionary" not in vars(self)
        if is_first and len(board.tiles) <= _MOST_CELLS and isinstance(self._loader, StoredLoader):
            tiles = set(board.tiles) - {BLANK}
            rarities = self._loader.spelt_from("".join(board.tiles))
            text = " ".join(rarities)
            for tile in tiles:
                if tile not in text:
                    rarities |= self._loader.first_with(tile)
            self._first_rarities, self._first = rarities, (board, TrieDictionary(rarities))
        return self._first[1] if self._first and self._first[0] == board else self.dictionary

    def rarity(self, word: str) -> int:
        """The word must be in the list."""
        if word in self._first_rarities:
            return self._first_rarities[word]
        words, rarity = self._by_length[len(word)]
        return rarity[bisect_left(words, word)]

    @cached_property
    def _by_length(self) -> dict[int, LengthGroup]:
        return {length: self._loader.words(length) for length in self._loader.lengths()}


_lexicons: WeakKeyDictionary[WordList, Lexicon] = WeakKeyDictionary()


def lexicon_of(word_list: WordList) -> Lexicon:
    return _lexicons.setdefault(word_list, Lexicon(word_list.links.loader))
