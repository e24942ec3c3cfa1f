import pytest

from doublets_db.boggle.dice import DICE_SETS, Dice, boxed_dice, read_cubes
from doublets_db.chance import Chance
from doublets_db.errors import InputError
from doublets_db.reading.sources import Source


def test_each_die_can_land_on_every_cell():
    dice, chance = Dice("numbered", [[str(n)] * 6 for n in range(25)]), Chance(1)
    assert len({pair for _ in range(400) for pair in enumerate(dice.draw(chance, 25))}) == 625


def test_the_boxed_dice():
    assert [len(boxed_dice(name, True).cubes) for name in DICE_SETS] == [16, 16, 25, 36]
    assert {"qu", "th", "#"} <= set(boxed_dice("super-big", True).tiles)
    assert "q" in boxed_dice("current", False).tiles


def test_a_cubes_file():
    text = "# My own dice\r\nHIMNQU\nHIMNQuU\n\nAn Er He In Qu Th\n# # # e i o\n"
    assert [" ".join(cube) for cube in read_cubes(Source("cubes", text.encode()), True).cubes] == [
        "h i m n qu u", "h i m n qu u", "an er he in qu th", "# # # e i o",
    ]  # fmt: skip


@pytest.mark.parametrize("cube", ["ABCDE", "ABCDEFG", "ABC4EF", "A B C"])
def test_a_bad_cube_is_refused_with_its_line(cube):
    with pytest.raises(InputError, match="Line 3 of cubes"):
        read_cubes(Source("cubes", f"AAEEGN\n\n{cube}\n".encode()), True)


def test_cubes_may_be_numbered():
    text = b"1. ABCDEF\n2) ABCDEF\nDie 3: A B C D E F\n4,A,B,C,D,E,F"
    assert read_cubes(Source("dice", text), q_is_qu=True).cubes == [list("abcdef")] * 4
