"""Drawing the answers."""

from collections.abc import Callable

from doublets_db.sheets.pdf.pages import BOLD, GREY, LEADING, Pages, Type
from doublets_db.sheets.sheet import Key

_GAP = 7  # Between answers.
_LINES_KEPT_TOGETHER = 6


def draw_key(pages: Pages, key: Key, size: float, start_page: Callable[[], None]) -> None:
    """Draw the key from `pages.y` down, in type of that size, on as many pages as it takes."""
    bold, plain, grey = Type(size, BOLD), Type(size - 1), Type(size, grey=GREY)

    def write(texts: list[tuple[str, Type]], number: int | None = None) -> None:
        indent = 3 * size if number else 0
        lines = [
            (line, style)
            for text, style in texts
            for line in style.wrapped(text, pages.width - indent)
        ]
        if pages.y - LEADING * size * min(len(lines), _LINES_KEPT_TOGETHER) < pages.bottom:
            start_page()
        if number:
            pages.text(pages.left, pages.y - LEADING * size, f"{number}.", bold, indent - 4)
        for line, style in lines:
            if pages.y - LEADING * style.size < pages.bottom:
                start_page()
            pages.y -= LEADING * style.size
            pages.text(pages.left + indent, pages.y, line, style, pages.width - indent)
        pages.y -= _GAP

    write([(key.rule, grey), *((source, Type(7.5, grey=GREY)) for source in key.sources)])
    for answer in key.answers:
        notes = [(note, grey) for note in answer.notes]
        words = [(line, plain) for line in answer.words]
        write([(answer.text, bold), *notes, *words], answer.number)
