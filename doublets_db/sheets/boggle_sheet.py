"""A sheet of Boggle boards, with their words."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from doublets_db.boggle.board import BLANK, Grid
from doublets_db.boggle.tactics import FoundWord
from doublets_db.sheets.pages import BOLD, GREY, REGULAR, Line, Pages
from doublets_db.sheets.sheet_languages import wording_for
from doublets_db.sheets.sheet_wording import Wording
from doublets_db.words.offensive import offensive_words

if TYPE_CHECKING:
    from doublets_db.api.boggle.results import DealtBoard

_LARGEST_SIDE = 52
_SMALL_BOARD = 6  # Two this size share a page, each beside its lines for answers.
_LINE = 21


def boggle_sheet(
    boards: Sequence[DealtBoard],
    seed: int,
    title: str | None = None,
    paper: str = "a4",
) -> bytes:
    """The footer says that words were left out only if the list's language has a filter."""
    first = boards[0]
    wording = wording_for(first.language)
    letters, rules = (
        wording.counted(wording.letters, first.min_length),
        wording.editions[first.rules],
    )
    is_filtered = first.language and offensive_words(first.language)
    footer = wording.filtered_boggle_footer if is_filtered else wording.boggle_footer
    footer = footer.format(word_list=first.word_list, rules=rules, letters=letters, seed=seed)
    pages = Pages(paper, title or "Boggle", footer, wording)
    rule = wording.boggle_rule.format(letters=letters)
    is_small = max(len(first.grid), len(first.grid[0])) <= _SMALL_BOARD
    on_a_page = 2 if is_small and len(boards) > 1 else 1
    for index, dealt in enumerate(boards):
        if not index % on_a_page:
            pages.start_page(rule)
        height = (pages.y - pages.bottom) / on_a_page
        top = pages.y - index % on_a_page * height
        pages.text(pages.left + 1, top - 12, wording.board.format(number=index + 1), 9, grey=GREY)
        _board(
            pages, dealt.capitals, top - 18, height - 26, pages.width * (0.48 if is_small else 1)
        )
    pages.start_page()
    for number, dealt in enumerate(boards, 1):
        if pages.y < pages.bottom + 60:
            pages.start_page()
        pages.paragraph([(_total(wording, number, dealt.key), BOLD, 0)], pages.left, 11)
        pages.paragraph([(dealt.board.replace("/", " / "), REGULAR, GREY)], pages.left, 9)
        pages.paragraph(_by_points(wording, dealt.key), pages.left, 9)
        pages.y -= 12
    return pages.finish()


def _total(wording: Wording, number: int, key: Sequence[FoundWord]) -> str:
    return wording.board_total.format(
        number=number,
        words=wording.counted(wording.words, len(key)),
        points=wording.counted(wording.points, sum(found.points for found in key)),
    )


def _by_points(wording: Wording, key: Sequence[FoundWord]) -> Iterator[Line]:
    for points in sorted({found.points for found in key}, reverse=True):
        words = ", ".join(found.word for found in key if found.points == points)
        worth = wording.counted(wording.points, points)
        yield wording.words_worth.format(points=worth, words=words), REGULAR, 0


def _board(pages: Pages, grid: Grid, top: float, height: float, width: float) -> None:
    """The board, with lines for answers in all the room that it leaves."""
    rows, columns = len(grid), len(grid[0])
    side = min(_LARGEST_SIDE, width / columns, height / rows)
    for row, tiles in enumerate(grid):
        for column, tile in enumerate(tiles):
            letters, fill = ("", 0.45) if tile == BLANK else (tile, 1)
            pages.box(pages.left + column * side, top - row * side, side, letters, fill)
    quarter = (pages.width + 14) / 4
    for line in range(1, int(height // _LINE) + 1):
        for start in (quarter * column for column in range(4)):
            if start > side * columns + 8 or line * _LINE > side * rows + _LINE:
                pages.rule(
                    pages.left + start, pages.left + start + quarter - 14, top - line * _LINE
                )
