"""The page furniture that printed sheets share, on ReportLab."""

import io
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from doublets_db.errors import InputError
from doublets_db.sheets.papers import PAPERS
from doublets_db.sheets.sheet_wording import ENGLISH, Wording
from doublets_db.wording import listed

REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
MARGIN = 46
GREY = 0.38
_PAPERS = dict(zip(PAPERS, (A4, LETTER), strict=True))

Line = tuple[str, str, float]  # Text, its font, and its shade of grey.


class Pages:
    """Drawing goes down the page from `y`, between `left` and `right`, as far as `bottom`."""

    def __init__(self, paper: str, title: str, footer: str, wording: Wording = ENGLISH) -> None:
        if paper not in _PAPERS:
            raise InputError(f"The sizes of paper are {listed(PAPERS)}.", "paper")
        width, self._height = _PAPERS[paper]
        self.left, self.right, self.bottom = MARGIN, width - MARGIN, MARGIN + 6
        self.width = self.right - self.left
        self.y = 0.0
        self._title, self.footer, self.wording = title, footer, wording
        self._content = io.BytesIO()
        for font in (REGULAR, BOLD):
            _load(font)
        self.canvas = Canvas(self._content, _PAPERS[paper], invariant=True)
        self.canvas.setTitle(title)

    def start_page(self, rule: str | None = None) -> None:
        """A page of puzzles has a name line and the rule. One without a rule is the key's."""
        if self.y:
            self.canvas.showPage()
        self.y = self._height - MARGIN - 16
        title = self._title if rule else self.wording.key_title.format(title=self._title)
        self.text(self.left, self.y, title, 20, BOLD, room=self.width)
        self.text(self.left, MARGIN - 16, self.footer, 7.5, grey=GREY, room=self.width - 30)
        self.text(self.right - 10, MARGIN - 16, str(self.canvas.getPageNumber()), 7.5, grey=GREY)
        self.y -= 30
        if rule:
            for label, start, stop in ((self.wording.name, 0, 0.62), (self.wording.date, 0.67, 1)):
                x = self.left + start * self.width
                self.text(x, self.y, label, 10)
                self.rule(x + text_width(label, 10) + 5, self.left + stop * self.width, self.y - 2)
            self.y -= 12
            self.paragraph([(rule, REGULAR, 0)], self.left, 10)
            self.y -= 10

    def paragraph(self, lines: Iterable[Line], x: float, size: float) -> None:
        """Wrapped text, which runs on to another page of the key if it must."""
        for text, font, grey in lines:
            for part in simpleSplit(text, font, size, self.right - x):
                if self.y - 1.45 * size < self.bottom:
                    self.start_page()
                self.y -= 1.45 * size
                self.text(x, self.y, part, size, font, grey, room=self.right - x)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        font: str = REGULAR,
        grey: float = 0,
        room: float | None = None,
        centred: bool = False,
    ) -> None:
        """One line, in smaller type if it would not fit in `room`."""
        _check_printable(text, font)
        if room:
            size = min(size, room / max(stringWidth(text, font, 1), 0.01))
        self.canvas.setFont(font, size)
        self.canvas.setFillGray(grey)
        (self.canvas.drawCentredString if centred else self.canvas.drawString)(x, y, text)

    def rule(self, start: float, stop: float, y: float) -> None:
        self.canvas.setStrokeGray(0.55)
        self.canvas.setLineWidth(0.5)
        self.canvas.line(start, y, stop, y)

    def box(self, x: float, top: float, side: float, letters: str = "", fill: float = 1) -> None:
        self.canvas.setStrokeGray(0.25)
        self.canvas.setFillGray(fill)
        self.canvas.setLineWidth(0.7)
        self.canvas.roundRect(x + 1, top - side + 1, side - 2, side - 2, side / 10, fill=1)
        if letters:
            middle = x + side / 2, top - 0.7 * side
            self.text(*middle, letters, 0.55 * side, BOLD, room=0.8 * side, centred=True)

    def finish(self) -> bytes:
        self.canvas.save()
        return self._content.getvalue()


def text_width(text: str, size: float, font: str = REGULAR) -> float:
    return stringWidth(text, font, size)


@lru_cache(maxsize=4096)
def wrapped(text: str, size: float, room: float, font: str = REGULAR) -> tuple[str, ...]:
    return tuple(simpleSplit(text, font, size, room))


@cache
def _load(name: str) -> TTFont:
    """Matplotlib ships DejaVu Sans, which has Latin, Greek and Cyrillic. It needn't be imported."""
    spec = find_spec("matplotlib")
    assert spec is not None
    font = TTFont(name, Path(str(spec.origin)).parent / "mpl-data/fonts/ttf" / f"{name}.ttf")
    registerFont(font)
    return font


def _check_printable(text: str, font: str) -> None:
    glyphs = _load(font).face.charToGlyph
    for character in text:
        if ord(character) not in glyphs or unicodedata.bidirectional(character) in ("R", "AL"):
            raise InputError(
                f"The sheet's font can't print \"{character}\" (U+{ord(character):04X}). Sheets"
                " take Latin, Greek and Cyrillic letters."
            )
