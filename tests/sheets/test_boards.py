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


def test_given_words_are_clued_on_the_sheet_and_named_only_on_the_key(database):
    boards = database.boggle.deal(with_words="planet zorb", age=8, seed=1, word_list="english-35")
    page, key = pages_of(database.boggle.sheet(boards))
    assert all(text in page for text in ("Mars or Jupiter", "will be read", "Example: GARDEN"))
    assert "planet" not in page.lower()
    assert all(text in key for text in ("1. planet, 2. zorb", "Read aloud: zorb"))


@pytest.mark.parametrize(
    ("rules", "scores"),
    [
        ("classic", "7 letters = 5 points; 8 letters or more = 11 points"),
        ("classroom", "Scores: 4 letters = 1 point; 5 letters = 2 points"),
    ],
)
def test_the_scores_are_those_of_the_rules(database, rules, scores):
    boards = database.boggle.deal(seed=1, word_list="english-10", rules=rules)
    assert scores in pages_of(database.boggle.sheet(boards))[0]
