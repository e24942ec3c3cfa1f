"""A PDF of Boggle boards."""

from collections.abc import Sequence
from typing import Any

from doublets_db.sheets import formats
from doublets_db.sheets.boards import board_sheet
from doublets_db.sheets.options import SheetOptions


def boggle_sheet(boards: Sequence[Any], seed: int, title: str | None, paper: str) -> bytes:
    return formats.write(board_sheet(boards, seed, SheetOptions(title=title, paper=paper)), "pdf")
