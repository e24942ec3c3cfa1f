"""Ways to find every word on a board, which always agree.

`by_prefixes` is the one to read. The other two hand the work to a compiled kernel.
"""

from array import array
from collections.abc import Callable, Iterable
from itertools import accumulate
from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.boggle.board import BLANK, Board, Cell, neighbors
from doublets_db.boggle.dictionary import Dictionary, TrieDictionary
from doublets_db.boggle.rules import Rules
from doublets_db.errors import GaveUpError
from doublets_db.kernels.board_search import BoardSearch
from doublets_db.limits import MAX_LETTERS
from doublets_db.words.letters import one_form

DEFAULT_BUDGET = 100_000_000
ANY_LENGTH = Rules("any length", min_length=1)


class FoundWord(NamedTuple):
    word: str
    points: int
    path: list[Cell]


class KernelBoard(NamedTuple):
    """A board as the kernel takes it."""

    offsets: "array[int]"
    targets: "array[int]"
    spans: "array[int]"
    symbols: "array[int]"


# It gives each word once, in order, or raises `GaveUpError` when its budget of paths is spent.
Tactic = Callable[[Board, Dictionary, Rules, int], list[FoundWord]]


def by_prefixes(
    board: Board, dictionary: Dictionary, rules: Rules, budget: int = DEFAULT_BUDGET
) -> list[FoundWord]:
    """Depth-first search from each cell, which turns back as soon as no word begins that way.

    >>> from doublets_db.boggle.rules import RULES
    >>> by_prefixes(Board(tuple("catx"), 2), TrieDictionary(["cat", "tact"]), RULES["classic"])
    [FoundWord(word='cat', points=1, path=[(0, 0), (0, 1), (1, 0)])]
    """
    touching = neighbors(board.rows, board.columns)
    found: dict[str, FoundWord] = {}
    paths_tried = 0

    def extend(path: list[int], letters: str, cell: int) -> None:
        nonlocal paths_tried
        path, letters = [*path, cell], letters + board.tiles[cell]
        if board.tiles[cell] == BLANK or not dictionary.is_prefix(letters):
            return
        paths_tried += 1
        if paths_tried > budget:
            raise _gave_up(budget)
        points = rules.points(len(letters))
        if points and letters not in found and dictionary.is_word(letters):
            found[letters] = FoundWord(letters, points, [divmod(c, board.columns) for c in path])
        for following in touching[cell]:
            if following not in path and len(letters) < MAX_LETTERS:
                extend(path, letters, following)

    for start in range(len(board.tiles)):
        extend([], "", start)
    return sorted(found.values())


def by_board(
    board: Board, dictionary: Dictionary, rules: Rules, budget: int = DEFAULT_BUDGET
) -> list[FoundWord]:
    """As `by_prefixes`, but also turn back where every word ahead is found or can't be spelt."""
    return _search(BoardSearch.by_board, board, dictionary, rules, budget)


def by_dictionary(
    board: Board, dictionary: Dictionary, rules: Rules, budget: int = DEFAULT_BUDGET
) -> list[FoundWord]:
    """Look on the board for each word in turn."""
    return _search(BoardSearch.by_dictionary, board, dictionary, rules, budget)


TACTICS: dict[str, Tactic] = {"board": by_board, "dictionary": by_dictionary, "plain": by_prefixes}


def trace(
    board: Board, texts: Iterable[str], budget: int = DEFAULT_BUDGET
) -> dict[str, list[Cell]]:
    """Find a path for each of the texts that the board spells, whether or not it is a word."""
    tiled = {text: one_form(text) for text in texts if 0 < len(text) <= MAX_LETTERS}
    sought = TrieDictionary(text for text in tiled.values() if BLANK not in text)
    paths = {word: path for word, _, path in by_dictionary(board, sought, ANY_LENGTH, budget)}
    return {text: paths[spelt] for text, spelt in sorted(tiled.items()) if spelt in paths}


def _gave_up(budget: int) -> GaveUpError:
    return GaveUpError(
        f"Gave up after {budget:,} paths, so the board's words are unknown."
        " Boards of repeated letters can take very long.",
        "budget",
        Remedy("budget", action="raise", lead="To search further,"),
    )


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
        raise _gave_up(budget)
    return [
        FoundWord(trie.words[word], points[word], [divmod(cell, board.columns) for cell in path])
        for word, path in sorted(found)
    ]


def lay_out(board: Board, trie: TrieDictionary) -> KernelBoard:
    spans, symbols = trie.spell(board.tiles)
    usable = [spans[cell] < spans[cell + 1] for cell in range(len(board.tiles))]
    rows = [
        [other for other in around if usable[other]] if usable[cell] else []
        for cell, around in enumerate(neighbors(board.rows, board.columns))
    ]
    offsets = array("i", accumulate(map(len, rows), initial=0))
    return KernelBoard(offsets, array("i", [cell for row in rows for cell in row]), spans, symbols)
