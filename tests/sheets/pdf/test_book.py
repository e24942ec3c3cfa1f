import re
from dataclasses import replace

import pytest

from doublets_db.sheets.options import PAPERS
from tests.sheets import CLUED, PUZZLE, pages_of, pieces_of

MIXED = [
    *[replace(PUZZLE, grade="easy", prompt="Get WET in the BAY when the tide comes in")] * 7,
    *[PUZZLE] * 13,
    *[CLUED] * 4,
    replace(CLUED, style="shuffle"),
]


@pytest.mark.parametrize("number", [1, 8, 21, 25])
@pytest.mark.slow
def test_the_contents_are_true_and_each_part_begins_on_the_right(database, number):
    pages = pages_of(database.puzzle_sheet(MIXED[:number], book=True, paper="6x9"))
    assert len(pages) % 2 == 0
    assert pages[0].startswith(f"Doublets {number} word ladder")
    how_to_play, *parts = re.findall(r"([A-Z][\w -]+?) (\d+)", pages[2].removeprefix("Contents 3"))
    for heading, page in (how_to_play, *parts):
        spelt = pages[int(page) - 1].replace(" ", "").lower()
        assert spelt.startswith(heading.replace(" ", "").lower())
    assert all(int(page) % 2 for _, page in parts)
    assert parts[-1][0] == "Answers"
    solvers_pages = " ".join(pages[: int(parts[-1][1]) - 1])
    assert re.findall(
        r"(\d+)\. ", solvers_pages.partition(parts[-1][0])[2].partition("Puzzle")[2]
    ) == [str(each + 1) for each in range(number)]


@pytest.mark.parametrize(
    ("language", "paper"),
    [("en", "a4"), *((code, "6x9") for code in ("en", "de", "es", "fr", "it", "nl", "pt"))],
)
@pytest.mark.slow
def test_type_is_large_enough_and_within_mirrored_margins(database, language, paper):
    puzzles = [replace(puzzle, language=language) for puzzle in MIXED[6:]]
    pages = pieces_of(database.puzzle_sheet(puzzles, book=True, paper=paper, title="Words " * 30))
    assert min(piece.size for page in pages for piece in page) >= 7
    assert min(piece.y for page in pages for piece in page) >= 27
    right_hand, left_hand = ([piece.x for page in pages[n::2] for piece in page] for n in (0, 1))
    assert (min(right_hand), min(left_hand)) == (54, 40)
    assert max(left_hand) < PAPERS[paper][0] - 54
