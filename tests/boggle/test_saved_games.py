"""Games and matches, through `database.boggle`."""

import random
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


def test_moves_at_the_same_moment_are_all_kept(english, boggle):
    words = [found.word for found in boggle.solve(RICH).words[:20]]
    game = boggle.play(RICH, seconds=600)
    with ThreadPoolExecutor(8) as threads:
        moves = list(threads.map(lambda word: boggle.enter(game.id, word), words * 2))
    assert [move.just_entered[0].word for move in moves] == words * 2
    (player,) = boggle.game(game.id).players
    assert (sorted(player.words), len(player.refused)) == (sorted(words), 20)


def test_a_game_expires_with_nobody_watching(cli, boggle, db_path):
    cli.ingest("cat")
    timed, untimed = boggle.play("ca/ts", seconds=60), boggle.play("ca/ts")
    assert 0 < boggle.game(timed.id).seconds_left < 60
    assert cli.sql("SELECT DISTINCT outcome FROM boggle_history") == [("unfinished",)]
    ago = "strftime('%Y-%m-%dT%H:%M:%fZ', 'now', '-61 seconds')"
    change(db_path, f"UPDATE boggle_games SET started_at = {ago}")
    expected = [(untimed.id, "unfinished"), (timed.id, "finished")]
    assert cli.sql("SELECT id, outcome FROM boggle_history ORDER BY id DESC") == expected
    assert [(game.game_id, game.outcome) for game in boggle.games()] == expected
    late = boggle.enter(timed.id, "cat")
    assert (late.seconds_left, late.players[0].score, late.missed) == (0, 0, ["cat"])


@pytest.mark.parametrize("is_removed", [True, False])
def test_a_game_outlives_its_list(cli, boggle, is_removed):
    cli.ingest("cat cats act")
    done, begun = boggle.play("ca/ts"), boggle.play("ca/ts")
    boggle.enter(done.id, "cat")
    boggle.finish(done.id)
    if is_removed:
        cli("lists", "remove", "mine")
    else:
        cli.ingest("dog", "--replace")
    shown = boggle.game(done.id)
    assert shown.entries == [("Player 1", "cat", "valid", 1, [(0, 0), (0, 1), (1, 0)])]
    assert (shown.has_list, shown.missed_count, shown.missed_points) == (False, 2, 2)
    with pytest.raises(InputError, match="replaced or removed"):
        boggle.enter(begun.id, "cat")
    assert boggle.finish(begun.id).is_finished


def test_a_game_goes_on_in_a_later_edition(english, boggle, db_path):
    game = boggle.play(RICH)
    boggle.enter(game.id, "pets late")
    change(db_path, "UPDATE boggle_games SET list_sha256 = 'older', word_count = word_count - 1")
    change(db_path, "UPDATE boggle_entries SET word = 'gret' WHERE word = 'late'")
    moved = boggle.enter(game.id, "sine")
    assert moved.players[0].words == ["pets", "gret", "sine"]
    assert moved.missed_count == game.word_count - 2


def test_rude_words_count_but_are_not_volunteered(cli, boggle):
    cli.ingest("hell ell")
    assert boggle.solve("he/ll").word_count == 2
    assert boggle.score("he/ll", {"Ann": "hell"}).players[0].score == 1
    game = boggle.play("he/ll")
    assert [boggle.hint(game.id).letters for _ in range(4)] == ["e", "el", "ell", "ell"]
    assert boggle.game(game.id).players[0].hint.letters == "ell"
    boggle.enter(game.id, "ell")
    assert boggle.hint(game.id) is None
    done = boggle.finish(game.id)
    assert (done.missed, done.missed_count, done.players[0].hints) == ([], 1, 3)


def test_an_allowed_word_is_like_any_other(cli, boggle):
    cli.ingest("cat")
    players = {"Ann": "sat tas cc zoo", "Ben": "sat"}
    assert boggle.score("ca/ts", players).disputed == ["sat", "tas"]
    game = boggle.score("ca/ts", players, allow="SAT tas cc zoo cast")
    assert [entry.verdict for entry in game.entries] == [
        "cancelled", "valid", "too short", "not on the board", "cancelled",
    ]  # fmt: skip
    assert (game.missed, boggle.game(game.id).missed_count) == (["cat"], 1)


@pytest.mark.parametrize("seed", range(3))
def test_match_totals_agree_with_a_tally(english, cli, boggle, seed):
    chance, tally = random.Random(seed), {}
    boards = boggle.deal(number=4, min_words=30, seed=seed)
    for dealt in chance.choices(boards, k=7):
        names = chance.sample(["Ann", "Ben", "Gran"], chance.randint(1, 3))
        names = sorted({*names, *tally.get(dealt.board, ())})  # A round keeps its players.
        lists = {name: chance.sample(dealt.key[:12], chance.randint(0, 6)) for name in names}
        everyones = [found.word for words in lists.values() for found in words]
        tally[dealt.board] = {
            name: sum(found.points for found in words if everyones.count(found.word) == 1)
            for name, words in lists.items()
        }
        totals = {n: sum(s.get(n, 0) for s in tally.values()) for r in tally.values() for n in r}
        typed = {name: [found.word for found in words] for name, words in lists.items()}
        game = boggle.score(dealt, typed, match="cup", record=False)
        assert {p.name: p.total for p in game.players} == {name: totals[name] for name in names}
        boggle.record(game)
        boggle.score(dealt, typed, match="another")
        assert game.round == list(tally).index(dealt.board) + 1
    assert [each.scores for each in boggle.match("CUP").rounds] == list(tally.values())
    ours = "WHERE match_name = 'cup'"
    assert dict(cli.sql(f"SELECT player, total FROM boggle_matches {ours}")) == totals
    rounds = list(tally.values())
    assert sorted(cli.sql(f"SELECT round, player, score, total FROM boggle_rounds {ours}")) == [
        (number, name, scores[name], sum(each.get(name, 0) for each in rounds[:number]))
        for number, scores in enumerate(rounds, 1)
        for name in sorted(scores)
    ]


def test_listing_and_deleting(cli, boggle):
    cli.ingest("cat dog")
    solved = boggle.solve("ca/ts")
    first = boggle.score("ca/ts", {"Ann": "cat", "Ben": ""}, match="Cup")
    second = boggle.score("do/gs", {"ann": "dog"}, match="cup")
    assert [(g.scores, g.match, g.round) for g in boggle.games()] == [
        ({"Ann": 1}, "Cup", 2), ({"Ann": 1, "Ben": 0}, "Cup", 1),
    ]  # fmt: skip
    assert [game.game_id for game in boggle.games(limit=1)] == [second.id]
    with pytest.raises(InputError, match=f"no Boggle game {solved.game_id}"):
        boggle.delete([first.id, solved.game_id])
    assert boggle.delete([first.id]) == 1
    assert (boggle.match("cup").totals, boggle.game(second.id).round) == ({"Ann": 1}, 1)
    with pytest.raises(InputError, match='no match named "mug"'):
        boggle.match("mug")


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
        games = [database.boggle.game(number) for number in (1, 2, 3)]
    assert [([(p.name, p.score) for p in g.players], g.missed_count) for g in games] == [
        ([("red", 1), ("blue", 0)], 1), ([("Player 1", 1)], 1), ([("Player 1", 0)], 2),
    ]  # fmt: skip
    assert all(game.is_finished for game in games)
