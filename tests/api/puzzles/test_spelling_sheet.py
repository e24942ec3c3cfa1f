import re
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from doublets_db.errors import InputError, NoPuzzleError
from doublets_db.ladders.moves import Moves
from doublets_db.words.language_data import language_data
from tests.sheets import pages_of

pytestmark = pytest.mark.usefixtures("english")
WEEK = "accident reign island bicycle bicycles color colour library February weight zorb don't"


def sheet_for(database, words=WEEK, **options):
    return database.puzzles(with_words=words, clues=True, **{"age": 8, "seed": 1, **options})


def hidden(found):
    return [it for puzzle in found for grid in puzzle.grids for it in grid.hidden]


def written(found):
    return {w for it in found for w in it.blanks} | {it.word.lower() for it in hidden(found)}


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_a_child_writes_every_word_and_no_ladder_gives_one_away(database, seed):
    found, words = sheet_for(database, seed=seed), set(WEEK.lower().split())
    everyday = language_data("en").everyday_words
    assert (words - written(found), found.shortfalls, found.unplaced) == (set(), (), ())
    assert {"accident", "reign", "island"} <= {w for it in found for w in it.list_words}
    for puzzle in found:
        assert 4 <= len(puzzle.chain) <= 12
        assert puzzle.start not in words
        assert puzzle.blanks == puzzle.chain[1:]
        assert all(everyday[word].age == 8 for word in set(puzzle.chain) - words)
        in_clues = re.findall(r"\w+", " ".join(filter(None, puzzle.clues[1:])).lower())
        assert set(in_clues).isdisjoint(puzzle.blanks)
        assert not {"bicycle", "bicycles"} <= set(puzzle.chain)
        assert not {"color", "colour"} <= set(puzzle.chain)


def test_each_word_of_a_grid_lies_along_its_path(database):
    (grid,) = sheet_for(database)[-1].grids
    assert {"February", "don't"} <= {it.word for it in grid.hidden}
    for word, _, path in grid.hidden:
        assert "".join(grid.tiles[r][c] for r, c in path) == word.lower().replace("'", "")
        assert len(set(path)) == len(path)
        assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(path))


@pytest.mark.slow
def test_a_teachers_clues_come_first_and_a_word_with_none_is_read_aloud(database):
    rows = "reign,A king reigns,x\nisland,,We row to the Island.\nweight,,\nblick,,\ncan't,,\n"
    Path("week.csv").write_text(f"word,definition,sentence\n{rows}")
    found = sheet_for(database, Path("week.csv"))
    clues = {word: clue for it in found for word, clue in zip(it.chain, it.clues, strict=True)}
    assert (clues["reign"], clues["island"]) == ("A king ___s", "We row to the ___.")
    assert (clues["weight"], clues["blick"]) == ("How heavy something is", None)
    *pages, key = pages_of(database.puzzle_sheet(found))
    assert " ".join(pages).count("this word will be read to you") == 2
    assert all(text in key for text in ("reign*", "Read aloud: blick", "Read aloud: can't"))
    assert all(text in pages[-1] for text in ("Example: PLANET", "5 letters = 2 points"))


def test_given_moves_steps_and_number_decide_and_the_grid_takes_the_rest(database):
    found = sheet_for(database, "rain boat night accident", moves="change", steps=3, number=2)
    assert [puzzle.steps for puzzle in found] == [3, 3]
    assert all(Moves("change").joins(*step) for it in found for step in pairwise(it.chain))
    assert {"rain", "boat", "night", "accident"} <= written(found)


def test_a_list_that_fits_no_ladder_still_gets_its_grid(database):
    found = sheet_for(database, "pharaoh rhythm")
    assert (len(found), [it.word for it in hidden(found)]) == (1, ["pharaoh", "rhythm"])


@pytest.mark.slow
def test_only_an_unfit_word_is_left_out(database):
    found = sheet_for(database, "rain boat", avoid="boat")
    assert (found.unplaced, "boat" in written(found)) == (("boat",), False)
    with pytest.raises(NoPuzzleError, match="unfit"):
        sheet_for(database, "boat", avoid="boat")


@pytest.mark.slow
def test_a_collection_keeps_its_grids_and_repeats_no_ladder(database):
    sets = [sheet_for(database, "rain reign rhythm", collection="term") for _ in range(3)]
    assert hidden(database.collections.show("term")) == [h for it in sets for h in hidden(it)]
    steps = [set(map(frozenset, pairwise(puzzle.chain))) for it in sets for puzzle in it]
    assert all(2 * len(a & b) <= min(len(a), len(b)) for a, b in combinations(steps, 2))
    key = pages_of(database.puzzle_sheet(database.collections.show("term")))[-1]
    assert "Board 3: 1. rhythm*" in key


@pytest.mark.slow
def test_a_swap_keeps_the_words_their_edited_clues_and_the_grid(database):
    draft = database.drafts.add(sheet_for(database, "rain rhythm"))
    database.drafts.edit(draft.id, clues={1: {"rain": "Wet weather", "rhythm": "A beat"}})
    (new,) = swapped = database.drafts.swap(draft.id, 1)
    assert new.chain != draft[0].chain
    assert new.clues[new.chain.index("rain")] == "Wet weather"
    assert [it.clue for it in hidden(swapped)] == ["A beat"]
    with pytest.raises(InputError, match="only with its clues"):
        database.drafts.restyle(draft.id, "plain")
    with pytest.raises(InputError, match="as HTML"):
        database.play_puzzle(new)


@pytest.mark.slow
def test_a_list_with_no_clues_prints_its_other_words(database, cli):
    cli.ingest("hus mus mur dur dyr", "--language", "sv")
    (puzzle,) = database.puzzles(with_words="hus", clues=True, seed=1)
    assert (puzzle.chain, puzzle.blanks) == (("dyr", "dur", "mur", "mus", "hus"), ("hus",))


@pytest.mark.slow
def test_a_swap_puts_in_a_grid_the_words_that_no_other_ladder_holds(database):
    draft = database.drafts.add(sheet_for(database, "sugar", steps=1))
    assert (draft[0].chain, hidden(draft)) == (("beggar", "sugar"), [])
    assert [it.word for it in hidden(database.drafts.swap(draft.id, 1))] == ["sugar"]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_a_list_of_mostly_lone_words_gets_its_one_ladder_whatever_the_seed(database, cli, seed):
    lone = [a * 3 + b * 3 for a, b in combinations("bcdfghjklmnpqrstvwxz", 2)]
    cli.ingest([*lone, "hus", "mus", "mur", "dur"], "--language", "sv")
    found = database.puzzles(with_words="ekorre", clues=True, moves="change", seed=seed)
    assert (set(found[0].chain), found.unplaced) == ({"hus", "mus", "mur", "dur"}, ())
