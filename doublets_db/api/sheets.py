"""Sheets: deciding what one shows, and writing it as a file's content."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from doublets_db.api.games.judge_words import judge_words
from doublets_db.api.subject import Subject, takes
from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.puzzles.puzzle import Puzzle
from doublets_db.sheets import formats
from doublets_db.sheets.ladders import ladder_sheet
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.sheet import Sheet
from doublets_db.sheets.word_chains import phonics_sheet


@dataclass(frozen=True)
class PuzzlesToPrint(SheetOptions):
    puzzles: Iterable[Puzzle | PhonicsChain]


class Sheets(Subject):
    """Sheets of puzzles, or of phonics chains. `SheetOptions` explains the keywords."""

    @takes(PuzzlesToPrint)
    def make(self, request: PuzzlesToPrint) -> Sheet:
        """All that the sheet will show, as data. Each puzzle keeps the style that it was set in."""
        given = list(request.puzzles)
        if chains := [it for it in given if isinstance(it, PhonicsChain)]:
            return phonics_sheet(chains, request)
        return ladder_sheet([it for it in given if isinstance(it, Puzzle)], request)

    def write(self, sheet: Sheet, format: str = "pdf") -> bytes:
        """The content of the sheet's file: "pdf" to print, or "html" to play."""
        if format in formats.FORMATS and formats.FORMATS[format].is_game:
            sheet = replace(sheet, judges=judge_words(self._catalog, sheet))
        return formats.write(sheet, format)

    @takes(PuzzlesToPrint)
    def pdf(self, request: PuzzlesToPrint) -> bytes:
        """A PDF of the puzzles and then their key, which is `make` and `write` in one call."""
        return self.write(self.make(**vars(request)))

    @takes(PuzzlesToPrint)
    def html(self, request: PuzzlesToPrint) -> bytes:
        """The puzzles as a game in one HTML file. It has no pages, so it is never a book."""
        return self.write(self.make(**formats.FORMATS["html"].fitted(vars(request))), "html")
