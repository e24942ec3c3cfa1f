"""Two ways to find every word on a board, which always agree."""

from array import array
from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from doublets_db.boggle.board import Board, Cell, neighbors
from doublets_db.boggle.dictionary import Dictionary, TrieDictionary
from doublets_db.boggle.rules import Rules
from doublets_db.errors import GaveUpError
from doublets_db.kernels.board_search import BoardSearch

DEFAULT_BUDGET = 100_000_000


class FoundWord(NamedTuple):
    word: str
    points: int
    path: list[Cell]


class Layout(NamedTuple):
    offsets: "array[int]"
    targets: "array[int]"
    spans: "array[int]"
    symbols: "array[int]"


# It gives each word once, in order, or raises `GaveUpError` when its budget of paths is spent.
Tactic = Callable[[Board, Dictionary, Rules, int], list[FoundWord]]


def by_board(
    board: Board, dictionary: Dictionary, rules: Rules, budget: int = DEFAULT_BUDGET
) -> list[FoundWord]:
    """Follow the board's paths for as long as they begin a word."""
    return _search(BoardSearch.by_board, board, dictionary, rules, budget)


def by_dictionary(
    board: Board, dictionary: Dictionary, rules: Rules, budget: int = DEFAULT_BUDGET
) -> list[FoundWord]:
    """Look on the board for each word in turn."""
    return _search(BoardSearch.by_dictionary, board, dictionary, rules, budget)


TACTICS: dict[str, Tactic] = {"board": by_board, "dictionary": by_dictionary}


def _search(
    method: Callable[[BoardSearch], list[tuple[int, list[int]]]],
    board: Board,
    dictionary: Dictionary,
    rules: Rules,
    budget: int,
) -> list[FoundWord]:
    trie = TrieDictionary.of(dictionary)
    points = trie.points(rules)
    search = BoardSearch(trie, points, lay_out(board, trie), budget)
    found = method(search)
    if search.budget < 0:
        raise GaveUpError(
            f"Gave up after {budget:,} paths, so the board's words are unknown."
            " Boards of repeated letters can take very long. Raise --budget to search further."
        )
    return [
        FoundWord(trie.words[word], points[word], [divmod(cell, board.columns) for cell in path])
        for word, path in sorted(found)
    ]


def lay_out(board: Board, trie: TrieDictionary) -> Layout:
    spans, symbols = trie.spell(board.tiles)
    usable = [spans[cell] < spans[cell + 1] for cell in range(len(board.tiles))]
    rows = [
        [other for other in around if usable[other]] if usable[cell] else []
        for cell, around in enumerate(neighbors(board.rows, board.columns))
    ]
    offsets = array("i", accumulate(map(len, rows), initial=0))
    return Layout(offsets, array("i", [cell for row in rows for cell in row]), spans, symbols)
