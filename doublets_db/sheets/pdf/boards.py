"""Drawing Boggle boards, with any clues, and lines for answers in all the room that they leave."""

from collections.abc import Sequence

from doublets_db.sheets.pdf.pages import BOLD, GREY, WHITE, Pages, Type
from doublets_db.sheets.sheet import Board, Rung

_LARGEST_SIDE, _EXAMPLE_SIDE, _LETTER_BOX = 52, 22, 29
_SMALL_BOARD = 6  # Two with no more rows or columns than this share a page, unless they have clues.
_UNUSABLE = 0.45  # The grey of a tile with no letters.
_LINE, _COLUMNS_OF_LINES, _BETWEEN_LINES = 21, 4, 14
_CAPTION, _CLUE, _NUMBER = Type(9, grey=GREY), Type(11.5), Type(10, BOLD)
_CLUE_INDENT, _BETWEEN_CLUES = 24, 8


def draw_traced_example(pages: Pages, example: Board, scores: str) -> None:
    """Draw a small board with its word traced, and beside it the word and the scores."""
    (word,), top, side = example.clues, pages.y, _EXAMPLE_SIDE
    middles = [(pages.left + (c + 0.5) * side, top - (r + 0.5) * side) for r, c in word.path]
    pages.trail(middles, side / 4)
    _draw_tiles(pages, example, top, side, None)
    x = pages.left + side * len(example.tiles[0]) + 10
    pages.text(x, top - 11, f"{example.label}: {''.join(word.boxes)}", _NUMBER)
    lines = _CAPTION.wrapped(scores, pages.right - x)
    for place, line in enumerate(lines):
        pages.text(x, top - 26 - 12 * place, line, _CAPTION)
    pages.y -= max(side * len(example.tiles), 18 + 12 * len(lines)) + 6


def draw_boards(pages: Pages, boards: Sequence[Board]) -> None:
    is_small = all(max(len(it.tiles), len(it.tiles[0])) <= _SMALL_BOARD for it in boards)
    on_a_page = 2 if is_small and len(boards) > 1 and not any(it.clues for it in boards) else 1
    width = 0.48 * pages.width if is_small else pages.width
    for first in range(0, len(boards), on_a_page):
        pages.start_page()
        height = (pages.y - pages.bottom) / on_a_page
        for board in boards[first : first + on_a_page]:
            pages.text(pages.left + 1, pages.y - 12, board.label, _CAPTION)
            rows, columns, top = len(board.tiles), len(board.tiles[0]), pages.y - 18
            side = min(_LARGEST_SIDE, width / columns, (height - 26) / rows)
            _draw_tiles(pages, board, top, side, WHITE)
            room = side * rows if board.clues else height - 26
            _draw_lines(pages, top, room, side * columns, side * rows)
            pages.y -= room + 26
            _draw_starts(pages, board, top, side)
            _draw_clues(pages, board)


def _draw_tiles(pages: Pages, board: Board, top: float, side: float, fill: float | None) -> None:
    for row, tiles in enumerate(board.tiles):
        for column, tile in enumerate(tiles):
            x = pages.left + column * side
            pages.box(x, top - row * side, side, tile, fill if tile else _UNUSABLE)


def _draw_lines(pages: Pages, top: float, height: float, right: float, below: float) -> None:
    """Rule all of the height, apart from the corner that the board fills."""
    stride = (pages.width + _BETWEEN_LINES) / _COLUMNS_OF_LINES
    for down in range(_LINE, int(height) + 1, _LINE):
        for across in (stride * column for column in range(_COLUMNS_OF_LINES)):
            if across > right + 8 or down > below + _LINE:
                x = pages.left + across
                pages.line(x, x + stride - _BETWEEN_LINES, top - down)


def _draw_starts(pages: Pages, board: Board, top: float, side: float) -> None:
    """Put each clue's number in the corner of its word's first tile."""
    for row, column in dict.fromkeys(it.path[0] for it in board.clues):
        numbers = (str(n) for n, it in enumerate(board.clues, 1) if it.path[0] == (row, column))
        x, y = pages.left + column * side + 4, top - row * side - 10
        pages.text(x, y, ",".join(numbers), Type(7.5), side - 8)


def _draw_clues(pages: Pages, board: Board) -> None:
    """Each clue has boxes for its word under it."""
    room = pages.width - _CLUE_INDENT
    for number, entry in enumerate(board.clues, 1):
        side = min(_LETTER_BOX, room / len(entry.word))
        pages.make_room(_CLUE.line_height * len(_CLUE.wrapped(entry.clue, room)) + side)
        pages.text(pages.left + 1, pages.y - _CLUE.line_height, f"{number}.", _NUMBER)
        pages.paragraph(entry.clue, _CLUE, room, _CLUE_INDENT)
        blank = Rung(tuple(entry.word), is_printed=False)
        pages.rung(pages.left + _CLUE_INDENT, pages.y - 5, side, blank)
        pages.y -= side + _BETWEEN_CLUES
