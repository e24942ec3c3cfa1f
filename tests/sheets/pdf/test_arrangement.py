import random

import pytest

from doublets_db import InputError, SheetOptions
from doublets_db.sheets.pdf.arrangement import GAP, arrange
from doublets_db.sheets.sheet import Ladder, Rung, Section
from doublets_db.sheets.wording import wording_for

WIDTH, HEIGHT = 340, 520


def random_section(chance, is_clued):
    def rung():
        clue = "word " * chance.choice([2, 6, 12, 40]) if is_clued else ""
        return Rung(("a",) * chance.randint(3, 6), False, clue=clue)

    ladders = [
        Ladder(n, tuple(rung() for _ in range(chance.randint(3, 7))), prompt="Go " * (n % 3) * 9)
        for n in range(chance.randint(1, 9))
    ]
    return Section(wording_for("en"), "", ladders=tuple(ladders))


@pytest.mark.parametrize("seed", range(12))
def test_every_ladder_is_placed_once_in_order_and_within_its_page(seed):
    chance = random.Random(seed)
    sections = [random_section(chance, is_clued=seed % 2) for _ in range(2)]
    arrangement, by_section = arrange(sections, WIDTH, HEIGHT, SheetOptions())
    for section, pages in zip(sections, by_section, strict=True):
        assert tuple(it for page in pages for row in page for it in row) == section.ladders
        for page in pages:
            assert 0 < sum(arrangement.height(row) + GAP for row in page) <= HEIGHT + GAP
        widest = max(len(rung.boxes) for ladder in section.ladders for rung in ladder.rungs)
        assert widest * arrangement.side <= arrangement.width


def test_a_ladder_taller_than_any_page_is_refused():
    ladder = Ladder(1, (Rung(("a",) * 4, False),) * 51)
    section = Section(wording_for("en"), "", ladders=(ladder,))
    with pytest.raises(InputError, match="4 letters and 50 steps does not fit"):
        arrange([section], WIDTH, HEIGHT, SheetOptions())
