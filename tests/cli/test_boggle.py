import csv
import json
import re
import shlex
import signal
import sys
from pathlib import Path

import pytest

from tests.sheets import pages_of
from tests.support import start_process

BOARD = "eeca/alep/hnbo/qtty"


@pytest.mark.slow
def test_solving_judges_generously_and_is_recorded(english, cli):
    Path("board.txt").write_text("E E C A\nA L E P\nH N B O\nQ T T Y\n")
    result = cli.json("boggle", "solve", "board.txt", "--rules", "classroom")
    assert (result["word_list"], result["word_count"]) == ("english-80", len(result["words"]))
    assert result["words"][0] == {
        "word": "clean", "points": 2, "path": [[0, 2], [1, 1], [0, 0], [1, 0], [2, 1]],
    }  # fmt: skip
    assert "classic rules" in cli("boggle", "solve", *BOARD.split("/")).stdout
    assert cli.sql("SELECT board, rules FROM boggle_history") == [
        ("eeca/alep/hnbo/[q]tty", "classroom"), ("eeca/alep/hnbo/[qu]tty", "classic"),
    ]  # fmt: skip


def test_accents_are_folded_as_the_lists_were(cli):
    cli.ingest("mère", "--fold-accents")
    assert cli.json("boggle", "solve", "mè/re")["score"] == 1


def test_giving_up_prints_no_words(english, cli):
    result = cli("boggle", "solve", BOARD, "--budget", 50, "--format", "json", code=3)
    assert (result.stdout, "--budget" in result.stderr) == ("", True)
    assert cli.sql("SELECT outcome, score FROM boggle_history") == [("gave_up", None)]


def test_settling_a_game(cli):
    cli.ingest("lean clean pace peel place ape")
    Path("red.txt").write_text("lean\nLEAN\nclean\nplace\nxyzzy\nat\n")
    Path("blue.txt").write_text("clean, pace\nape")
    Path("late.txt").touch()
    result = cli.json("boggle", "score", BOARD, "red.txt", "blue.txt", "late.txt")
    assert [(p["name"], p["score"], p["words"], p["cancelled"]) for p in result["players"]] == [
        ("red", 1, ["lean"], ["clean"]), ("blue", 2, ["pace", "ape"], ["clean"]),
        ("late", 0, [], []),
    ]  # fmt: skip
    assert [refusal["reason"] for refusal in result["players"][0]["refused"]] == [
        "already entered", "not on the board", "not in the word list", "too short",
    ]  # fmt: skip
    assert result["missed"] == ["peel"]
    assert cli.sql("SELECT player, score FROM boggle_scores") == [("blue", 2), ("red", 1)]
    assert "peel(1)" in cli("boggle", "score", BOARD, "red.txt", "blue.txt").stdout


def test_playing_against_the_computer(cli):
    cli.ingest("lean clean pace peel place")
    typed = "two\n2\nlean\nplace\n\nlean clean\n\ny\n1\n\nn\n"
    out = cli("boggle", "play", BOARD, "--rules", "classroom", input=typed).stdout
    assert "lean: 1 point.\n  E  e  c  a\n  A  L  e  p\n  h  N  b  o\n" in out
    assert "place: not on the board." in out
    assert "best: pace(1) peel(1)\nFinal scores: Player 1: 1, Player 2: 2, Computer: 2" in out
    assert cli.sql("SELECT outcome, seed IS NULL FROM boggle_history") == [
        ("finished", 1), ("finished", 0),
    ]  # fmt: skip


@pytest.mark.slow
def test_hints_and_the_end_of_a_game(english, cli):
    out = cli("boggle", "play", BOARD, "--players", 1, input="?\n/hint\n?\nclean\n\nn\n").stdout
    assert 'A word of 5 letters begins with "c".' in out
    assert 'begins with "cl".' in out
    assert "Try clean." in out
    assert "Final scores: Player 1: 2 (3 hints), Computer: " in out
    assert len(re.findall(r"\w+\(\d+\)", out)) == 10
    everything = cli.json(*shlex.split(re.search("To see them all: doublets-db (.*)", out)[1]))
    assert f"takes the rest: {everything['word_count'] - 1} words" in out


def test_resuming_a_game(cli, database):
    cli.ingest("lean clean pace")
    game = database.boggle.play(BOARD, players=2)
    database.boggle.enter(game.id, "lean", player="Player 2")
    out = cli("boggle", "play", "--resume", game.id, input="clean\n\n").stdout
    assert "Final scores: Player 1: 0, Player 2: 3, Computer: 1" in out
    assert "no meaning with --resume" in cli.error("boggle", "play", BOARD, "--resume", game.id)


@pytest.mark.slow
def test_checking_words(cli):
    cli.ingest("clean place")
    assert cli.json("boggle", "check", BOARD, "CLEAN")[0].keys() == {
        "word", "verdict", "points", "path", "definition",
    }  # fmt: skip
    out = cli("boggle", "check", BOARD, "clean", "place,leb", code=1).stdout
    assert "clean: valid, 2 points." in out
    assert "place: not on the board." in out
    assert "leb: not in the word list, though it is on the board." in out


@pytest.mark.slow
def test_a_match_with_a_disputed_word(cli):
    cli.ingest("lean clean cat cats")
    Path("Ann.txt").write_text("clean leb")
    Path("Ben.txt").write_text("lean")
    Path("second.txt").write_text("cat cats")
    first = "boggle", "score", BOARD, "Ann.txt", "Ben.txt", "--match", "Sunday"
    flags = re.search(r"score again with (.*)\.", cli(*first).stdout)[1].split()
    assert "To replace round 1, add --correct 1." in cli.error(*first, "--allow", "leb")
    assert "replaces the earlier scoring of round 1" in cli(*first, *flags).stderr
    second = cli.json("boggle", "score", "ca/ts", "Ann.txt", "Ben=second.txt", "--match", "Sunday")
    assert [(p["name"], p["score"], p["total"]) for p in second["players"]] == [
        ("Ann", 0, 3), ("Ben", 2, 3),
    ]  # fmt: skip
    assert re.search(r"after 2 rounds:\n.*\n +Ann +3 +0 +3\n", cli("boggle", "matches").stdout)


def test_scoring_a_round_again_loses_no_player(cli, database):
    cli.ingest("lean clean")
    Path("Ann.txt").write_text("clean")
    Path("Ben.txt").write_text("lean")
    cli("boggle", "score", BOARD, "Ann.txt", "Ben.txt", "--match", "Sunday")
    refusal = cli("boggle", "score", BOARD, "Ben.txt", "--match", "Sunday", "--correct", 1, code=2)
    assert 'would lose "Ann"' in refusal.stderr
    assert not refusal.stdout
    assert database.boggle.match("Sunday").totals == {"Ann": 2, "Ben": 1}


def test_a_correction_with_another_name_is_told_how_to_rename(cli, database):
    cli.ingest("lean clean")
    Path("words.txt").write_text("lean")
    cli("boggle", "score", BOARD, "Bbo=words.txt", "--match", "Day 1")
    correction = "boggle", "score", BOARD, "Bob=words.txt", "--match", "Day 1", "--correct", 1
    cli(*shlex.split(re.search("`doublets-db (.*)`", cli.error(*correction))[1]))
    cli(*correction)
    assert database.boggle.match("Day 1").totals == {"Bob": 1}


def test_what_is_unusual_is_said(cli):
    cli.ingest("cat")
    assert "not square: it has 1 row of 3" in cli("boggle", "solve", "cat/").stderr
    assert cli.json("boggle", "solve", "cat/")["unusual"][0]["kind"] == "not_square"


def test_a_board_or_words_from_standard_input(cli):
    cli.ingest("cat")
    assert cli.json("boggle", "solve", "-", input="2 2\nC A\nT S\n")["score"] == 1
    assert cli.json("boggle", "score", "ca/ts", "Ann=-", input="cat")["players"][0]["score"] == 1


@pytest.mark.slow
def test_deals_are_in_range_and_repeat(english, cli):
    arguments = "boggle", "deal", "--min-words", 150, "--max-words", 170, "--number", 4, "--seed", 9
    dealt = cli.json(*arguments)
    assert dealt == cli.json(*arguments)
    assert len({each["board"] for each in dealt}) == 4
    assert all(150 <= each["word_count"] <= 170 for each in dealt)
    assert cli.json("boggle", "deal", "--seed", dealt[2]["seed"]) == dealt[2:3]
    assert cli.json("boggle", "solve", dealt[2]["board"])["score"] == dealt[2]["score"]


def test_other_alphabets_and_sizes_draw_from_the_list(cli):
    cli.ingest("кот ток кто")
    for size in (4, "3x30"):
        (dealt,) = cli.json("boggle", "deal", "--size", size, "--seed", 1)
        assert set(dealt["board"]) == set("кот/")


def test_own_cubes(cli):
    cli.ingest("cat")
    Path("cubes.txt").write_text("CCCCCC\nAAAAAA\nTTTTTT\n######\n")
    assert cli.json("boggle", "deal", "--cubes", "cubes.txt")[0]["word_count"] == 1
    assert "Add --size 2x2" in cli.error("boggle", "deal", "--cubes", "cubes.txt", "--size", 3)


@pytest.mark.slow
def test_an_impossible_deal_ends(cli):
    cli.ingest("zzzzzz")
    assert "only 1" in cli.error("boggle", "deal", "--min-words", 150)
    assert "from 0 to 0 words" in cli("boggle", "deal", "--min-words", 1, code=3).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
@pytest.mark.slow
def test_ctrl_c_gives_the_best_board_so_far(english, cli):
    with start_process("boggle", "best", "--size", "5x5", "--format", "json") as process:
        assert "Climbing" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        best = json.loads(process.communicate(timeout=60)[0])
    assert cli.json("boggle", "solve", best["board"])["score"] == best["score"]


def test_a_hints_clue_does_not_name_the_words_base(cli, database):
    cli.ingest("geese", "--language", "en")
    hint = database.boggle.hint(database.boggle.play("gee/ese").id)
    assert ("birds" in hint.clue, "goose" in hint.clue) == (True, False)


def test_dealing_a_spelling_list(english, cli):
    Path("week.txt").write_text("island\nbicycle\n")
    out = cli("boggle", "deal", "--with", "week.txt", "--with", "Zog", "--age", 8).stdout
    assert "In english-80, for age 8" in out
    assert "With: island bicycle zog" in out
    assert "slur or an obscenity" in cli.error("boggle", "deal", "--with", "shit")


@pytest.mark.slow
def test_a_sheet_clues_the_words_to_find(english, cli):
    cli("boggle", "deal", "--with", "island,bicycle", "--seed", 1, "--pdf", "boards.pdf")
    page, key = pages_of("boards.pdf")
    assert ("2. It has two wheels" in page, "1. island, 2. bicycle" in key) == (True, True)


def test_a_paused_game_keeps_its_board_covered(cli, database):
    cli.ingest("cat act")
    game = database.boggle.play(size=2, seed=1, seconds=600)
    database.boggle.hint(game.id)
    paused = database.boggle.pause(game.id)
    assert (paused.grid, paused.seed, paused.players[0].hint) == ([("#", "#")] * 2, None, None)
    assert cli.json("games")[0]["title"] == "a paused game"
    assert cli.json("games", "show", "b1")["board"] == "##/##"
    assert "the board is covered" in cli("games", "show", "b1").stdout
    resumed = database.boggle.resume(game.id)
    assert (resumed.board, resumed.seed) == (game.board, game.seed)
    assert resumed.players[0].hint


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_renaming_prints_the_match_as_matches_does(cli, database, form):
    cli.ingest("cat")
    database.boggle.score("ca/ts", {"red": "cat"}, match="cup")
    renaming = "--match", "cup", "--player", "red", "--to", "Ann", "--format", form
    renamed = cli("boggle", "rename", *renaming).stdout
    assert renamed == cli("boggle", "matches", "cup", "--format", form).stdout
    assert "Ann" in renamed


def test_each_dealt_board_names_its_hidden_words_in_every_format(cli):
    cli.ingest("cat")
    arguments = "boggle", "deal", "--with", "cat,dog", "--size", 2, "--seed", 1
    hidden = [each["with_words"] for each in cli.json(*arguments)]
    assert sorted(hidden) == [["cat"], ["dog"]]
    rows = csv.DictReader(cli(*arguments, "--format", "csv").stdout.splitlines())
    assert [[row["with_words"]] for row in rows] == hidden
    assert "with_words" not in cli.json("boggle", "deal")[0]
