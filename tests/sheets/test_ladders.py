from dataclasses import replace

import pytest

from doublets_db import InputError
from tests.sheets import CLUED, PUZZLE, pages_of


def first_ladder(database, puzzle, **options):
    return database.sheets.make([puzzle], **options).sections[0].ladders[0]


def test_a_clued_ladder_has_its_clues_instructions_and_shading_and_no_grade(database):
    ladder = first_ladder(database, CLUED)
    assert [("".join(it.boxes), it.is_printed, it.shaded) for it in ladder.rungs] == [
        ("WET", True, ()),
        ("BET", False, (0,)),
        ("BAT", False, (1,)),
        ("BAY", True, (2,)),
    ]
    assert (ladder.rungs[2].clue, ladder.rungs[2].instruction, ladder.label) == (
        "Night flier",
        "Change the second letter.",
        "",
    )


def test_shuffled_clues_stand_apart_from_their_rungs(database):
    ladder = first_ladder(database, replace(CLUED, style="shuffle"))
    assert ladder.shuffled_clues == ("Night flier", "Wager")
    assert {(it.clue, it.instruction, it.shaded) for it in ladder.rungs} == {("", "", ())}


def test_lower_case_reaches_the_boxes_the_example_and_the_ends_in_the_prompt(database):
    puzzle = replace(PUZZLE, prompt="Get WET in the BAY, OK?")
    page = pages_of(database.puzzle_sheet([puzzle], lower_case=True))[0]
    assert all(text in page for text in ("w e t", "Get wet in the bay, OK?", "Example c a t"))


def test_the_lists_and_seed_are_only_on_the_key(database):
    *pages, key = pages_of(database.puzzle_sheet([PUZZLE, replace(CLUED, seed=8)]))
    assert [page for page in pages if "mine" in page or "Seed" in page] == []
    assert "Answers from mine; no shorter chain in mine. Seed 7, 8." in key


def test_without_a_key_only_the_solvers_pages_are_left(database):
    whole = pages_of(database.puzzle_sheet([PUZZLE]))
    assert pages_of(database.puzzle_sheet([PUZZLE], no_key=True)) == whole[:-1]


def test_a_book_goes_by_grade_and_then_steps_and_its_key_follows(database):
    longer = replace(PUZZLE, chain=("wet", "bet", "bat", "bay", "day"), clues=(None,) * 5)
    easy = replace(PUZZLE, chain=("pin", "pit", "pot", "dot"), grade="easy")
    one_blank = replace(easy, chain=("cat", "cot", "dot"), clues=(None,) * 3)
    one_clue = replace(CLUED, clues=(None, "Wager", None, None))
    book = database.sheets.make([CLUED, longer, one_blank, PUZZLE, easy, one_clue], book=True)
    assert [(it.heading, it.numbers) for it in book.sections] == [
        ("Easy", "Puzzle 1"),
        ("Hard", "Puzzles 2 to 3"),
        ("With clues", "Puzzle 4"),
    ]
    ladders = [ladder for section in book.sections for ladder in section.ladders]
    assert [(it.number, it.text) for it in book.key.answers] == [
        (it.number, " → ".join("".join(rung.boxes).lower() for rung in it.rungs)) for it in ladders
    ]
    assert [len(ladder.rungs) for ladder in ladders] == [4, 4, 5, 4]
    assert (book.left_out, book.subtitle) == (2, "4 word ladders")


def test_a_book_of_nothing_but_single_blanks_is_refused(database):
    one_clue = replace(CLUED, clues=(None, "Wager", None, None))
    with pytest.raises(InputError, match="only one word to find"):
        database.sheets.make([one_clue], book=True)
