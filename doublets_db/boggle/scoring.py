"""Scoring many boards of one shape, where the words themselves are not wanted."""

import sys
from collections.abc import Iterable, Sequence
from operator import itemgetter

from doublets_db.boggle.board import Board, neighbors
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.rules import Rules
from doublets_db.boggle.tactics import by_board
from doublets_db.kernels.board_score import TOO_MANY_PATHS, Scorer

MOST_FAST_CELLS = 64
_FOUR_BYTES = f"utf-32-{'le' if sys.byteorder == 'little' else 'be'}"


class BoardScorer:
    """Scores boards that are packed as strings, a character to a tile. It is not thread-safe."""

    def __init__(
        self,
        dictionary: TrieDictionary,
        rules: Rules,
        rows: int,
        columns: int,
        tiles: Iterable[str],
    ) -> None:
        self._dictionary, self._rules, self._columns = dictionary, rules, columns
        self._tiles = sorted(set(tiles))
        self._packed = {tile: chr(number) for number, tile in enumerate(self._tiles)}
        self._kernel = None
        if rows * columns <= MOST_FAST_CELLS:
            spelling = dictionary.spell(self._tiles)
            points = dictionary.points(rules)
            self._kernel = Scorer(dictionary.nodes, points, spelling, neighbors(rows, columns))

    def pack(self, tiles: Iterable[str]) -> str:
        return "".join(itemgetter(*tiles)(self._packed))  # A third quicker than `map`.

    def unpack(self, packed: str) -> Board:
        return Board(tuple(self._tiles[ord(tile)] for tile in packed), self._columns)

    def score(self, boards: Sequence[str]) -> tuple[list[int], list[int]]:
        """Return the scores and the word counts of boards that came from `pack`."""
        if self._kernel and boards:
            tiles = memoryview("".join(boards).encode(_FOUR_BYTES, "surrogatepass")).cast("I")
            scores, counts = map(list, self._kernel.score(tiles))
        else:
            scores, counts = [TOO_MANY_PATHS] * len(boards), [0] * len(boards)
        for place in [place for place, score in enumerate(scores) if score == TOO_MANY_PATHS]:
            words = by_board(self.unpack(boards[place]), self._dictionary, self._rules)
            scores[place], counts[place] = sum(word.points for word in words), len(words)
        return scores, counts
