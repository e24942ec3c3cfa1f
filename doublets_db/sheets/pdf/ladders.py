"""Drawing ladders, with their headings and clues."""

from collections.abc import Sequence

from doublets_db.sheets.pdf.arrangement import CLUE_GAP, GAP, PROMPT, Arrangement, Page, text_height
from doublets_db.sheets.pdf.pages import GREY, Pages, Type
from doublets_db.sheets.sheet import Ladder, Rung
from doublets_db.sheets.wording import Wording
from doublets_db.wording import ARROW

_EXAMPLE_SIDE, _ARROW_WIDTH = 17, 18
_LABEL = Type(8.5, grey=GREY)
_CAPTION = Type(9, grey=GREY)


def draw_example(pages: Pages, wording: Wording, example: Sequence[Rung]) -> None:
    """Draw a solved ladder in one line."""
    if not example:
        return
    top, caption = pages.y + 2, wording.say("page.example")
    pages.text(pages.left, top - 12, caption, _CAPTION)
    x = pages.left + _CAPTION.width(caption) + 8
    room_for_boxes = pages.right - x - _ARROW_WIDTH * (len(example) - 1)
    side = min(_EXAMPLE_SIDE, room_for_boxes / sum(len(rung.boxes) for rung in example))
    for place, rung in enumerate(example):
        if place:
            arrow = Type(10, grey=GREY)
            pages.text(x + _ARROW_WIDTH / 2, top - 12, ARROW.strip(), arrow, align="centre")
            x += _ARROW_WIDTH
        pages.rung(x, top - (_EXAMPLE_SIDE - side) / 2, side, rung)
        x += side * len(rung.boxes)
    pages.y -= _EXAMPLE_SIDE + 10


def draw_ladders(
    pages: Pages, wording: Wording, arrangement: Arrangement, rows: Page, centred: bool = False
) -> None:
    """Fill the rest of the page, with some of any spare room between the rows.

    If `centred`, ladders that have no prompts or clues stand in the middle of their cells.
    """
    left, ladders = pages.left, [ladder for row in rows for ladder in row]
    if centred and not any(it.prompt or any(arrangement.lines_beside(it)) for it in ladders):
        left += (arrangement.width - arrangement.side * max(it.boxes_across for it in ladders)) / 2
    spare = pages.y - pages.bottom + GAP - sum(arrangement.height(row) + GAP for row in rows)
    for row in rows:
        top = pages.y - arrangement.heading_height(row)
        for column, ladder in enumerate(row):
            x = left + column * (arrangement.width + GAP)
            _draw_heading(pages, wording, arrangement, ladder, x)
            draw_rungs(pages, wording, arrangement, ladder, x, top)
        pages.y -= arrangement.height(row) + GAP + min(1.5 * GAP, spare / len(rows))


def _draw_heading(
    pages: Pages, wording: Wording, arrangement: Arrangement, ladder: Ladder, x: float
) -> None:
    y, number = pages.y - 11, f"{ladder.number}."
    pages.text(x + 1, y, number, PROMPT)
    day = wording.day_name(ladder.day) if ladder.day else ""
    for label in filter(None, (day, ladder.label)):
        indent = PROMPT.width(number) + 6
        pages.text(x + indent, y, label, _LABEL, arrangement.width + GAP / 2 - indent)
        y -= PROMPT.line_height
    indent = arrangement.prompt_indent(ladder)
    for line in arrangement.prompt_lines(ladder):
        pages.text(x + 1 + indent, y, line, PROMPT, arrangement.width - indent)
        y -= PROMPT.line_height


def draw_rungs(
    pages: Pages, wording: Wording, arrangement: Arrangement, ladder: Ladder, x: float, top: float
) -> None:
    """Draw the boxes, and then what stands beside them."""
    side, room = arrangement.side, arrangement.clue_room(ladder)
    middles = []
    for rung, height in zip(ladder.rungs, arrangement.rung_heights(ladder), strict=True):
        middles.append(top - height / 2)
        pages.rung(x, middles[-1] + side / 2, side, rung)
        top -= height
    text_x = x + arrangement.width - room
    if ladder.shuffled_clues:
        line_x = x + side * ladder.boxes_across + CLUE_GAP
        pages.text(line_x, middles[0] - 0.2 * side, wording.say("page.clues"), _CAPTION)
        for middle in middles[1 : len(ladder.shuffled_clues) + 1]:
            pages.line(line_x, text_x - 6, middle - 0.3 * side)
    beside = arrangement.lines_beside(ladder)
    for rung, middle, lines in zip(ladder.rungs, middles, beside, strict=True):
        if lines and not ladder.shuffled_clues and len(rung.boxes) < ladder.boxes_across:
            pages.line(x + side * len(rung.boxes) + 4, text_x - 6, middle, dotted=True)
        y = middle + text_height(lines) / 2
        for line, style in lines:
            y -= style.line_height
            pages.text(text_x, y + 0.22 * style.size, line, style, room)
