"""A sheet as a PDF to hand out."""

from functools import partial

from doublets_db.sheets.pdf.arrangement import arrange
from doublets_db.sheets.pdf.boards import draw_boards, draw_traced_example
from doublets_db.sheets.pdf.book import write_book
from doublets_db.sheets.pdf.key import draw_key
from doublets_db.sheets.pdf.ladders import draw_example, draw_ladders
from doublets_db.sheets.pdf.pages import BOLD, GREY, MARGIN, Pages, Type
from doublets_db.sheets.pdf.word_chains import draw_word_chain
from doublets_db.sheets.sheet import Section, Sheet

_BODY = Type(10)
_PAGE_NUMBER = Type(7.5, grey=GREY)


def write(sheet: Sheet) -> bytes:
    if sheet.options.book and sheet.key:
        return write_book(sheet, sheet.key)
    pages = Pages(sheet.options.paper, sheet.title)
    for section in sheet.sections:
        _draw_section(pages, sheet, section)
    if sheet.key:
        pages.start_page = partial(_start_page, pages, sheet.key.title)
        pages.start_page()
        draw_key(pages, sheet.key, _BODY.size)
    return pages.finish()


def _draw_section(pages: Pages, sheet: Sheet, section: Section) -> None:
    pages.start_page = partial(_start_solvers_page, pages, sheet.title, section)
    if section.ladders:
        pages.start_page()
        height = pages.y - pages.bottom
        arrangement, (its_pages,) = arrange([section], pages.width, height, sheet.options)
        for place, rows in enumerate(its_pages):
            if place:
                pages.start_page()
            draw_ladders(pages, section.wording, arrangement, rows)
    for number, chain in enumerate(section.word_chains, 1):
        draw_word_chain(pages, number, chain)
    draw_boards(pages, section.boards)


def _start_page(pages: Pages, title: str) -> None:
    pages.turn()
    pages.text(pages.left, pages.y - 16, title, Type(20, BOLD), pages.width)
    pages.text(pages.right, MARGIN - 16, str(pages.number), _PAGE_NUMBER, align="right")
    pages.y -= 46


def _start_solvers_page(pages: Pages, title: str, section: Section) -> None:
    """Begin a page with lines for a name and a date, the rule and the example."""
    _start_page(pages, title)
    for phrase, start, stop in ("page.name", 0, 0.62), ("page.date", 0.67, 1):
        x, label = pages.left + start * pages.width, section.wording.say(phrase)
        pages.text(x, pages.y, label, _BODY)
        pages.line(x + _BODY.width(label) + 5, pages.left + stop * pages.width, pages.y - 2)
    pages.y -= 12
    pages.paragraph(section.rule, _BODY, pages.width)
    pages.y -= 10
    draw_example(pages, section.wording, section.example)
    if section.example_board:
        draw_traced_example(pages, section.example_board, section.scores)
