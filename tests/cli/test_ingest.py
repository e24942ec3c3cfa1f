import gzip
import io
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from doublets_db import limits
from doublets_db.errors import InputError
from doublets_db.reading.sources import FileContent
from tests.support import run_process

DICTIONARIES = Path("/usr/share/dict")


@pytest.mark.slow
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


@pytest.mark.slow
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
    first = cli.ingest(["the,900,", 'cat,30,"a pet, small"', "cot,2,- a bed"])
    assert cli("lists", "export", "mine").stdout == "cat\ncot\nthe\n"
    exported = cli("lists", "export", "mine", "--format", form).stdout
    assert cli.ingest([exported], name="copy")["sha256"] == first["sha256"]
    assert cli("lists", "export", "copy", "--format", form).stdout == exported
    assert "a pet, small" in exported


def test_the_summary_accounts_for_everything(cli):
    text = "word;count\nbär;5\nbar;4\nbad;3\nbed;2\nTom;9\nthat's;1\nbar;4\n"
    Path("de.csv").write_bytes(text.encode())
    assert cli("ingest", "de.csv").stdout.splitlines() == [
        "de: ingested, with 4 words and 3 edges. It is the current list.",
        "  Read de.csv: utf-8, semicolon-separated, words in column 1 (word),"
        " counts in column 2 (count).",
        "    Accented words read as: bär. If that is wrong, add --encoding.",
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
        (["ingest"], "--from"),
        (["ingest", "--from", "absent"], "english-50"),
        (["ingest", "--from", "english-10", "--column", "2"], "Drop --column"),
        (["ingest", "ok.txt", "--without", "cat"], "No word would be left"),
        (["ingest", "ok.txt", "--rank-column", "1"], "not numbers"),
        (["lists", "use", "absent"], "english-50"),
        (["lists", "remove", "absent"], "no list"),
        (["lists", "export", "absent"], "no list"),
    ],
)
def test_bad_input_stores_nothing(cli, arguments, cause):
    Path("ok.txt").write_text("cat\n")
    assert cause in cli.error(*arguments)
    assert cli.json("lists") == []


@pytest.mark.slow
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
@pytest.mark.slow
def test_debians_dictionaries(cli, name, options, start, end):
    if not (DICTIONARIES / name).exists():
        pytest.skip(f"needs {DICTIONARIES / name}")
    assert cli.json("ingest", DICTIONARIES / name, *options)["words"] > 60_000
    assert cli.json("solve", start, end)["chain"][-1] == end.lower()


def exported(cli, name):
    rows = cli.json("lists", "export", name)
    return {row.pop("word"): tuple(row.values()) for row in rows}


def test_changed_counts_and_definitions_are_stored_only_with_consent(cli):
    assert cli.ingest(["cat,900"])["status"] == "ingested"
    assert "--replace" in cli.error("ingest", "-", "--name", "mine", input="cat,5000")
    assert cli.ingest(["cat,5000"], "--replace")["status"] == "replaced"
    assert cli.ingest(["cat,5000,a pet"])["status"] == "updated"
    assert cli.ingest(["cat"])["status"] == "unchanged"
    assert exported(cli, "mine") == {"cat": (0, 5000, "a pet")}
    assert cli.ingest(["cat,5000,a whip"], "--replace")["status"] == "replaced"
    assert exported(cli, "mine") == {"cat": (0, 5000, "a whip")}
    assert cli.ingest(["cat"], "--replace")["status"] == "replaced"
    assert exported(cli, "mine") == {"cat": (0, None)}


def test_the_sha256_of_a_list_never_changes(cli):
    assert cli.ingest(["cat,900,a pet", "cot,2,a bed"])["sha256"] == (
        "50946f42fcf9d9c91f9d5b732eb9b64cd1329af592ca277dd38c23988f1debcd"
    )


def test_a_list_is_edited_in_place(cli):
    cli.ingest(
        ["père,900,a father", "mère,30,a mother", "cat,1,a pet", "x-ray,5,"], "--fold-accents"
    )
    edit = ("ingest", "-", "--from", "mine", "--without", "CAT,pig")
    assert "--replace" in cli.error(*edit, "--name", "mine", input="fête")
    assert cli(*edit, "--replace", input="fête: a party\nmère: a mum").stdout.splitlines() == [
        "mine: replaced, with 3 words, 1 edge and 3 definitions. It is the current list.",
        "  Started from mine, and added 1 word.",
        "  Read standard input: utf-8, lines of text, words in column 1, definitions in column 2.",
        "  Merged 1 repeat.",
        '  Dropped "cat".',
        '  Not there to drop: "pig".',
    ]
    assert exported(cli, "mine") == {
        "fete": (16, None, "a party"),
        "mere": (8, 30, "a mum"),
        "pere": (0, 900, "a father"),
    }
    assert "Line 4" in cli.error("neighbors", "x-ray")


@pytest.mark.slow
def test_a_built_in_list_is_edited_as_a_copy(cli):
    Path("out.txt").write_text("war, word\n")
    result = cli.json("ingest", "--from", "english-10", "--without", "out.txt")
    assert (result["name"], result["dropped"]) == ("my-english-10", ["war", "word"])
    kept = {w: row for w, row in exported(cli, "english-10").items() if w not in ("war", "word")}
    assert exported(cli, "my-english-10") == kept
    copy = cli.json("ingest", "--from", "english-20")
    assert exported(cli, copy["name"]) == exported(cli, "english-20")


def test_unused_numbers_are_named_with_their_options(cli):
    summary = cli("ingest", "-", input="word,score\ncat,1\ncot,5").stdout
    assert "Not used: column 2 (score)." in summary
    assert "add --count-column score. If lower is, add --rank-column score." in summary


def test_an_upload_is_settled_by_any_remedy_of_its_error(database):
    upload = FileContent("pets.csv", b"english,french\ncat,chat\ndog,chien")
    with pytest.raises(InputError) as caught:
        database.ingest(upload)
    answers = [{remedy.option: remedy.value} for remedy in caught.value.remedies]
    results = [database.ingest(upload, replace=True, **answer) for answer in answers]
    assert [(r.name, r.words) for r in results] == [("pets", 2), ("pets", 2), ("pets", 4)]


def test_only_a_path_names_standard_input(database, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"cat\ncot\n")))
    assert database.ingest(FileContent("-", b"dog")).words == 1
    result = database.ingest(Path("-"))
    assert (result.name, result.words) == ("stdin", 2)
