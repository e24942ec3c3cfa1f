"""Greek and Hebrew write some letters differently at a word's end, but a tile serves for both."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from doublets_db.boggle.board import Board, Cell
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.tactics import DEFAULT_BUDGET, FoundWord, trace
from doublets_db.words.letters import FINAL_FORMS, one_form


class TileWords(TrieDictionary):
    """Words as tiles spell them, with no final forms."""

    def __init__(self, words: list[str]) -> None:
        tiled = one_form("\n".join(words)).split("\n")
        # Of two words that differ only in a final form, one is enough.
        self.written = {new: old for new, old in zip(tiled, words, strict=True) if new != old}
        super().__init__(tiled)


_made: WeakKeyDictionary[TrieDictionary, TileWords] = WeakKeyDictionary()


def for_tiles(dictionary: TrieDictionary) -> TrieDictionary:
    """The dictionary to search a board with. Pass what is found through `as_written`."""
    if set(FINAL_FORMS.values()).isdisjoint(dictionary.alphabet):
        return dictionary
    if dictionary not in _made:
        _made[dictionary] = TileWords(dictionary.words)
    return _made[dictionary]


def as_written(words: list[FoundWord], dictionary: TrieDictionary) -> list[FoundWord]:
    if not isinstance(dictionary, TileWords):
        return words
    return [it._replace(word=dictionary.written.get(it.word, it.word)) for it in words]


def has_final_forms(board: Board) -> bool:
    """Whether any of its letters may be written otherwise at the end of a word."""
    return not FINAL_FORMS.keys().isdisjoint("".join(board.tiles))


def trace_written(
    board: Board, texts: Iterable[str], budget: int = DEFAULT_BUDGET
) -> dict[str, list[Cell]]:
    """A path for each of the texts that the board spells, however its last letter is written."""
    tiled = {text: one_form(text) for text in texts}
    found = trace(board, tiled.values(), budget)
    return {text: found[spelt] for text, spelt in tiled.items() if spelt in found}
