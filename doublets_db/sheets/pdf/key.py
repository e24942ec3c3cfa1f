"""Drawing the answers."""

from doublets_db.sheets.pdf.pages import BOLD, GREY, Pages, Type
from doublets_db.sheets.sheet import Key

_GAP = 7  # Between answers.
_LINES_KEPT_TOGETHER = 6


def draw_key(pages: Pages, key: Key, size: float) -> None:
    """Draw the key from `pages.y` down, in type of that size, on as many pages as it takes."""
    bold, plain, grey = Type(size, BOLD), Type(size - 1), Type(size, grey=GREY)

    def write(texts: list[tuple[str, Type]], number: int | None = None) -> None:
        indent = 3 * size if number else 0
        room = pages.width - indent
        lines = sum(len(style.wrapped(text, room)) for text, style in texts)
        pages.make_room(bold.line_height * min(lines, _LINES_KEPT_TOGETHER))
        if number:
            pages.text(pages.left, pages.y - bold.line_height, f"{number}.", bold, indent - 4)
        for text, style in texts:
            pages.paragraph(text, style, room, indent)
        pages.y -= _GAP

    write([(key.rule, grey), *((source, Type(7.5, grey=GREY)) for source in key.sources)])
    for answer in key.answers:
        notes = [(note, grey) for note in answer.notes]
        words = [(line, plain) for line in answer.words]
        write([(answer.text, bold), *notes, *words], answer.number)
