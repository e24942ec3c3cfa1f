"""A sheet of Boggle boards, with their words."""

from collections.abc import Sequence

from doublets_db.boggle.board import BLANK, Grid
from doublets_db.render.boards import by_points, total
from doublets_db.render.pages import BOLD, GREY, REGULAR, Pages
from doublets_db.services.boggle.results import DealtBoard

_LARGEST_SIDE = 52
_SMALL_BOARD = 6  # Two this size share a page, each beside its lines for answers.
_LINE = 21


def boggle_sheet(
    boards: Sequence[DealtBoard],
    seed: int,
    title: str | None = None,
    paper: str = "a4",
) -> bytes:
    first = boards[0]
    footer = (
        f"Words from {first.word_list}, less any unfit for school; {first.rules_in_words}."
        f" Seed {seed}."
    )
    pages = Pages(paper, title or "Boggle", footer)
    rule = (
        f"Make words of {first.min_length} letters or more by joining tiles that touch, even at a"
        " corner, using each tile at most once in a word."
    )
    is_small = max(len(first.grid), len(first.grid[0])) <= _SMALL_BOARD
    on_a_page = 2 if is_small and len(boards) > 1 else 1
    for index, dealt in enumerate(boards):
        if not index % on_a_page:
            pages.start_page(rule)
        height = (pages.y - pages.bottom) / on_a_page
        top = pages.y - index % on_a_page * height
        pages.text(pages.left + 1, top - 12, f"Board {index + 1}", 9, grey=GREY)
        _board(pages, dealt.grid, top - 18, height - 26, pages.width * (0.48 if is_small else 1))
    pages.start_page()
    for number, dealt in enumerate(boards, 1):
        if pages.y < pages.bottom + 60:
            pages.start_page()
        pages.paragraph([(f"Board {number}: {total(dealt.key)}", BOLD, 0)], pages.left, 11)
        pages.paragraph([(dealt.board.replace("/", " / "), REGULAR, GREY)], pages.left, 9)
        lines = [
            (f"{label}: {', '.join(group)}", REGULAR, 0) for label, group in by_points(dealt.key)
        ]
        pages.paragraph(lines, pages.left, 9)
        pages.y -= 12
    return pages.finish()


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
