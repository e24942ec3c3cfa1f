import re
from dataclasses import replace

import pytest

from doublets_db.errors import NoPuzzleError
from doublets_db.puzzles.puzzle import OwnPuzzle
from tests.sheets import pages_of

pytestmark = pytest.mark.usefixtures("english")


@pytest.mark.slow
def test_a_clued_sheet_has_clues_and_instructions_and_prints_a_word_that_has_none(database):
    own = OwnPuzzle("cat coat boat bat tab tap", clues=["Wear it", "", "It flies", "A flap"])
    found = database.puzzles(pairs=[own], moves="change,add-remove,anagram", seed=2)
    ladder = pages_of(database.puzzle_sheet(found))[0].rpartition(" 1. ")[2]
    assert ladder.startswith(
        "C A T B O A T T A P Wear it Add a letter in the shaded box. It flies Take away letter 2."
        " A flap Reorder"
    )
    edited = replace(found[0], clues=(None, "Button it", *found[0].clues[2:]))
    assert "Button it" in pages_of(database.puzzle_sheet([edited]))[0]


def test_a_ladder_with_no_clue_at_all_is_not_filled_in(database):
    (puzzle,) = found = database.puzzles(length=7, number=1, clues=True, seed=2)
    ladder = pages_of(database.puzzle_sheet(found))[0].rpartition(" 1. ")[2]
    assert "".join(re.findall(r"\b[A-Z]\b", ladder)) == (puzzle.start + puzzle.end).upper()


@pytest.mark.slow
def test_shuffled_clues_are_out_of_order_and_fit_one_order(database):
    found = database.puzzles(shuffle=True, steps=4, number=30, seed=1)
    assert not any(it.shuffled_rungs in ([1, 2, 3], [3, 2, 1]) for it in found)
    shown = " ".join(found[0].clues[rung] for rung in found[0].shuffled_rungs)
    assert shown in pages_of(database.puzzle_sheet(found))[0]
    with pytest.raises(NoPuzzleError, match="another order"):
        database.puzzles(pairs=["hot hat bat cat cot"], shuffle=True)


@pytest.mark.parametrize(("per_page", "counts"), [(1, [1] * 5), (2, [2, 2, 1]), (9, [5])])
def test_puzzles_on_a_page(database, per_page, counts):
    *pages, _ = pages_of(database.puzzle_sheet(database.puzzles(number=5), per_page=per_page))
    assert [page.count("par 5") for page in pages] == counts
