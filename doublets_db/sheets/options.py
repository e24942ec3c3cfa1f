"""How a sheet is to be made, whatever is on it."""

from dataclasses import dataclass

from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.wording import listed

_INCH, _MILLIMETRE = 72, 72 / 25.4
# Each paper's width and height, in points.
PAPERS = {
    "a4": (210 * _MILLIMETRE, 297 * _MILLIMETRE),
    "letter": (8.5 * _INCH, 11 * _INCH),
}


@dataclass(frozen=True, kw_only=True)
class SheetOptions:
    """The keywords of a sheet.

    title: The heading, in place of the usual one in the sheet's language.
    paper: One of `PAPERS`.
    per_page: How many puzzles go on a page, in place of as many as fit.
    """

    title: str | None = None
    paper: str = "a4"
    per_page: int | None = None

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise InputError(f"The sizes of paper are {listed(PAPERS)}.", "paper")
        check_range("per_page", self.per_page, noun="number of puzzles on a page")
