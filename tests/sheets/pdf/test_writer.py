import io
from dataclasses import replace
from itertools import pairwise

import pytest
from pypdf import PdfReader

from tests.sheets import CLUED, PUZZLE, pieces_of


@pytest.mark.parametrize("options", [{}, {"book": True}, {"no_key": True}])
def test_every_font_is_embedded(database, options):
    pages = PdfReader(io.BytesIO(database.puzzle_sheet([PUZZLE], **options))).pages
    fonts = [font for page in pages for font in page["/Resources"]["/Font"].values()]
    assert fonts
    assert all("/FontFile2" in font.get_object()["/FontDescriptor"] for font in fonts)


@pytest.mark.parametrize("style", ["clues", "shuffle"])
def test_a_long_clue_shrinks_no_other_and_overlaps_none(database, style):
    def lines(first_clue):
        puzzle = replace(CLUED, style=style, clues=(None, first_clue, "Night flier", None))
        page = pieces_of(database.puzzle_sheet([puzzle]))[0]
        return [piece for piece in page if piece.text.startswith(("Wager", "Night"))]

    short, long = lines("Wager"), lines("Wager " * 33)
    assert len(long) > 3
    assert {piece.size for piece in long} == {piece.size for piece in short}
    heights = sorted(piece.y for piece in long)
    assert min(upper - lower for lower, upper in pairwise(heights)) > long[0].size
