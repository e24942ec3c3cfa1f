import sqlite3
from contextlib import closing

import pytest


@pytest.fixture
def pets(cli):
    cli.ingest("cat cot cog dot dog cut pig mint hint hind")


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
