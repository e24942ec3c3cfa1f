import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from doublets_db import limits
from tests.support import run_process

DICTIONARIES = Path("/usr/share/dict")


def test_ingest_once_then_solve_without_the_file(cli, db_path):
    Path("pets.txt.gz").write_bytes(gzip.compress(b"cat\ncot\ndot\ndog\n"))
    first = cli.json("ingest", "pets.txt.gz")
    assert [first[key] for key in ("name", "words", "edges", "status")] == [
        "pets",
        4,
        3,
        "ingested",
    ]
    Path("pets.txt.gz").unlink()
    assert run_process("solve", "cat", "dog").returncode == 0
    with closing(sqlite3.connect(db_path)) as connection:
        rows = connection.execute("SELECT word_list, chain FROM run_history").fetchall()
    assert rows == [("pets", "cat cot dot dog")]


def test_the_same_content_is_a_no_op_and_other_content_needs_consent(cli):
    cli.ingest("cat cot")
    cli("solve", "cat", "cot")
    assert cli.ingest("COT CAT")["status"] == "unchanged"
    refusal = cli.error("ingest", "-", "--name", "mine", input="cat\ncut\n")
    assert "--replace" in refusal
    assert "--name" in refusal
    assert cli.sql("SELECT id FROM word_lists") == [(1,)]
    assert cli.ingest("cat cut cot", "--replace")["status"] == "replaced"
    assert cli.sql("SELECT count(*) FROM words") == [(3,)]
    cli("lists", "remove", "mine")
    assert cli.sql("SELECT count(*) FROM words UNION ALL SELECT count(*) FROM runs") == [(0,), (1,)]


def test_the_current_list(cli):
    def current():
        return [row["name"] for row in cli.json("lists") if row["current"]]

    cli.ingest("cat cot", name="one")
    cli.ingest("cat cut", name="two")
    cli("neighbors", "the", "--list", "english-10")
    assert current() == ["two"]
    cli("lists", "use", "one")
    assert cli.json("neighbors", "cat") == ["cot"]
    cli.ingest("cat cut", name="two")
    assert current() == ["two"]
    cli("lists", "remove", "two")
    assert cli.json("solve", "cat", "cot")["word_list"] == "english-50"


@pytest.mark.parametrize("form", ["csv", "json"])
def test_an_export_can_be_ingested_as_the_same_list(cli, form):
    first = cli.ingest(["the,900", "cat,30", "cot,2"])
    assert cli("lists", "export", "mine").stdout == "cat\ncot\nthe\n"
    exported = cli("lists", "export", "mine", "--format", form).stdout
    assert cli.ingest([exported], name="copy")["sha256"] == first["sha256"]


def test_the_summary_accounts_for_everything(cli):
    text = "word;count\nbär;5\nbar;4\nbad;3\nbed;2\nTom;9\nthat's;1\nbar;4\n"
    Path("de.csv").write_bytes(text.encode())
    assert cli("ingest", "de.csv").stdout.splitlines() == [
        "de: ingested, with 4 words and 3 edges. It is the current list.",
        "  Read de.csv: utf-8, semicolon-separated, words in column 1 (word),"
        " counts in column 2 (count).",
        "    Accented words read as: bär. If that is wrong, name the --encoding.",
        '  Skipped 1 entry taken for a title or a header: "word count"',
        '  Skipped 1 entry with an apostrophe: "that\'s"',
        '  Skipped 1 entry capitalised, so taken for a name: "Tom"',
        "  Merged 1 repeat.",
    ]
    assert "--names keep" in cli.error("solve", "tom", "bar")
    assert "Line 7 of de.csv" in cli.error("neighbors", "That's")


def test_typed_words_are_cleaned_as_the_lists_were(cli):
    cli.ingest("mère père", "--fold-accents")
    assert cli.json("solve", " MÈRE", "pe\u0300re")["chain"] == ["mere", "pere"]
    cli.ingest("mère père", name="accented")
    assert "--fold-accents" in cli.error("solve", "mere", "père")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ingest", "absent.txt"], "absent.txt does not exist"),
        (["ingest", "."], "folder"),
        (["ingest", "ok.txt", "absent.txt"], "absent.txt does not exist"),
        (["ingest", "ok.txt", "--name", "english-35"], "built-in"),
        (["ingest", "ok.txt", "--name", "a\x1b[2Jb"], "a\\x1b[2Jb"),
        (["ingest", "ok.txt", "--column", "3"], "column 1"),
        (["lists", "use", "absent"], "english-50"),
        (["lists", "remove", "absent"], "no list"),
        (["lists", "export", "absent"], "no list"),
    ],
)
def test_bad_input_stores_nothing(cli, arguments, cause):
    Path("ok.txt").write_text("cat\n")
    assert cause in cli.error(*arguments)
    assert cli.json("lists") == []


def test_edges_are_counted_before_they_are_made(cli):
    letters = [c for c in map(chr, range(0x4E00, 0x4E00 + 10_001)) if c.isalpha()]
    assert len(letters) * (len(letters) - 1) // 2 > limits.MAX_EDGES
    Path("letters.txt").write_bytes("\n".join(letters).encode())
    result = run_process("ingest", "letters.txt")
    assert (result.returncode, "50,000,000 edges" in result.stderr) == (2, True)
    assert cli.json("lists") == []


@pytest.mark.parametrize(
    ("name", "options", "start", "end"),
    [
        ("american-english", [], "head", "tail"),
        ("french", [], "mère", "père"),
        ("ngerman", ["--names", "keep"], "Haus", "Maus"),
    ],
)
def test_debians_dictionaries(cli, name, options, start, end):
    if not (DICTIONARIES / name).exists():
        pytest.skip(f"needs {DICTIONARIES / name}")
    assert cli.json("ingest", DICTIONARIES / name, *options)["words"] > 60_000
    assert cli.json("solve", start, end)["chain"][-1] == end.lower()
