import pytest

from doublets_db import InputError
from tests.sheets import pages_of


def test_the_list_and_seed_are_only_on_the_key_which_can_be_left_out(database):
    boards = database.boggle.deal(seed=1, word_list="english-10")
    page, key = pages_of(database.boggle.sheet(boards))
    assert ("english-10" in page, "Seed" in page, "english-10" in key) == (False, False, True)
    (lower,) = pages_of(database.boggle.sheet(boards, no_key=True, lower_case=True))
    assert " ".join(boards[0].grid[0]) in lower


@pytest.mark.parametrize("option", ["book", "per_page"])
def test_an_option_for_ladders_is_refused(database, option):
    with pytest.raises(InputError, match="only for a sheet of doublets"):
        database.boggle.sheet(
            database.boggle.deal(seed=1, word_list="english-10"), **{option: True}
        )
