import csv
import sqlite3
import sys
from contextlib import closing

import pytest

from doublets_db.api.lists.defining import short_definition
from doublets_db.errors import InputError
from tests.support import run_process

pytestmark = pytest.mark.usefixtures("english")


@pytest.fixture
def farm(cli, db_path):
    cli.ingest("goose zorse hen", name="farm")
    rows = [("goose", "the loud one\nby the pond"), ("zorse", "a striped hybrid")]
    with closing(sqlite3.connect(db_path)) as connection, connection:
        connection.executemany(
            "INSERT INTO definitions (list_id, word, definition)"
            " SELECT id, ?, ? FROM word_lists WHERE name = 'farm'",
            rows,
        )


def test_json_and_python_agree(cli, database):
    data, meaning = cli.json("define", " Geese"), database.define("geese")
    assert list(data) == ["word", "base", "clue", "senses"]
    assert (data["word"], data["base"], data["clue"]) == ("geese", "goose", meaning.clue)
    assert (meaning.word, meaning.base, meaning.problem) == ("geese", "goose", None)
    assert data["senses"] == [sense._asdict() for sense in meaning.senses]
    assert (meaning.senses[0].part_of_speech, meaning.senses[0].source) == ("noun", "WordNet 3.0")


def test_text_shows_a_few_senses_unless_asked_for_all(cli):
    total = len(cli.json("define", "run")["senses"])
    few, every = cli("define", "run").stdout, cli("define", "run", "--all").stdout
    assert few.startswith("run (verb)\n  1. move fast")
    assert few.endswith(f"For {total - 6} more senses, add --all.\n")
    assert "\nClue: " in few
    assert sum(line[3:5] == ". " for line in every.splitlines()) == total
    assert "--all" not in every


def test_csv_has_a_row_for_each_sense(cli):
    rows = list(csv.DictReader(cli("define", "geese", "--format", "csv").stdout.splitlines()))
    senses = cli.json("define", "geese")["senses"]
    assert [row["definition"] for row in rows] == [sense["definition"] for sense in senses]


def test_function_words_come_before_their_rare_namesakes(database):
    first = {word: database.define(word).senses[0] for word in ("at", "can", "he", "the")}
    assert {sense.source for sense in first.values()} == {"doublets-db"}
    assert first["at"].part_of_speech == "preposition"


def test_a_word_with_only_a_clue_is_known(cli):
    assert cli("define", "peter").stdout.startswith("Clue: ")
    assert len(cli("define", "peter", "--format", "csv").stdout.splitlines()) == 2


def test_accents_are_ignored_in_english(database):
    assert database.define("Café") == database.define("cafe")


def test_the_lists_own_definition_is_first(cli, database, farm):
    own = (None, "the loud one by the pond", "farm", "goose")
    assert database.define("goose").senses[0] == database.define("geese").senses[0] == own
    assert database.define("goose").senses[1].source == "WordNet 3.0"
    assert database.define("goose", word_list="english-50").senses[0].source == "WordNet 3.0"
    assert cli("define", "zorse").stdout == "zorse (in farm)\n  1. a striped hybrid\n"


def test_an_unknown_word_is_said_to_be_so(cli):
    misspelt = cli("define", "gooose", code=1)
    assert misspelt.stdout == ""
    assert misspelt.stderr == 'No meaning is known for "gooose". Did you mean goose?\n'
    assert "though it is in english-50" in cli("define", "earbud", code=1).stderr
    assert cli.json("define", "qqq", code=1)["senses"] == []


@pytest.mark.parametrize("text", ["", "ice cream", "b4", "a" * 10_000, "\udcff"], ids=len)
def test_what_is_no_word_is_refused(database, text):
    with pytest.raises(InputError) as refusal:
        database.define(text)
    assert refusal.value.field == "word"


def test_a_short_definition_is_one_polite_line(database, farm):
    word_list = database._workspace.catalog.open("farm")
    assert short_definition(word_list, "goose") == "the loud one by the pond"
    assert short_definition(word_list, "kites").startswith("kite: plaything")
    assert short_definition(word_list, "qqq") is None
    assert short_definition(word_list, "ass") is None
    assert "sex" in database.define("seduce").senses[0].definition
    assert "sex" not in short_definition(word_list, "seduce")


@pytest.mark.slow
def test_solve_imports_no_meanings():
    script = """import sys
from doublets_db.cli.main import main
try:
    main(["solve", "cat", "cot"])
finally:
    print(*sys.modules)"""
    loaded = run_process(command=[sys.executable, "-c", script]).stdout.split()
    assert "doublets_db.words.builtin" in loaded
    meanings = ("wordnet", "defining")
    assert [name for name in loaded if name.endswith(meanings)] == []
