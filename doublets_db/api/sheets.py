"""Sheets: deciding what one shows, and writing it as a file's content."""

from collections.abc import Iterable
from dataclasses import dataclass

from doublets_db.api.subject import Subject, takes
from doublets_db.extras import require_extra
from doublets_db.puzzles.puzzle import Puzzle
from doublets_db.sheets import formats
from doublets_db.sheets.ladders import ladder_sheet
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Sheet


@dataclass(frozen=True)
class PuzzlesToPrint(SheetOptions):
    puzzles: Iterable[Puzzle]


class Sheets(Subject):
    """Sheets of puzzles. `SheetOptions` explains the keywords."""

    @takes(PuzzlesToPrint)
    def make(self, request: PuzzlesToPrint) -> Sheet:
        """All that the sheet will show, as data. Each puzzle keeps the style that it was set in."""
        return ladder_sheet(list(request.puzzles), request)

    def write(self, sheet: Sheet, format: str = "pdf") -> bytes:
        """The content of the sheet's file."""
        return formats.write(sheet, format)

    @takes(PuzzlesToPrint)
    def pdf(self, request: PuzzlesToPrint) -> bytes:
        """A PDF of the puzzles and then their key, which is `make` and `write` in one call."""
        return self.write(ladder_sheet(list(request.puzzles), request))

    def check_printable(self, text: str) -> None:
        """Raise `InputError` if a title, prompt or clue has a letter that a PDF can't show."""
        require_extra("print", "A sheet")
        from doublets_db.sheets.pdf.pages import check_printable

        check_printable(text)
