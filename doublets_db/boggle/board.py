"""A grid of tiles."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from doublets_db.errors import InputError

LONGEST_SIDE = 32
USUAL_SIZE = 4, 4
BLANK = "#"

Cell = tuple[int, int]  # A row and a column, from 0.
Size = tuple[int, int]  # Rows and columns.
Grid = list[tuple[str, ...]]  # Rows of tiles.


class HiddenWord(NamedTuple):
    """A word that was placed on a board, for a solver to find."""

    word: str  # As it is written, with any capital or apostrophe.
    clue: str | None  # A word with none is read aloud.
    path: tuple[Cell, ...]


@dataclass(frozen=True)
class Board:
    """Tiles in reading order. A tile is one or more letters, or BLANK, which no path crosses.

    >>> str(Board(("qu", "i", "t", "e"), columns=2))
    '[qu]i/te'
    """

    tiles: tuple[str, ...]
    columns: int

    def __post_init__(self) -> None:
        check_size(self.rows, self.columns)

    @property
    def rows(self) -> int:
        return len(self.tiles) // self.columns

    @property
    def grid(self) -> Grid:
        starts = range(0, len(self.tiles), self.columns)
        return [self.tiles[start : start + self.columns] for start in starts]

    def resembles(self, other: "Board") -> bool:
        """Whether three quarters of the tiles are the same, which is hardly ever by chance."""
        same = sum(ours == theirs for ours, theirs in zip(self.tiles, other.tiles, strict=False))
        return 4 * same >= 3 * max(len(self.tiles), len(other.tiles))

    def __str__(self) -> str:
        """Return notation that reads back as this board under any rules."""
        rows = ["".join(map(_written, row)) for row in self.grid]
        return f"{rows[0]}/" if len(rows) == 1 else "/".join(rows)


def check_size(rows: int, columns: int, field: str = "board") -> None:
    if not (0 < rows <= LONGEST_SIDE and 0 < columns <= LONGEST_SIDE):
        raise InputError(
            f"A board has 1 to {LONGEST_SIDE} rows and columns, not {rows} by {columns}.", field
        )


@cache
def neighbors(rows: int, columns: int) -> list[list[int]]:
    """Return the cells that touch each cell. Cells are numbered in reading order."""
    return [
        [
            r * columns + c
            for r in range(max(0, row - 1), min(rows, row + 2))
            for c in range(max(0, column - 1), min(columns, column + 2))
            if (r, c) != (row, column)
        ]
        for row in range(rows)
        for column in range(columns)
    ]


def _written(tile: str) -> str:
    is_plain = len(tile) == 1 and tile.isalpha() and tile != "q"
    return tile if is_plain or tile == BLANK else f"[{tile}]"
