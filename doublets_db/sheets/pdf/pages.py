"""Pages to draw on, with the text, lines and boxes that everything else is made of."""

import io
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Literal, NamedTuple

from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from doublets_db.errors import UnprintableError
from doublets_db.sheets.options import PAPERS
from doublets_db.sheets.sheet import Rung

REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
SERIF, SERIF_BOLD = "DejaVuSerif", "DejaVuSerif-Bold"
PHONICS = "Phonics"  # Its a and g are those that children write.
BLACK, GREY, SHADE, WHITE = 0.0, 0.38, 0.86, 1.0
MARGIN = 46


class Type(NamedTuple):
    """A style of text."""

    size: float
    font: str = REGULAR
    grey: float = BLACK
    leading: float = 1.45  # From one line to the next, times the size.

    @property
    def line_height(self) -> float:
        return self.leading * self.size

    def width(self, text: str) -> float:
        return self.size * _width(text, self.font)

    def wrapped(self, text: str, room: float) -> list[str]:
        """The text in lines no wider than `room`, unless a single word is."""
        if text.isprintable() and 0 < self.width(text) <= room:
            return [text]
        return simpleSplit(text, _font(self.font).fontName, self.size, room) if text else []


class Pages:
    """Drawing goes down the current page from `y`, between `left` and `right`, to `bottom`."""

    def __init__(
        self, paper: str, title: str, inner: float = MARGIN, outer: float = MARGIN
    ) -> None:
        """The `inner` margin is at the left of odd pages, and at the right of even ones."""
        paper_width, paper_height = PAPERS[paper]
        self._inner, self._outer = inner, outer
        self.width = paper_width - inner - outer
        self.top, self.bottom = paper_height - MARGIN, MARGIN + 6
        self.y, self.number = self.top, 0
        # Begins a page with its heading. Until it is set, no text goes on to another page.
        self.start_page: Callable[[], None] = lambda: None
        self._content = io.BytesIO()
        # Unless it is given a first font, ReportLab refers to Helvetica and does not embed it.
        self._canvas = Canvas(
            self._content,
            PAPERS[paper],
            invariant=True,
            initialFontName=_font(REGULAR).fontName,  # type: ignore[arg-type]
        )
        self._canvas.setTitle(title)

    @property
    def is_right_hand(self) -> bool:
        return self.number % 2 == 1

    @property
    def left(self) -> float:
        return self._inner if self.is_right_hand else self._outer

    @property
    def middle(self) -> float:
        return self.left + self.width / 2

    @property
    def right(self) -> float:
        return self.left + self.width

    def turn(self) -> None:
        """Begin the next page, or the first."""
        if self.number:
            self._canvas.showPage()
        self.number += 1
        self.y = self.top

    def make_room(self, height: float) -> None:
        """Go on to a new page, unless there is this much room below `y`."""
        if self.y - height < self.bottom:
            self.start_page()

    def paragraph(
        self, text: str, style: Type, room: float, indent: float = 0, centred: bool = False
    ) -> None:
        """Write wrapped text below `y`, and move `y` down to its last line."""
        for line in style.wrapped(text, room):
            self.make_room(style.line_height)
            self.y -= style.line_height
            x = self.middle if centred else self.left + indent
            self.text(x, self.y, line, style, room, "centre" if centred else "left")

    def outer_text(self, y: float, text: str, style: Type) -> None:
        """Write one line against the margin that is away from the spine."""
        if self.is_right_hand:
            self.text(self.right, y, text, style, self.width, "right")
        else:
            self.text(self.left, y, text, style, self.width)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        style: Type,
        room: float | None = None,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        """Write one line, in smaller type if it would not fit in `room`."""
        if not text:
            return
        _check_printable(text, style.font)
        if room and style.width(text) > room:
            style = style._replace(size=style.size * room / style.width(text))
        self._canvas.setFont(style.font, style.size)
        self._canvas.setFillGray(style.grey)
        share_before_x = {"left": 0, "centre": 0.5, "right": 1}[align]
        self._canvas.drawString(x - share_before_x * style.width(text), y, text)

    def line(self, start: float, stop: float, y: float, dotted: bool = False) -> None:
        self._canvas.setStrokeGray(0.55)
        self._canvas.setLineWidth(0.5)
        self._canvas.setDash([1, 3] if dotted else [])
        self._canvas.line(start, y, stop, y)
        self._canvas.setDash([])

    def arc_below(self, start: float, stop: float, y: float, depth: float) -> None:
        self._canvas.setStrokeGray(0.25)
        self._canvas.setLineWidth(1.2)
        self._canvas.arc(start, y - depth, stop, y + depth, startAng=180, extent=180)

    def trail(self, points: Sequence[tuple[float, float]], width: float) -> None:
        """Join the points with a pale stroke, for unfilled boxes to be drawn over."""
        self._canvas.saveState()
        self._canvas.setStrokeGray(0.8)
        self._canvas.setLineWidth(width)
        self._canvas.setLineCap(1)
        self._canvas.lines([(*start, *stop) for start, stop in pairwise(points)])
        self._canvas.restoreState()

    def box(
        self, x: float, top: float, side: float, letters: str, fill: float | None, font: str = BOLD
    ) -> None:
        self._canvas.setStrokeGray(0.25)
        self._canvas.setFillGray(fill or BLACK)
        self._canvas.setLineWidth(0.7)
        self._canvas.roundRect(
            x + 1, top - side + 1, side - 2, side - 2, side / 10, fill=fill is not None
        )
        style = Type(max(0.55 * side, 7), font)
        self.text(x + side / 2, top - 0.7 * side, letters, style, 0.8 * side, "centre")

    def rung(self, x: float, top: float, side: float, rung: Rung) -> None:
        for place, letters in enumerate(rung.boxes):
            fill = SHADE if place in rung.shaded else WHITE
            self.box(x + place * side, top, side, letters if rung.is_printed else "", fill)

    def finish(self) -> bytes:
        self._canvas.showPage()  # Or a blank last page would be dropped.
        self._canvas.save()
        return self._content.getvalue()


def _check_printable(text: str, font: str) -> None:
    glyphs = _font(font).face.charToGlyph
    for character in text:
        if ord(character) not in glyphs or unicodedata.bidirectional(character) in ("R", "AL"):
            raise UnprintableError(
                f"The sheet's font can't print \"{character}\" (U+{ord(character):04X}). Sheets"
                " take Latin, Greek and Cyrillic letters.",
                character,
            )


@lru_cache(maxsize=16384)
def _width(text: str, font: str) -> float:
    """The width of the text in type of one point."""
    return _font(font).stringWidth(text, 1)


@cache
def _font(name: str) -> TTFont:
    path = "en/phonics.ttf" if name == PHONICS else f"fonts/{name}.ttf"
    font = TTFont(name, io.BytesIO(files("doublets_db_data").joinpath(path).read_bytes()))
    registerFont(font)
    return font
