"""A teacher's words, with what their file says of them."""

from collections.abc import Iterable

from doublets_db.api.given_words import GivenList
from doublets_db.api.lists.word_list import WordList
from doublets_db.boggle.board import Cell, HiddenWord
from doublets_db.puzzles.definitions import own_clue


class SpellingList:
    """`spellings` has each clean word as it is to be printed, and `clues` has the file's own."""

    def __init__(self, given: GivenList, word_list: WordList) -> None:
        self.spellings: dict[str, str] = {}
        self.clues: dict[str, str | None] = {}
        for typed in given.words:
            word = word_list.clean(typed)
            known = word_list.data.everyday_words.get(word)
            # Only an unknown word's capital can be trusted, as February's is.
            as_typed = typed if typed.istitle() and len(typed) == len(word) else word
            self.spellings.setdefault(word, known.spelling if known else as_typed)
            if clue := own_clue(typed, given.definitions.get(typed), given.sentences.get(typed)):
                self.clues.setdefault(word, clue)
        self.words = tuple(self.spellings)

    def hidden(self, word: str, path: Iterable[Cell], other_clue: str | None) -> HiddenWord:
        return HiddenWord(self.spellings[word], self.clues.get(word, other_clue), tuple(path))
