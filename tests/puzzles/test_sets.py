"""Sets of puzzles from `Database`, on the built-in lists."""

import re
from dataclasses import replace

import pytest

from doublets_db.api.puzzles.job import random_puzzle
from doublets_db.errors import InputError
from doublets_db.puzzles.puzzle import OwnPuzzle
from doublets_db.puzzles.vocabulary import EVERYDAY, Vocabulary
from doublets_db.words.language_data import language_data
from tests.sheets import pages_of

EVERYDAY_WORDS = language_data("en").everyday_words
RELATED_PAIRS = language_data("en").related_pairs
pytestmark = pytest.mark.usefixtures("english")


def test_the_puzzles_that_a_seed_gives(database, cli):
    cli.ingest("cold cord card ward warm worm word wood good gold bold bolt boat coat cost most")
    found = database.puzzles(steps=3, number=3, seed=1)
    assert [" ".join(puzzle.chain) for puzzle in found] == [
        "wood word ward warm",
        "good gold bold bolt",
        "boat coat cost most",
    ]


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


def test_related_puzzles_are_fair_unless_they_have_clues(database):
    prompts = {(pair.start, pair.end): pair.prompt for pair in RELATED_PAIRS}
    plain, clued = (
        database.puzzles(related=True, number=60, seed=1, clues=c) for c in (False, True)
    )
    assert all(it.prompt == prompts[it.start, it.end] for it in (*plain, *clued))
    assert ({it.is_fair for it in plain}, {it.is_fair for it in clued}) == ({True}, {True, False})
    assert len({len(puzzle.start) for puzzle in plain}) > 1
    exact = database.puzzles(related=True, length=3, steps=4, number=3)
    assert [(len(puzzle.start), puzzle.steps) for puzzle in exact] == [(3, 4)] * 3


@pytest.mark.parametrize("options", [{}, {"clues": True, "age": 8}, {"shuffle": True}])
@pytest.mark.parametrize("related", [False, True])
def test_a_set_given_back_as_data_is_the_same_set(database, options, related):
    found = database.puzzles(related=related, **options)
    data = [OwnPuzzle(list(it.chain), it.prompt, list(it.clues)) for it in found]
    again = database.puzzles(pairs=data, seed=found.seed, **{"clues": False} | options)
    assert again == found


@pytest.mark.parametrize("words", ["light night", "light night might sight tight right"])
def test_a_word_family_goes_on_one_clued_ladder(database, words):
    (puzzle,) = database.puzzles(with_words=words, clues=True, age=8, seed=1)
    assert set(words.split()) <= set(puzzle.chain)


def test_a_word_with_no_neighbour_is_offered_only_what_could_help(database):
    (note,) = database.puzzles(with_words="rain ocean", age=8, seed=1).shortfalls
    assert 'one step from "ocean"' in note.cause
    assert [remedy.option for remedy in note.remedies] == ["moves"]


def test_an_english_list_with_no_counts_has_good_ends(database, tmp_path):
    path = tmp_path / "mine.txt"
    path.write_text("\n".join(row["word"] for row in database.lists.export("english-35")))
    database.ingest(path)
    ends = {word for it in database.puzzles(number=20, seed=1) for word in (it.start, it.end)}
    assert {
        word for word in ends if not (word in EVERYDAY_WORDS and EVERYDAY_WORDS[word].is_good_end)
    } == set()


def test_a_replacement_has_the_spelling_words_that_only_the_old_one_had(database):
    spelling = "RAIN, bell"
    old, *rest = database.puzzles(with_words=spelling, steps=3, seed=1)
    (new,) = database.puzzles(with_words=spelling, steps=3, besides=rest, instead_of=old, seed=2)
    assert new.chain != old.chain
    assert {"rain", "bell"} <= {word for it in (new, *rest) for word in it.chain}


def test_a_replacement_shares_no_end_with_the_rest(database):
    found = database.puzzles(number=5, seed=1)
    (other,) = database.puzzles(number=1, seed=1, besides=[list(it.chain) for it in found])
    (first,) = database.puzzles(number=1, seed=1)
    (second,) = database.puzzles(number=1, seed=1, besides=[first])
    assert not {other.start, other.end} & {word for it in found for word in (it.start, it.end)}
    assert not {first.start, first.end} & {second.start, second.end}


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


def test_a_clued_sheet_has_clues_and_instructions_and_prints_a_word_that_has_none(database):
    own = OwnPuzzle("cat coat boat bat tab tap", clues=["Wear it", "", "It flies", "A flap"])
    found = database.puzzles(pairs=[own], moves="change,add-remove,anagram", seed=2)
    ladder = pages_of(database.puzzle_sheet(found))[0].rpartition(" 1. ")[2]
    assert ladder.startswith(
        "C A T B O A T T A P Wear it Add a letter. It flies Take away a letter. A flap Reorder"
    )
    edited = replace(found[0], clues=(None, "Button it", *found[0].clues[2:]))
    assert "Button it" in pages_of(database.puzzle_sheet([edited]))[0]


def test_a_ladder_with_no_clue_at_all_is_not_filled_in(database):
    (puzzle,) = found = database.puzzles(length=7, number=1, clues=True, seed=2)
    ladder = pages_of(database.puzzle_sheet(found))[0].rpartition(" 1. ")[2]
    assert "".join(re.findall(r"\b[A-Z]\b", ladder)) == (puzzle.start + puzzle.end).upper()


def test_shuffled_clues_are_out_of_order_and_fit_one_order(database):
    found = database.puzzles(shuffle=True, steps=4, number=30, seed=1)
    assert not any(it.shuffled_rungs in ([1, 2, 3], [3, 2, 1]) for it in found)
    shown = " ".join(found[0].clues[rung] for rung in found[0].shuffled_rungs)
    assert shown in pages_of(database.puzzle_sheet(found))[0]
    tangled = database.puzzles(pairs=["hot hat bat cat cot"], shuffle=True)
    assert (len(tangled), "another order" in tangled.shortfalls[0]) == (0, True)


@pytest.mark.parametrize(("per_page", "counts"), [(1, [1] * 5), (2, [2, 2, 1]), (9, [5])])
def test_puzzles_on_a_page(database, per_page, counts):
    *pages, _ = pages_of(database.puzzle_sheet(database.puzzles(number=5), per_page=per_page))
    assert [page.count("par 5") for page in pages] == counts


def test_an_own_list_has_its_definitions_and_then_the_clue_file_if_asked(database, tmp_path):
    (tmp_path / "mine.csv").write_text(
        "word,definition\ncold,Not hot\ncord,Thin rope\ncard,Made of cardboard\nward,Sick room\n"
    )
    database.ingest(tmp_path / "mine.csv")
    asked = {"start": "cold", "steps": 3, "number": 1}
    assert database.puzzles(**asked)[0].clues == (None,) * 4
    expected = "Not hot", "Thin rope", EVERYDAY_WORDS["card"].clue, "Sick room"
    assert database.puzzles(**asked, clues=True)[0].clues == expected


def test_a_string_is_never_a_file(database, tmp_path):
    (tmp_path / "pairs.txt").write_text("cold warm\n")
    with pytest.raises(InputError, match=r"pairs\.txt.* is not in"):
        database.puzzles(pairs="pairs.txt")


def test_a_random_puzzle_eases_what_is_left_open(database, cli):
    cli.ingest("cat cot dot")
    workspace = database._workspace
    judge = workspace.catalog.open()
    assert random_puzzle(workspace, judge, seed="today").steps == 2
    with pytest.raises(InputError, match="no such doublet"):
        random_puzzle(workspace, judge, seed=1, length=4)


def test_an_oddity_is_no_everyday_word_and_no_good_end(database):
    answers = database.links("english-35").loader
    standings = Vocabulary(answers, clues=EVERYDAY_WORDS, is_builtin=True).standings([4])
    for word in ("saki", "wist"):
        cost, is_good_end, is_everyday = standings[word]
        assert (cost > EVERYDAY, is_good_end, is_everyday) == (True, False, False)
