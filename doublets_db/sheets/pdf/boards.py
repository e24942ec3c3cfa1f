"""Drawing Boggle boards, with lines for answers in all the room that they leave."""

from collections.abc import Callable, Sequence

from doublets_db.sheets.pdf.pages import WHITE, Pages, Type
from doublets_db.sheets.sheet import Board

_LARGEST_SIDE = 52
_SMALL_BOARD = 6  # Two with no more rows or columns than this share a page.
_UNUSABLE = 0.45  # The grey of a tile with no letters.
_LINE, _COLUMNS_OF_LINES, _BETWEEN_LINES = 21, 4, 14


def draw_boards(pages: Pages, boards: Sequence[Board], start_page: Callable[[], None]) -> None:
    is_small = all(max(len(it.tiles), len(it.tiles[0])) <= _SMALL_BOARD for it in boards)
    on_a_page = 2 if is_small and len(boards) > 1 else 1
    width = 0.48 * pages.width if is_small else pages.width
    for first in range(0, len(boards), on_a_page):
        start_page()
        height = (pages.y - pages.bottom) / on_a_page
        for board in boards[first : first + on_a_page]:
            bottom = pages.y - height
            pages.paragraph(board.label, Type(11), pages.width)  # It may list words to find.
            _draw_board(pages, board, pages.y - 8, width, pages.y - bottom - 16)
            pages.y = bottom


def _draw_board(pages: Pages, board: Board, top: float, width: float, height: float) -> None:
    rows, columns = len(board.tiles), len(board.tiles[0])
    side = min(_LARGEST_SIDE, width / columns, height / rows)
    for row, tiles in enumerate(board.tiles):
        for column, tile in enumerate(tiles):
            fill = WHITE if tile else _UNUSABLE
            pages.box(pages.left + column * side, top - row * side, side, tile, fill)
    stride = (pages.width + _BETWEEN_LINES) / _COLUMNS_OF_LINES
    for down in range(_LINE, int(height) + 1, _LINE):
        for across in (stride * column for column in range(_COLUMNS_OF_LINES)):
            if across > side * columns + 8 or down > side * rows + _LINE:
                x = pages.left + across
                pages.line(x, x + stride - _BETWEEN_LINES, top - down)
