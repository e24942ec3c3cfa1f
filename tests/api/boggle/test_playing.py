"""Played games, through `database.boggle`."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import URL, create_engine

from doublets_db import Database, InputError
from doublets_db.store.upgrade import upgrade

RICH = "pers/latg/sine/ters"


def change(db_path, statement):
    with closing(sqlite3.connect(db_path)) as connection, connection:
        connection.execute(statement)


def test_each_move_is_saved(cli, boggle, db_path):
    cli.ingest("cat cats act sat")
    game = boggle.play("ca/ts", players=["Ann", "Ben"])
    moved = boggle.enter(game.id, "CAT, cats zoo", player="Ann")
    assert [entry.points for entry in moved.just_entered] == [1, 1, 0]
    assert moved.missed == []
    with Database(db_path) as other:
        assert other.boggle.enter(game.id, "cat", player="Ben").players[0].cancelled == ["cat"]
    with pytest.raises(InputError, match='"Ann" or "Ben"'):
        boggle.enter(game.id, "act")
    assert boggle.finish(game.id).missed == boggle.finish(game.id).missed == ["act", "sat"]
    assert boggle.enter(game.id, "act", player="Ben").just_entered[0].verdict == "too late"
    assert cli.sql("SELECT player, score FROM boggle_scores") == [
        ("Ann", 1), ("Ben", 0), ("Computer", 2),
    ]  # fmt: skip


@pytest.mark.slow
def test_moves_at_the_same_moment_are_all_kept(english, database, boggle):
    words = [found.word for found in boggle.solve(RICH).words[:20]]
    game = boggle.play(RICH, seconds=600)
    with ThreadPoolExecutor(8) as threads:
        moves = list(threads.map(lambda word: boggle.enter(game.id, word), words * 2))
    assert [move.just_entered[0].word for move in moves] == words * 2
    (player,) = database.games.show(f"b{game.id}").players
    assert (sorted(player.words), len(player.refused)) == (sorted(words), 20)


def test_a_game_expires_with_nobody_watching(cli, database, boggle, db_path):
    cli.ingest("cat")
    timed, untimed = boggle.play("ca/ts", seconds=60), boggle.play("ca/ts")
    assert 0 < database.games.show(f"b{timed.id}").seconds_left < 60
    assert cli.sql("SELECT DISTINCT outcome FROM boggle_history") == [("unfinished",)]
    ago = "strftime('%Y-%m-%dT%H:%M:%fZ', 'now', '-61 seconds')"
    change(db_path, f"UPDATE boggle_games SET started_at = {ago}")
    expected = [(untimed.id, "unfinished"), (timed.id, "finished")]
    assert cli.sql("SELECT id, outcome FROM boggle_history ORDER BY id DESC") == expected
    assert [(game.number, game.outcome) for game in database.games()] == expected
    late = boggle.enter(timed.id, "cat")
    assert (late.seconds_left, late.players[0].score, late.missed) == (0, 0, ["cat"])


@pytest.mark.parametrize("is_removed", [True, False])
def test_a_game_outlives_its_list(cli, database, boggle, is_removed):
    cli.ingest("cat cats act")
    done, begun = boggle.play("ca/ts"), boggle.play("ca/ts")
    boggle.enter(done.id, "cat")
    boggle.finish(done.id)
    if is_removed:
        cli("lists", "remove", "mine")
    else:
        cli.ingest("dog", "--replace")
    shown = database.games.show(f"b{done.id}")
    assert shown.entries == [("Player 1", "cat", "valid", 1, [(0, 0), (0, 1), (1, 0)])]
    assert (shown.has_list, shown.missed_count, shown.missed_points) == (False, 2, 2)
    with pytest.raises(InputError, match="replaced or removed"):
        boggle.enter(begun.id, "cat")
    assert boggle.finish(begun.id).is_finished


@pytest.mark.slow
def test_a_game_goes_on_in_a_later_edition(english, boggle, db_path):
    game = boggle.play(RICH)
    boggle.enter(game.id, "pets late")
    change(db_path, "UPDATE boggle_games SET list_sha256 = 'older', word_count = word_count - 1")
    change(db_path, "UPDATE boggle_entries SET word = 'gret' WHERE word = 'late'")
    moved = boggle.enter(game.id, "sine")
    assert moved.players[0].words == ["pets", "gret", "sine"]
    assert moved.missed_count == game.word_count - 2


@pytest.mark.slow
def test_rude_words_count_but_are_not_volunteered(cli, database, boggle):
    cli.ingest("hell ell")
    assert boggle.solve("he/ll").word_count == 2
    assert boggle.score("he/ll", {"Ann": "hell"}).players[0].score == 1
    game = boggle.play("he/ll")
    assert [boggle.hint(game.id).letters for _ in range(4)] == ["e", "el", "ell", "ell"]
    assert database.games.show(f"b{game.id}").players[0].hint.letters == "ell"
    boggle.enter(game.id, "ell")
    assert boggle.hint(game.id) is None
    done = boggle.finish(game.id)
    assert (done.missed, done.missed_count, done.players[0].hints) == ([], 1, 3)


@pytest.mark.slow
def test_games_from_before_there_were_matches(db_path):
    with create_engine(URL.create("sqlite", database=str(db_path))).begin() as connection:
        upgrade(connection, "0003")
        for number, kind, seconds in [(1, "score", None), (2, "play", None), (3, "play", 180)]:
            connection.exec_driver_sql(
                "INSERT INTO boggle_games VALUES (?, '2020-01-01T00:00:00.000Z', 'gone', 'x', ?,"
                " 'ca/ts', 'classic', 3, 'board', ?, 2, 2, 0.1, NULL, ?)",
                (number, kind, "unfinished" if seconds else "finished", seconds),
            )
        connection.exec_driver_sql(
            "INSERT INTO boggle_entries VALUES (1, 0, 'red', 'cat', 'valid', 1),"
            " (1, 1, 'blue', 'at', 'too short', 0), (2, 0, 'Player 1', 'cat', 'valid', 1),"
            " (2, 1, 'Computer', 'act', 'valid', 1)"
        )
    with Database(db_path) as database:
        games = [database.games.show(f"b{number}") for number in (1, 2, 3)]
    assert [([(p.name, p.score) for p in g.players], g.missed_count) for g in games] == [
        ([("red", 1), ("blue", 0)], 1), ([("Player 1", 1)], 1), ([("Player 1", 0)], 2),
    ]  # fmt: skip
    assert all(game.is_finished for game in games)
    assert games[0].options == {"word_list": "gone", "rules": None, "min_length": None}


def test_a_paused_clock_stands_still_until_the_next_move(cli, boggle, db_path):
    def pass_time(seconds):
        for column in "started_at", "paused_at":
            earlier = f"strftime('%Y-%m-%dT%H:%M:%fZ', {column}, '-{seconds} seconds')"
            change(db_path, f"UPDATE boggle_games SET {column} = {earlier}")

    cli.ingest("cat act")
    game = boggle.play("ca/ts", seconds=600)
    pass_time(200)
    paused = boggle.pause(game.id)
    pass_time(5000)
    assert boggle.pause(game.id).seconds_left == paused.seconds_left <= 400
    assert cli.sql("SELECT outcome FROM boggle_history") == [("unfinished",)]
    moved = boggle.enter(game.id, "cat")
    assert (paused.is_paused, moved.is_paused, moved.players[0].score) == (True, False, 1)
    assert 300 < moved.seconds_left <= paused.seconds_left
    assert cli.sql("SELECT outcome FROM boggle_history") == [("unfinished",)]
    pass_time(400)
    assert boggle.pause(game.id).is_finished
    assert cli.sql("SELECT outcome FROM boggle_history") == [("finished",)]
