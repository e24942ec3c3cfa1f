"""The formats that a sheet can be written in. Each is a row here, and a module with `write`."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from doublets_db.errors import InputError
from doublets_db.wording import listed

if TYPE_CHECKING:
    from doublets_db.sheets.sheet import Sheet


class Format(NamedTuple):
    writer: str  # A module of this package, with a function `write(sheet: Sheet) -> bytes`.
    description: str
    is_game: bool = False  # If so, it has its judges' words, and no pages.

    def fitted(self, keywords: Mapping[str, Any]) -> Mapping[str, Any]:
        """A sheet's keywords as they apply to this format: a game is never a book."""
        return {**keywords, "book": False} if self.is_game else keywords


# By the suffix of a file's name, which is also the name of the command line's option.
FORMATS = {
    "pdf": Format("pdf.writer", "Write a sheet to hand out, with its key."),
    "html": Format("html.writer", "Write a game that plays in any browser.", is_game=True),
}
PAGE_OPTIONS = ("paper", "per_page", "book")  # Those that mean nothing to a game.


def write(sheet: "Sheet", format: str) -> bytes:
    """The content of the sheet's file in one of `FORMATS`."""
    if format not in FORMATS:
        raise InputError(f"A sheet can be written as {listed(FORMATS, 'or')}.", "format")
    content: bytes = import_module(f"{__package__}.{FORMATS[format].writer}").write(sheet)
    return content
