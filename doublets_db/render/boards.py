"""Boggle boards and their words, as text."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from shutil import get_terminal_size
from textwrap import wrap

from doublets_db.boggle.board import Board, Cell
from doublets_db.boggle.tactics import FoundWord
from doublets_db.render.formats import width
from doublets_db.wording import counted


def board_lines(board: Board, path: Collection[Cell] = ()) -> Iterator[str]:
    """The tiles on `path` are in upper case, or in brackets if they have no case."""

    def shown(tile: str, cell: Cell) -> str:
        if cell not in path:
            return tile
        return tile.upper() if tile.upper() != tile else f"[{tile}]"

    rows = [[shown(t, (r, c)) for c, t in enumerate(row)] for r, row in enumerate(board.grid)]
    most = max(2, *(width(tile) for row in rows for tile in row))
    for row in rows:
        yield "  " + " ".join(tile + " " * (most - width(tile)) for tile in row).rstrip()


def word_lines(label: str, words: Iterable[str]) -> list[str]:
    room = max(40, get_terminal_size().columns - 1)
    text = f"{label}: {' '.join(words)}"
    return wrap(text, room, subsequent_indent="  ", break_long_words=False)


def by_points(words: Iterable[FoundWord]) -> Iterator[tuple[str, list[str]]]:
    """A label and the words of each value, highest first, in their given order."""
    for points, group in groupby(sorted(words, key=lambda w: -w.points), lambda w: w.points):
        yield counted(points, "point"), [found.word for found in group]


def lines_by_points(words: Iterable[FoundWord]) -> Iterator[str]:
    for label, group in by_points(words):
        yield from word_lines(label, group)


def total(words: Collection[FoundWord]) -> str:
    return f"{counted(len(words), 'word')} for {counted(sum(w.points for w in words), 'point')}"
