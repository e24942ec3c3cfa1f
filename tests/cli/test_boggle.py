import json
import signal
import sys
from pathlib import Path

import pytest

from tests.support import start_process

BOARD = "eeca/alep/hnbo/qtty"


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
    assert "1 point: pace peel\nFinal scores: Player 1: 1, Player 2: 2, Computer: 2" in out
    assert cli.sql("SELECT outcome, seed IS NULL FROM boggle_history") == [
        ("finished", 1), ("finished", 0),
    ]  # fmt: skip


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
    assert "4 cells" in cli.error("boggle", "deal", "--cubes", "cubes.txt", "--size", 3)


def test_an_impossible_deal_ends(cli):
    cli.ingest("zzzzzz")
    assert "only 1" in cli.error("boggle", "deal", "--min-words", 150)
    assert "from 0 to 0 words" in cli("boggle", "deal", "--min-words", 1, code=3).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_ctrl_c_gives_the_best_board_so_far(english, cli):
    with start_process("boggle", "best", "--size", "5x5", "--format", "json") as process:
        assert "Climbing" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        best = json.loads(process.communicate(timeout=60)[0])
    assert cli.json("boggle", "solve", best["board"])["score"] == best["score"]
