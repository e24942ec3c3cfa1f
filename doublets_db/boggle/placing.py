"""Making boards on which given words can be traced.

Words are laid one at a time, each along the path that fills the fewest empty cells, so that they
share tiles. Several orders are tried on each size of board, from the smallest up. The cells that
are still empty then get random letters.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.boggle.board import BLANK, Board, Size, neighbors
from doublets_db.boggle.dice import TileSource
from doublets_db.boggle.notation import tiles_of
from doublets_db.boggle.screening import Screen
from doublets_db.chance import Chance
from doublets_db.errors import InputError
from doublets_db.wording import quoted
from doublets_db.words.letters import one_form

SIZES = (4, 4), (5, 5), (6, 6)  # Those of the boxed games.
_ORDERS = 12  # Tried on each size.
_PATHS_KEPT = 24  # At each letter of a word.
_MOST_MISSES = 4  # After this many words that don't fit, a board is taken to be full.


class WordBoard(NamedTuple):
    board: Board
    words: list[str]  # Those that were placed on it, in the order given.


def place_words(
    words: Iterable[str],
    filler: TileSource,
    chance: Chance,
    unwanted: Collection[str] = (),
    size: Size | None = None,
    q_is_qu: bool = True,
) -> list[WordBoard]:
    """Return boards that between them hold all of the clean words: one, if one will do.

    Each has the `size`, or else the smallest of `SIZES` that was found to hold its words. No
    `unwanted` word can be traced on them, unless a given word contains it, forwards or backwards.
    """
    waiting = {word: tiles_of(one_form(word), q_is_qu) for word in words}
    given = one_form(" ".join(waiting))
    unavoidable = f"{given} {given[::-1]}"
    screen = Screen(word for word in unwanted if one_form(word) not in unavoidable)
    boards = []
    while waiting:
        draft = _fullest_draft(waiting, [size] if size else SIZES, screen, chance)
        if not draft.words:
            raise _does_not_fit(max(waiting, key=len), size)
        placed = [word for word in waiting if word in draft.words]
        boards.append(WordBoard(draft.filled(filler), placed))
        waiting = {word: tiles for word, tiles in waiting.items() if word not in placed}
    return boards


class _Draft:
    """A board that is being made. Its empty cells are BLANK, and it never fails the screen."""

    def __init__(self, size: Size, screen: Screen, chance: Chance) -> None:
        self.words: list[str] = []
        self._tiles = [BLANK] * (size[0] * size[1])
        self._columns, self._touching = size[1], neighbors(*size)
        self._screen, self._chance = screen, chance

    def lay(self, word: str, spelling: Sequence[str]) -> bool:
        """Add a word, and return whether there was room for it."""
        for path in self._paths(spelling):
            tiles = list(self._tiles)
            for cell, tile in zip(path, spelling, strict=True):
                tiles[cell] = tile
            if not self._screen.paths(tiles, self._columns):
                self._tiles = tiles
                self.words.append(word)
                return True
        return False

    def filled(self, filler: TileSource) -> Board:
        """Return the board with letters in its empty cells, unless none passes the screen."""
        empty = {cell for cell, tile in enumerate(self._tiles) if tile == BLANK}
        tiles = [filler.draw(self._chance, 1)[0] if t == BLANK else t for t in self._tiles]

        def redraw(path: list[int]) -> None:
            cell = self._chance.pick([cell for cell in path if cell in empty])
            (tiles[cell],) = filler.draw(self._chance, 1)

        is_clear = self._screen.clear(tiles, self._columns, redraw)
        return Board(tuple(tiles if is_clear else self._tiles), self._columns)

    def _paths(self, spelling: Sequence[str]) -> list[list[int]]:
        """Find paths for a word by a beam search. Those that fill the fewest cells come first."""
        paths: list[tuple[int, list[int]]] = [(0, [])]
        for tile in spelling:
            longer = [
                (filled + (self._tiles[cell] == BLANK), [*path, cell])
                for filled, path in paths
                for cell in (self._touching[path[-1]] if path else range(len(self._tiles)))
                if self._tiles[cell] in (tile, BLANK) and cell not in path
            ]
            paths = sorted(self._chance.shuffled(longer), key=lambda each: each[0])[:_PATHS_KEPT]
        return [path for _, path in paths]


def _fullest_draft(
    spellings: dict[str, list[str]],
    sizes: Sequence[Size],
    screen: Screen,
    chance: Chance,
) -> _Draft:
    """Return the first draft that has every word, or else the one with the most letters' worth."""
    needed: Counter[str] = Counter()
    for spelling in spellings.values():
        needed |= Counter(spelling)
    roomy = [size for size in sizes if size[0] * size[1] >= needed.total()] or [sizes[-1]]
    drafts = []
    for size in roomy:
        for _ in range(_ORDERS):
            draft, misses = _Draft(size, screen, chance), 0
            # A long word is the hardest to fit, so those come first.
            for word in sorted(chance.shuffled(spellings), key=lambda word: -(len(word) // 3)):
                if not draft.lay(word, spellings[word]):
                    misses += 1
                    if misses == _MOST_MISSES or size != sizes[-1]:
                        break
            if not misses:
                return draft
            drafts.append(draft)
    return max(drafts, key=lambda draft: len("".join(draft.words)))


def _does_not_fit(word: str, size: Size | None) -> InputError:
    rows, columns = size or SIZES[-1]
    cause = f"There is no room for {quoted(word)} on a board of {rows} by {columns}."
    return InputError(cause, "size", Remedy("size", action="drop" if size else "raise"))
