import pytest

from doublets_db.words.language_data import language_data
from tests.sheets import pages_of

EVERYDAY_WORDS = language_data("en").everyday_words
pytestmark = pytest.mark.usefixtures("english")


@pytest.mark.parametrize(("age", "oldest"), [(None, 12), (8, 8)])
def test_a_key_offers_only_everyday_words(database, age, oldest):
    found = database.puzzles(number=60, seed=2, age=age)
    words = {word for puzzle in found for other in puzzle.others for word in other}
    assert max(EVERYDAY_WORDS[word].age for word in words if word in EVERYDAY_WORDS) == oldest
    assert age is None or words <= EVERYDAY_WORDS.keys()


def test_a_key_names_no_shortcut_that_is_above_the_age(database):
    found = database.puzzles(start="head", end="tail", age=8)
    key = pages_of(database.puzzle_sheet(found))[-1]
    assert ("taal" in found[0].shortcut, "taal" in key, "shortcut" in key) == (True, False, True)


def test_a_clued_ladders_key_is_silent_on_a_shortcut_that_it_cannot_name(database):
    found = database.puzzles(start="head", end="tail", age=8, clues=True)
    key = pages_of(database.puzzle_sheet(found))[-1]
    assert (found[0].is_fair, "shortcut" in key.lower()) == (False, False)


@pytest.mark.slow
def test_par_is_the_games_par_and_is_claimed_only_if_the_answer_meets_it(database):
    (puzzle,) = database.puzzles(start="head", end="tail")
    assert (puzzle.par, puzzle.fewest_steps, "taal" in puzzle.key_shortcut) == (5, 4, True)
    assert database.puzzles(start="head", end="tail", steps=7)[0].par is None
    clued = database.puzzles(related=True, clues=True, number=60, seed=1)
    for puzzle in clued:
        par = database.check(puzzle.chain).par
        assert puzzle.par == (par if puzzle.steps <= par else None)
    assert {it.par is None for it in clued if not it.is_fair} == {True, False}
