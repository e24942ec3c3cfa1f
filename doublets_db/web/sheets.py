"""What a new set and a collection share: the fields of a printed sheet, and its download."""

from collections.abc import Iterable
from io import BytesIO

from flask import send_file
from werkzeug import Response

from doublets_db import Puzzle
from doublets_db.sheets.options import PAPERS
from doublets_db.web.fields import Choice, Number, Text, Typed
from doublets_db.web.forms import FilledForm
from doublets_db.web.served import database

MOST_PUZZLES = 60


class Printed(Text):
    """Text for a sheet. A letter that can't be printed is refused at once, beside its field."""

    def value(self, typed: Typed) -> object:
        text = " ".join(str(super().value(typed) or "").split())
        if text != self.default and not (text.isascii() and text.isprintable()):
            database().sheets.check_printable(text)
        return text


SHEET = {
    "title": Printed("Title", hint="Doublets"),
    "paper": Choice("Paper", default="a4", options={name: name.capitalize() for name in PAPERS}),
    "per_page": Number("Puzzles a page", hint="as fit", most=MOST_PUZZLES),
}


def download(puzzles: Iterable[Puzzle], form: FilledForm, name: str) -> Response:
    content = database().puzzle_sheet(puzzles, **form.checked(SHEET))
    return send_file(BytesIO(content), as_attachment=True, download_name=f"{name}.pdf")
