"""Keeping unwanted words off a board."""

from collections.abc import Callable, Iterable

from doublets_db.boggle.board import Board
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.tactics import ANY_LENGTH, by_board
from doublets_db.words.letters import one_form

_MOST_PASSES = 300


class Screen:
    """Words that no path on a board may spell. A board is its tiles, in reading order."""

    def __init__(self, unwanted: Iterable[str]) -> None:
        self._unwanted = TrieDictionary(map(one_form, unwanted))

    def paths(self, tiles: list[str], columns: int) -> list[list[int]]:
        """Return the cells of one path for each unwanted word on the board."""
        found = by_board(Board(tuple(tiles), columns), self._unwanted, ANY_LENGTH)
        return [[row * columns + column for row, column in word.path] for word in found]

    def clear(self, tiles: list[str], columns: int, spoil: Callable[[list[int]], None]) -> bool:
        """Have `spoil` change `tiles` on each such path until none is left. False if that fails."""
        for _ in range(_MOST_PASSES):
            if not (paths := self.paths(tiles, columns)):
                return True
            before = list(tiles)
            for path in paths:
                if all(tiles[cell] == before[cell] for cell in path):
                    spoil(path)
        return False
