"""A sheet as the inside of a book, as a print-on-demand service takes it.

It has an even number of pages, mirrored margins, and no type under 7 points. Each part begins on a
right-hand page, and blank pages have no number.
"""

import textwrap
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from doublets_db.sheets.pdf.arrangement import Arrangement, Page, arrange
from doublets_db.sheets.pdf.key import draw_key
from doublets_db.sheets.pdf.ladders import draw_ladders, draw_rungs
from doublets_db.sheets.pdf.pages import GREY, SERIF, SERIF_BOLD, SHADE, WHITE, Pages, Type
from doublets_db.sheets.sheet import Key, Ladder, Section, Sheet
from doublets_db.sheets.wording import Wording

# The inner margin must grow with the book's thickness: 0.75 inch serves up to 700 pages.
_OUTER, _INNER, _INNER_IF_THICK = 40, 54, 63
_PUZZLES_IN_A_THICK_BOOK = 500
_RUNNING_HEAD = 26  # The height that it takes from a page.
_FIRST_SECTION_PAGE = 5  # After the title, its blank back, the contents, and how to play.
_TEXT_WIDTH = 420  # Longer lines are hard to read.

_HEADING = Type(22, SERIF_BOLD)
_BODY = Type(11, SERIF)
_SMALL = Type(8.5, SERIF, GREY)
_KEY_SIZE = 9.5


def write_book(sheet: Sheet, key: Key) -> bytes:
    is_thick = len(key.answers) > _PUZZLES_IN_A_THICK_BOOK
    pages = Pages(sheet.options.paper, sheet.title, _INNER_IF_THICK if is_thick else _INNER, _OUTER)
    arranged = _arranged(pages, sheet)
    contents, number = [], _FIRST_SECTION_PAGE
    for section, _, its_pages in arranged:
        contents.append((section.heading, number))
        number += 1 + len(its_pages)
        if number % 2 == 0:
            number += 1
    _draw_title_page(pages, sheet)
    _draw_contents(pages, sheet.sections[0].wording, [*contents, (key.title, number)])
    _draw_how_to_play(pages, sheet.sections[0], sheet.advice)
    for section, arrangement, its_pages in arranged:
        _draw_section_title(pages, section)
        for rows in its_pages:
            _start_page(pages, sheet.title, section.heading)
            draw_ladders(pages, section.wording, arrangement, rows, centred=True)
    _finish_leaf(pages)
    _start_chapter(pages, key.title)
    pages.start_page = partial(_start_page, pages, sheet.title, key.title)
    draw_key(pages, key, _KEY_SIZE)
    _finish_leaf(pages)
    return pages.finish()


def _arranged(pages: Pages, sheet: Sheet) -> list[tuple[Section, Arrangement, list[Page]]]:
    """Each section and its pages. Sections with one rule have boxes of one size."""
    height, arranged = pages.top - _RUNNING_HEAD - pages.bottom, []
    for _, group in groupby(sheet.sections, lambda section: section.rule):
        sections = list(group)
        arrangement, by_section = arrange(sections, pages.width, height, sheet.options)
        for section, its_pages in zip(sections, by_section, strict=True):
            arranged.append((section, arrangement, its_pages))
    return arranged


def _finish_leaf(pages: Pages) -> None:
    """Leave the back of a right-hand page blank."""
    if pages.is_right_hand:
        pages.turn()


def _draw_page_number(pages: Pages) -> None:
    pages.outer_text(pages.bottom - 20, str(pages.number), _SMALL)


def _start_page(pages: Pages, title: str, part: str) -> None:
    """Begin a page that is headed by the book's title on the left, or its part's on the right."""
    pages.turn()
    head = part if pages.is_right_hand else textwrap.shorten(title, 55, placeholder="…")
    pages.outer_text(pages.top - 4, head, _SMALL)
    pages.line(pages.left, pages.right, pages.top - 10)
    _draw_page_number(pages)
    pages.y -= _RUNNING_HEAD


def _start_chapter(pages: Pages, heading: str) -> None:
    pages.turn()
    pages.y -= 44
    pages.text(pages.left, pages.y, heading, _HEADING, pages.width)
    pages.line(pages.left, pages.right, pages.y - 12)
    _draw_page_number(pages)
    pages.y -= 24


def _draw_title_page(pages: Pages, sheet: Sheet) -> None:
    pages.turn()
    style = Type(36, SERIF_BOLD)
    longest_word = max(sheet.title.split(), key=style.width, default="")
    while len(style.wrapped(sheet.title, pages.width)) * style.size > 110 or (
        style.width(longest_word) > pages.width
    ):
        style = style._replace(size=0.9 * style.size)
    pages.y -= 0.1 * pages.top
    pages.paragraph(sheet.title, style, pages.width, centred=True)
    pages.y -= 22
    pages.line(pages.middle - 40, pages.middle + 40, pages.y)
    pages.y -= 8
    pages.paragraph(sheet.subtitle, Type(15, SERIF, GREY), pages.width, centred=True)
    example, side = sheet.sections[0].example, 36
    left = pages.middle - side * max((len(rung.boxes) for rung in example), default=0) / 2
    top = (pages.y + pages.bottom + side * len(example)) / 2
    for row, rung in enumerate(example):
        pages.rung(left, top - row * side, side, rung)
    _finish_leaf(pages)


def _draw_contents(pages: Pages, wording: Wording, parts: Sequence[tuple[str, int]]) -> None:
    _start_chapter(pages, wording.say("book.contents"))
    entries = [(wording.say("book.how_to_play"), pages.number + 1), *parts]
    spacing = min(28, (pages.y - pages.bottom) / len(entries))
    style = _BODY._replace(size=min(12, 0.8 * spacing))
    for heading, number in entries:
        pages.y -= spacing
        pages.text(pages.left, pages.y, heading, style)
        pages.text(pages.right, pages.y, str(number), style, align="right")
        pages.line(pages.left + style.width(heading) + 8, pages.right - 32, pages.y, dotted=True)


def _draw_how_to_play(pages: Pages, section: Section, advice: Sequence[str]) -> None:
    _start_chapter(pages, section.wording.say("book.how_to_play"))
    room = min(pages.width, _TEXT_WIDTH)
    for text in section.wording.say("book.introduction"), section.rule:
        pages.paragraph(text, _BODY, room)
        pages.y -= 8
    if section.example:
        example, indent = Ladder(0, section.example), 24
        arrangement = Arrangement(across=1, width=room - indent, side=30, clue_size=12.5)
        draw_rungs(pages, section.wording, arrangement, example, pages.left + indent, pages.y - 6)
        pages.y -= sum(arrangement.rung_heights(example)) + 12
    for text in advice:
        pages.paragraph(text, _BODY, room)
        pages.y -= 8


def _draw_section_title(pages: Pages, section: Section) -> None:
    """A page of its own, with the heading spelt out in boxes."""
    _finish_leaf(pages)
    pages.turn()
    letters = section.heading.upper()
    side = min(42, pages.width / len(letters))
    left, top = pages.middle - side * len(letters) / 2, 0.7 * pages.top
    for place, letter in enumerate(letters):
        if letter != " ":
            pages.box(left + place * side, top, side, letter, WHITE if place else SHADE)
    pages.y = top - side - 12
    pages.paragraph(section.numbers, Type(13, SERIF, GREY), pages.width, centred=True)
    pages.y -= 24
    pages.paragraph(section.rule, _BODY, 0.8 * min(pages.width, _TEXT_WIDTH), centred=True)
