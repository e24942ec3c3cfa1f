import pytest

from doublets_db.errors import InputError
from doublets_db.words.language_data import language_data
from tests.sheets import pages_of

EVERYDAY_WORDS = language_data("en").everyday_words
pytestmark = pytest.mark.usefixtures("english")


def test_weekly_sets_are_new_and_keep_to_the_age(database):
    for _ in range(30):
        assert len(database.puzzles(age=8, clues=True, number=5, seed=1, collection="term")) == 5
    puzzles = database.collections.show("term")
    assert len({frozenset((puzzle.start, puzzle.end)) for puzzle in puzzles}) == 150
    words = [word for puzzle in puzzles for word in puzzle.chain]
    assert {EVERYDAY_WORDS[word].age for word in words} == {8}
    assert len(set(words[:90])) >= 85
    assert all(
        EVERYDAY_WORDS[it.start].is_good_end and EVERYDAY_WORDS[it.end].is_good_end
        for it in puzzles
    )


def test_a_replacement_shares_a_page_and_a_later_set_does_not(database):
    two = [database.puzzles(number=1, seed=seed, collection="term")[0] for seed in (1, 2)]
    sheets = map(database.puzzle_sheet, (two, database.collections.show("term")))
    assert [len(pages_of(sheet)) for sheet in sheets] == [2, 3]


def test_a_collection_takes_a_pair_once_in_either_direction(database):
    cold = database.puzzles(pairs=["cold warm"], collection="mine")
    again = database.puzzles(pairs=["warm cold", "cat dog", "dog cat"], collection="mine")
    assert ([puzzle.start for puzzle in again], len(again.shortfalls)) == (["cat"], 2)
    with pytest.raises(InputError, match="twice"):
        database.collections.add("mine", [*database.puzzles(number=1), *cold])
    assert [(it.sets, it.puzzles) for it in database.collections()] == [(2, 2)]
