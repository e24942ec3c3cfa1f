"""A sheet of doublets, with its key."""

from itertools import pairwise
from math import ceil
from typing import TYPE_CHECKING

from doublets_db.errors import InputError
from doublets_db.ladders.marks import changed_positions
from doublets_db.puzzles.setting import Puzzle
from doublets_db.render.chains import ARROW
from doublets_db.render.pages import BOLD, GREY, REGULAR, Pages
from doublets_db.wording import counted

if TYPE_CHECKING:
    from doublets_db.services.puzzles import PuzzleSet

_RULE = "Change one letter on each row, always making a real word, to get from top to bottom."
_HELP = " The shaded box is the letter to change."
# Sides of a box, in points: large enough to write in, and no larger than looks right.
_SMALLEST, _SNUG, _LARGEST = 12, 20, 30
_LABEL, _GAP = 18, 18


def puzzle_sheet(
    found: "PuzzleSet", title: str | None = None, paper: str = "a4", clues: bool = False
) -> bytes:
    footer = f"Answers from {found.answers}; no shorter chain in {found.judge}. Seed {found.seed}."
    pages = Pages(paper, title or "Doublets", footer)
    rule = _RULE + _HELP * clues
    pages.start_page(rule)
    letters, words = len(found.puzzles[0].start), found.puzzles[0].steps + 1
    across, down, side = _grid(pages, letters, words, len(found.puzzles))
    spare = pages.width - across * letters * side
    gap = min(spare / max(1, across - 1), 3 * side)
    left = pages.left + (spare - gap * (across - 1)) / 2
    for index, puzzle in enumerate(found.puzzles):
        row, column = divmod(index % (across * down), across)
        if index and not row and not column:
            pages.start_page(rule)
        x = left + column * (letters * side + gap)
        top = pages.y - row * (_LABEL + words * side + _GAP)
        pages.text(
            x + 1, top - 12, f"{index + 1}. {puzzle.grade}", 9, grey=GREY, room=letters * side + gap
        )
        _ladder(pages, puzzle, x, top - _LABEL, side, clues)
    _key(pages, found.puzzles)
    return pages.finish()


def _grid(pages: Pages, letters: int, words: int, puzzles: int) -> tuple[int, int, float]:
    """Puzzles across and down, and the side of a box: the fewest pages, then the largest boxes."""
    width, height = pages.width + _GAP, pages.y - pages.bottom + _GAP
    layouts = [
        (
            across,
            down,
            min(
                _LARGEST, (width / across - _GAP) / letters, (height / down - _GAP - _LABEL) / words
            ),
        )
        for across in range(1, 7)
        for down in range(1, 7)
    ]
    largest = max(side for _, _, side in layouts)
    if largest < _SMALLEST:
        raise InputError(
            f"A puzzle of {letters} letters and {words - 1} steps does not fit on a page."
            " Ask for fewer --steps or a shorter --length."
        )
    return min(
        (layout for layout in layouts if layout[2] >= min(_SNUG, largest)),
        key=lambda it: (ceil(puzzles / (it[0] * it[1])), -it[2], it[0] * it[1], it[1]),
    )


def _ladder(pages: Pages, puzzle: Puzzle, x: float, top: float, side: float, clues: bool) -> None:
    for row, (before, word) in enumerate(pairwise([puzzle.start, *puzzle.chain])):
        is_given = row in (0, puzzle.steps)
        shaded = changed_positions(before, word) if clues else []
        for place, letter in enumerate(word):
            fill = 0.86 if place in shaded else 1
            pages.box(x + place * side, top - row * side, side, letter if is_given else "", fill)


def _key(pages: Pages, puzzles: list[Puzzle]) -> None:
    pages.start_page()
    pages.paragraph(
        [("Any chain of real words with as many steps is right.", REGULAR, GREY)], pages.left, 10
    )
    for number, puzzle in enumerate(puzzles, 1):
        if pages.y < pages.bottom + 80:
            pages.start_page()
        pages.y -= 7
        lines = [(ARROW.join(puzzle.chain), BOLD, 0.0)]
        lines += [(f"or {ARROW.join(other)}", REGULAR, GREY) for other in puzzle.others]
        if unlisted := puzzle.count - 1 - len(puzzle.others):
            lines.append((f"and {counted(unlisted, 'other')}", REGULAR, GREY))
        pages.text(pages.left, pages.y - 14.5, f"{number}.", 10, BOLD)
        pages.paragraph(lines, pages.left + 28, 10)
