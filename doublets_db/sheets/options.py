"""How a sheet is to be made, whatever is on it."""

from dataclasses import dataclass

from doublets_db.advice import Remedy
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.wording import listed

LONGEST_TITLE = 200
_INCH, _MILLIMETRE = 72, 72 / 25.4
# Each paper's width and height, in points.
PAPERS = {
    "a4": (210 * _MILLIMETRE, 297 * _MILLIMETRE),
    "letter": (8.5 * _INCH, 11 * _INCH),
    "6x9": (6 * _INCH, 9 * _INCH),
}


@dataclass(frozen=True, kw_only=True)
class SheetOptions:
    """The keywords of a sheet.

    title: The heading, in place of the usual one in the sheet's language.
    paper: One of `PAPERS`.
    per_page: How many puzzles go on a page, in place of as many as fit.
    book: Make the inside of a book, with sections by grade and the answers at the back.
    no_key: Leave out the answers.
    lower_case: Print the puzzles' words in small letters, in place of capitals.
    """

    title: str | None = None
    paper: str = "a4"
    per_page: int | None = None
    book: bool = False
    no_key: bool = False
    lower_case: bool = False

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise InputError(f"The sizes of paper are {listed(PAPERS)}.", "paper")
        check_range("per_page", self.per_page, noun="number of puzzles on a page")
        if self.title and len(self.title) > LONGEST_TITLE:
            raise InputError(f"A title has at most {LONGEST_TITLE} characters.", "title")
        if self.book and self.no_key:
            raise InputError(
                "A book has its answers at the back, so it can't be made without them.",
                "no_key",
                Remedy.drop("no_key"),
                Remedy.drop("book"),
            )
