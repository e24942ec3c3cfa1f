"""A database as release 0.2.0 wrote it opens, whole."""

from pathlib import Path

import pytest

from tests.sheets import text_of
from tests.store.old_databases import everything, write_as_released


@pytest.fixture(autouse=True)
def released(db_path):
    write_as_released(db_path, "0007")


@pytest.mark.parametrize("is_restored", [False, True])
def test_every_row_of_every_table_and_view_is_kept(cli, db_path, is_restored):
    columns, _ = everything(db_path)
    del columns["collected_puzzles"], columns["puzzle_history"]
    columns["word_lists"] = columns["word_lists"].replace(',"letter_rules"', "")
    columns["doublet_games"] = columns["doublet_games"].replace(',"par_list"', "")
    _, rows = everything(db_path, columns)
    assert all(rows)
    path = Path("new.db") if is_restored else db_path
    if is_restored:
        cli("db", "restore", db_path, "--db", path)
    assert cli.json("db", "check", "--db", path)["ok"]
    assert everything(path, columns)[1] == rows


def test_every_puzzle_is_kept_and_names_that_differ_in_capitals_are_one(cli, db_path):
    listed = everything(db_path)[0]["puzzle_history"].replace('"clues"', "json(clues)")
    columns = {"puzzle_history": listed}
    (before,) = everything(db_path, columns)[1]
    cli("collections")
    moved = (("Class", 4, 3, *row[3:]) if row[0] == "class" else row for row in before)
    assert everything(db_path, columns)[1] == [sorted(moved, key=str)]


def test_its_lists_keep_their_letters_definitions_and_names(cli):
    assert cli.json("solve", "MÁS", "sol", "--list", "spanish-everyday")["steps"] == 3
    assert cli.json("neighbors", "año", "--list", "spanish-everyday") == ["ano"]
    assert cli.json("solve", "Fuß", "fuss", "--list", "de")["chain"] == ["fuss"]
    assert cli.json("define", "hog")["senses"][0]["definition"] == "A big pig"
    assert "Line 15 of pets.csv" in cli.error("solve", "tom", "dog")


@pytest.mark.slow
def test_its_runs_and_games_are_shown(cli):
    assert len(cli.json("runs", "--experiment", 1)) == 2
    games = cli.json("games", "--limit", 0)
    assert len(games) == 21
    assert all(cli.json("games", "show", game["id"]) for game in games)
    assert cli.json("games", "show", "d7")["marks"] == 5


@pytest.mark.slow
def test_each_collection_prints(cli):
    for name, text in {
        "Class": "Puff and PUMP up the TIRE",
        "español": "mas → mal → sal → sol",
        "shortcut": "head → heal → teal → taal → tail",
        "shuffled": "Price you have to pay",
        "spelling": "Handed over the money",
    }.items():
        cli("collections", "show", name, "--pdf", f"{name}.pdf", "--html", f"{name}.html")
        assert text in text_of(Path(f"{name}.pdf").read_bytes())
        assert Path(f"{name}.html").read_text("utf-8").startswith("<!doctype html>")


def test_a_collection_whose_list_is_gone_prints_but_has_no_judge_for_a_game(cli):
    cli("collections", "show", "gone", "--pdf", "gone.pdf")
    assert "needs the list gone" in cli.error("collections", "show", "gone", "--html", "gone.html")


def test_shuffled_clues_keep_the_order_that_they_were_printed_in(database):
    (puzzle,) = database.collections.show("shuffled")
    assert (puzzle.seed, list(puzzle.shuffled_rungs)) == ("007", [4, 3, 1, 2])


def test_a_collection_takes_another_set(cli):
    cli("puzzle", "--length", 3, "--steps", 2, "--number", 1, "--collection", "class")
    sets = [puzzle["set_number"] for puzzle in cli.json("collections", "show", "Class")]
    assert sets == [1, 1, 2, 3, 4]


def test_each_unfinished_doublet_on_a_users_list_goes_on(cli):
    assert "Solved in 4 steps" in cli("play", "--resume", "d3", input="hot dot dog\n").stdout
    assert "Solved in 3 steps" in cli("play", "--resume", "d9", input="sal sol\n").stdout
    assert "Clue: Not cold" in cli("play", "--resume", "d10", input="hot hog\n").stdout
    cli("play", "--daily", "--date", "2026-12-01", input="hot dot dog dig\n")
    solved = "SELECT id, hints FROM game_history WHERE outcome = 'solved' AND id IN (3, 5, 9, 10)"
    assert cli.sql(solved) == [(3, 1), (5, 1), (9, 0), (10, 0)]


@pytest.mark.slow
def test_each_unfinished_game_on_an_earlier_built_in_list_goes_on(cli):
    for game, words in {
        "d4": "card ward warm",
        "d12": "limp lime time tire",
        "d13": "teal tell tall tail",
        "d14": "plate slate slats slits skits skies",
    }.items():
        assert "Solved in" in cli("play", "--resume", game, input=f"{words}\n").stdout
    assert "Player 1: 2" in cli("boggle", "play", "--resume", "b7", input="pets\n\nn\n").stdout


def test_a_timed_boggle_game_keeps_its_words_when_it_ends(database):
    assert database.boggle.finish(8).players[0].score == 1


def test_each_match_takes_another_round(database):
    database.boggle.score("di/og", {"red": "dig", "Blue": "dog"}, match="FRIDAY")
    database.boggle.score("so/al", {"ana": "sol sal", "íñigo": "sal"}, match="sábado")
    totals = {match.name: match.totals for match in database.boggle.matches()}
    assert totals == {"Friday": {"Red": 4, "blue": 4}, "Sábado": {"Ana": 2, "Íñigo": 2}}
