"""A database as release 0.1.0 wrote it opens, whole."""

import sqlite3
from contextlib import closing

import pytest

from doublets_db.words import builtin
from doublets_db.words.clean_words import CleanWords, group_by_length
from doublets_db.words.letters import Letters
from tests.store.old_databases import everything, write_as_released


@pytest.fixture(autouse=True)
def released(db_path):
    write_as_released(db_path, "0003")


def test_every_row_of_every_table_and_view_is_kept(cli, db_path):
    columns, rows = everything(db_path)
    assert all(rows)
    assert cli.json("db", "check")["ok"]
    assert everything(db_path, columns)[1] == rows


def test_its_lists_work_and_ingest_again_as_they_were(cli):
    assert cli.json("solve", "cat", "dog")["chain"] == ["cat", "cot", "dot", "dog"]
    assert "Line 8 of pets.csv" in cli.error("solve", "tom", "dog")
    assert cli.json("solve", "MÈRE", "père", "--list", "fr")["steps"] == 1
    assert cli.json("solve", "ΦΩΣ", "σως", "--list", "el")["steps"] == 1
    pets = ["word,count", "cat,900", "cot,40", "cog,8", "dot,70", "dog,800", "cut,5"]
    assert cli.ingest(pets, name="pets")["status"] == "unchanged"
    assert cli.ingest("φως πως σως", name="el")["status"] == "unchanged"
    assert cli.ingest("Mère Père", "--fold-accents", name="fr")["status"] == "unchanged"


@pytest.mark.slow
def test_its_history_and_games_are_shown(cli):
    assert cli.json("runs", "show", 1)["command"].endswith("--strategy shortest --count")
    assert len(cli.json("stats")) == 3
    games = cli.json("games")
    assert len(games) == 7
    assert all(cli.json("games", "show", game["id"]) for game in games)
    assert cli.json("games", "show", "d4")["review"][0]["better"] == "cot"
    assert cli.json("games", "stats")["solved"] == 2


@pytest.mark.slow
def test_a_game_begun_on_an_earlier_built_in_list_goes_on(cli):
    assert "Solved in 4 steps" in cli("play", "--resume", "d1", input="card ward warm\n").stdout


def test_of_two_games_for_one_day_one_is_the_daily(cli, database):
    assert cli.sql("SELECT count(*) FROM game_history WHERE day = '2026-12-01'") == [(2,)]
    assert database.play_daily("2026-12-01").id == 5


def test_it_can_be_restored_as_a_backup(cli, db_path):
    before = db_path.read_bytes()
    cli("db", "restore", db_path, "--db", "new.db")
    assert (len(cli.json("runs", "--db", "new.db")), db_path.read_bytes()) == (3, before)


def test_its_greek_list_plays_boggle_with_either_sigma(cli):
    for board in "ΦΩ/ΣΠ", "φω/πς":
        words = cli.json("boggle", "solve", board, "--list", "el")["words"]
        assert {each["word"] for each in words} == {"φως", "πως"}


def store_as_released(db_path, words, fold_accents=False):
    """The list `old`, with no edges."""
    by_length = group_by_length(dict.fromkeys(words, 0))
    sha256 = CleanWords(by_length, {}, Letters(fold_accents=fold_accents)).sha256
    with closing(sqlite3.connect(db_path)) as connection, connection:
        row = sha256, len(words), fold_accents
        insert = "INSERT INTO word_lists VALUES (99, 'old', ?, ?, 0, ?, 0, 0, NULL, '2026')"
        connection.execute(insert, row)
        first = 0
        for length, (some, _) in by_length.items():
            span = length, first, len(some)
            connection.execute("INSERT INTO word_lengths VALUES (99, ?, ?, ?)", span)
            rows = [(number, word, number) for number, word in enumerate(some, first)]
            connection.executemany("INSERT INTO words VALUES (99, ?, ?, 0, ?, NULL)", rows)
            first += len(some)
    return sha256


def test_a_list_that_was_folded_the_old_way_is_still_read_that_way(cli, db_path):
    store_as_released(db_path, ["fuß", "мёд", "מים", "ﬁnes"], fold_accents=True)
    assert cli.json("db", "check")["ok"]
    for board, word in ("fü/ßa", "fuß"), ("мё/дл", "мёд"), ("מי/מא", "מים"), ("ﬁn/es", "ﬁnes"):
        assert cli.json("boggle", "check", board, word, "--list", "old")[0]["verdict"] == "valid"


def test_its_words_can_be_typed_though_later_rules_would_change_them(cli, db_path):
    store_as_released(db_path, ["きゃく", "φωσ"], fold_accents=True)
    for typed in "きゃく", "φωσ":
        assert cli.json("solve", typed, typed, "--list", "old")["chain"] == [typed]


def test_an_english_list_gains_rarities_and_stays_the_same_list(cli, db_path):
    words = builtin.words_of_length("english-35", 11).words
    sha256 = store_as_released(db_path, words)
    again = cli.ingest(words, name="old")
    assert (again["status"], again["sha256"], again["language"]) == ("updated", sha256, "en")
    assert cli.ingest(words, name="old")["status"] == "unchanged"
