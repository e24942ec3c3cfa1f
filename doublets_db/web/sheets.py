"""The fields of a sheet, and its download."""

import json
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from typing import Any

from flask import g, send_file
from werkzeug import Response

from doublets_db import PhonicsChain, Puzzle
from doublets_db.errors import InputError, UnprintableError
from doublets_db.puzzles.options import MOST_DAYS
from doublets_db.sheets.formats import FORMATS
from doublets_db.sheets.options import LONGEST_TITLE, PAPERS
from doublets_db.web.fields import Choice, Field, Number, Text, Tick, Typed, in_panel
from doublets_db.web.served import database


class Printed(Text):
    """One line of text for a sheet."""

    def value(self, typed: Typed) -> object:
        return " ".join(str(super().value(typed) or "").split())


SHEET: dict[str, Field] = {
    "title": Printed("Title", hint="Doublets", longest=LONGEST_TITLE),
    "paper": Choice("Paper", default="a4", options={name: name.capitalize() for name in PAPERS}),
    **in_panel(
        "More for the sheet",
        per_page=Number("Puzzles a page", hint="as fit", most=MOST_DAYS),
        no_key=Tick("Leave out the key"),
        lower_case=Tick("Small letters"),
        book=Tick("Lay it out as a book"),
    ),
}
PHONICS_SHEET: dict[str, Field] = {
    "title": replace(SHEET["title"], hint="Word chains"),
    "paper": SHEET["paper"],
    "no_key": SHEET["no_key"],
}


def as_typed(keywords: Mapping[str, Any]) -> dict[str, object]:
    """Turn a set's stored options, or its sheet's, into what their fields would hold."""
    typed: dict[str, object] = {}
    for keyword, value in keywords.items():
        if keyword == "moves":
            typed[keyword] = value.split(",") if isinstance(value, str) else value
        elif keyword == "pairs":
            typed[keyword] = _pairs_as_typed(value)
        elif isinstance(value, tuple):
            typed[keyword] = ", ".join(value)
        elif value:
            typed[keyword] = "on" if value is True else value
    return typed


def _pairs_as_typed(pairs: tuple[Any, ...]) -> str:
    """One a line, and as JSON if any has a prompt or clues."""
    if all(isinstance(pair, str) for pair in pairs):
        return "\n".join(pairs)
    records = ({"chain": pair} if isinstance(pair, str) else pair for pair in pairs)
    return "\n".join(json.dumps(record, ensure_ascii=False) for record in records)


@contextmanager
def printing() -> Iterator[None]:
    """Put the error for a letter that a PDF can't print beside the field it was typed in."""
    try:
        yield
    except UnprintableError as error:
        form = g.sent_form
        for keyword, field in form.fields.items():
            if isinstance(field, Printed) and error.character in (form.values[keyword] or ""):
                raise InputError(error.advice, keyword) from None
        raise


def download(
    puzzles: Iterable[Puzzle | PhonicsChain],
    sheet: Mapping[str, Any],
    name: str,
    pressed: str,
) -> Response:
    """Send the file in the format that the pressed button names, or else as a PDF."""
    sheets, format = database().sheets, pressed if pressed in FORMATS else "pdf"
    with printing():
        content = sheets.write(sheets.make(puzzles, **FORMATS[format].fitted(sheet)), format)
    return send_file(BytesIO(content), as_attachment=True, download_name=f"{name}.{format}")
