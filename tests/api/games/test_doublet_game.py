import sqlite3
from contextlib import closing

import pytest

from doublets_db import InputError, OwnPuzzle


@pytest.fixture
def pets(cli):
    cli.ingest("cat cot cog dot dog cut pig mint hint hind")


@pytest.fixture
def words(cli):
    cli.ingest("cat cot coat boat boot dot dog act cats")


def test_two_windows_play_one_game(pets, database):
    one = database.play("cat", "dog")
    other = database.games.show(f"d{one.id}")
    one.move("cot")
    other.move("dot")
    assert other.words == ["cat", "cot", "dot"]


def test_a_hint_goes_round_a_rude_word_or_keeps_it_back(cli, database):
    cli.ingest("held hell tell geld gelt belt bell")
    game = database.play("held", "tell")
    assert (game.par, [game.reveal() for _ in range(3)][-1][1:4]) == (5, (5, 1, "geld"))
    assert database.hint("held", "tell", avoid="geld")[1:4] == (2, 4, None)


@pytest.mark.slow
def test_a_hint_that_would_tell_nothing_new_is_free(cli, database):
    cli.ingest("held hell tell")
    game = database.play("held", "tell")
    assert [(game.reveal().word, game.hints) for _ in range(3)] == [(None, 1), (None, 2), (None, 2)]


def test_an_unfinished_game_takes_the_par_that_its_hints_meet(pets, database, db_path):
    database.play("cat", "dog")
    database.play("cat", "dog").give_up()
    with closing(sqlite3.connect(db_path)) as connection, connection:
        connection.execute("UPDATE doublet_games SET par = 2")  # As an earlier release found it.
    game = database.games.show("d1")
    assert game.par == 3
    game.move("cot dot dog")
    assert (database.games.show("d1").par, game.marks) == (3, game.full_marks)
    assert database.games.show("d2").par == 2


def test_a_clued_ladder_takes_only_its_answers_and_plays_its_given_words(words, database):
    own = OwnPuzzle("cat cot coat boat boot", "Dress the CAT", ["A small bed", "", "It floats"])
    (puzzle,) = database.puzzles(pairs=[own], moves="change,add-remove")
    game = database.play_puzzle(puzzle)
    assert [rung.word for rung in game.rungs] == ["cat", None, "coat", None, "boot"]
    with pytest.raises(InputError, match="The clue is: A small bed"):
        game.move("coat")
    game.move("COT")
    game = database.games.show(f"d{game.id}")
    assert (game.words, game.prompt) == (["cat", "cot", "coat"], "Dress the CAT")
    assert [game.reveal()[2:4] for _ in range(3)] == [(1, None), (1, "boat"), (1, "boat")]
    with pytest.raises(InputError, match="nothing to undo"):
        game.undo()
    game.move("boat")
    assert (game.outcome, game.steps, game.hints, game.marks) == ("solved", 4, 2, game.full_marks)
    assert database.games.stats().played == 0


def test_a_new_clued_ladder_is_english_and_shows_its_answers_when_given_up(
    english, words, database
):
    game = database.play_clued(age=8, seed=1)
    assert game.prompt
    assert [rung.word for rung in game.rungs[1:-1]] == [None] * (game.par - 1)
    game.give_up()
    assert [rung.word for rung in game.rungs] == list(game.best)
    assert database.check(game.best, word_list="english-35").valid


@pytest.mark.parametrize(
    ("chain", "told"),
    [
        ("coat cot dot", "Drop letter 3."),
        ("cats cat cot", "Drop letter 4."),
        ("cot coat boat", "Add a letter, as letter 3."),
        ("act cat cot", "Rearrange the letters, from letter 1 on."),
    ],
)
def test_the_first_hint_tells_something_of_every_kind_of_step(words, database, chain, told):
    own = OwnPuzzle(chain, clues=["The one in the middle"])
    (puzzle,) = database.puzzles(pairs=[own], moves="change,add-remove,anagram")
    game = database.play_puzzle(puzzle)
    assert (str(game.reveal()), game.hints) == (f"2 steps left. {told}", 1)


def test_a_clued_ladder_claims_no_par(words, cli, database):
    own = OwnPuzzle("cat cot coat", clues=["A small bed"])
    database.play_puzzle(database.puzzles(pairs=[own], moves="change,add-remove")[0])
    said = cli("play", "--resume", "d1", input="cot\n").stdout + cli("games").stdout
    assert "Solved in 2 steps. Marks: 6 of 6." in said
    assert "par" not in said
