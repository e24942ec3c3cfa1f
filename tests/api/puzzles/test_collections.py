import pytest

from doublets_db.errors import InputError
from doublets_db.words.language_data import language_data
from tests.sheets import pages_of

EVERYDAY_WORDS = language_data("en").everyday_words
pytestmark = pytest.mark.usefixtures("english")


@pytest.mark.slow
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


@pytest.mark.parametrize("seed", ["007", "7", 7])
def test_a_collected_set_is_shuffled_as_it_was(database, seed):
    found = database.puzzles(seed=seed, shuffle=True, collection="term")
    kept = database.collections.show("term")
    assert [(it.seed, it.shuffled_rungs) for it in kept] == [
        (seed, it.shuffled_rungs) for it in found
    ]


def test_names_that_differ_in_capitals_or_spaces_are_one_collection(database):
    for name in ("Class 3B", "class 3b", " CLASS  3b "):
        database.puzzles(number=2, seed=1, collection=name)
    database.puzzles(number=1, collection="Class 3C")
    assert [(it.name, it.sets) for it in database.collections()] == [
        ("Class 3B", 3),
        ("Class 3C", 1),
    ]
    assert database.collections.remove("class 3b") == 6
    assert [it.name for it in database.collections()] == ["Class 3C"]


def test_a_collection_remembers_each_sets_options_and_title(database):
    asked = {"length": 3, "steps": 4, "grade": "easy", "avoid": ("cat",), "number": 2}
    for title in ("Week 1", "Week 2"):
        found = database.puzzles(**asked, collection="term", record=False)
        database.collections.add("term", found, sheet={"title": title, "paper": "letter"})
    last = database.collections.sets("term")[-1]
    assert last.options == asked | {"collection": "term", "word_list": "english-35"}
    assert [it.number for it in last] == [3, 4]
    assert database.collections.sheet("term", set_number=1)["title"] == "Week 1"
    assert database.collections.sheet("term") == {"paper": "letter"}


def test_the_history_has_words_as_they_are_written(database, cli):
    cli.ingest("año aña ana")
    database.puzzles(pairs="año ana", collection="mía", seed=3)
    query = "SELECT collection, number, start_word, end_word, chain, shortcut, seed, par"
    assert cli.sql(f"{query} FROM puzzle_history") == [
        ("mía", 1, "año", "ana", "año aña ana", None, "3", 2)
    ]
