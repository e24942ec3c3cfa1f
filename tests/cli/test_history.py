import csv
import io
import json
import shlex
import signal
import sys
from datetime import date, datetime
from pathlib import Path

import pytest

from doublets_db import DoubletsError
from tests.support import start_process, strings


@pytest.fixture(autouse=True)
def three_runs(cli):
    cli.ingest("cat cot cog dot dog pig")
    cli("solve", "cat", "dog")
    cli("solve", "cat", "pig", "--strategy", "queue", code=1)
    cli("solve", "cot", "dog", "--avoid", "cog", "--all", "--limit", 5, "--moves", "anagram,change")


@pytest.mark.parametrize(
    ("filters", "ids"),
    [
        ("", [3, 2, 1]),
        ("--limit 2", [3, 2]),
        ("--word COG", [1]),
        ("--word pig", [2]),
        ("--word co", []),
        ("--list other", []),
        ("--strategy queue", [2]),
        ("--outcome solved --list mine", [3, 1]),
        ("--since 2000-01-01 --until 2999-01-01T10:00", [3, 2, 1]),
        ("--until 2000-01-01", []),
    ],
)
def test_filters(cli, filters, ids):
    assert [run["id"] for run in cli.json("runs", *filters.split())] == ids


def test_until_includes_its_own_day(cli):
    day = datetime.fromisoformat(cli.json("runs")[0]["started_at"]).astimezone().date()
    assert cli.json("runs", "--since", day, "--until", day)[0]["id"] == 3
    assert "not a date" in cli.error("runs", "--since", "03/04/2026")


def test_a_run_can_be_repeated(cli):
    first = cli.json("runs", "show", 3)
    cli(*shlex.split(first["command"])[1:])
    again = cli.json("runs", "show", 4)
    assert (again["options"], again["chain"]) == (first["options"], "cot dot dog")
    assert "no run 99" in cli.error("runs", "show", 99)


def test_history_is_deleted_only_on_purpose(cli):
    assert "Say which" in cli.error("runs", "delete", "--yes")
    assert "Nothing was changed" in cli.error("runs", "delete", "--all", input="")
    assert "no meaning" in cli.error("runs", "--word", "pig", "delete", "--all", "--yes")
    assert "Deleted 1 run." in cli("runs", "delete", 3, input="y\n").stdout
    assert cli.json("runs", "delete", "--outcome", "no_chain", "--yes") == {"deleted": 1}
    cli("solve", "cat", "cot")
    assert [run["id"] for run in cli.json("runs")] == [4, 1]


@pytest.mark.parametrize("option", ["--word", "--list", "--strategy", "--since"])
def test_an_empty_filter_is_refused(cli, option):
    assert "is empty" in cli.error("runs", "delete", option, "", "--yes")
    assert len(cli.json("runs")) == 3


def test_python_filters_as_the_command_does(database):
    assert [run["id"] for run in database.runs(word="COG")] == [1]
    assert database.runs(until="2000-01-01") == []
    assert len(database.runs(since=date(2000, 1, 1), until="2999-01-01")) == 3
    with pytest.raises(DoubletsError, match="not a date"):
        database.runs(since="yesterday")


def test_the_views(cli):
    assert cli.sql("SELECT position, word FROM run_words WHERE run_id > 1") == [
        (0, "cot"), (1, "dot"), (2, "dog"),
    ]  # fmt: skip
    cli("solve", "cat", "cot")
    cli("solve", "cat", "pig", code=1)
    cli.ingest("cat cot", "--replace")
    cli("solve", "cat", "cot")
    rows = [(row["runs"], row["solved"], row["mean_steps"]) for row in cli.json("stats")]
    assert sorted(rows, key=str) == [(1, 0, None), (1, 1, 1.0), (1, 1, 2.0), (3, 2, 2.0)]
    assert "--avoid cog" in cli("stats").stdout


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM runs",
        "WITH x AS (SELECT 1) DELETE FROM runs RETURNING id",
        "SELECT 1; DROP TABLE runs",
        "CREATE TEMP TABLE t (a)",
        "PRAGMA query_only = OFF",
        "PRAGMA user_version = 7",
        "PRAGMA journal_mode = DELETE",
        "ATTACH 'other.db' AS other",
        "VACUUM INTO 'other.db'",
        "VACUUM",
        "SELECT load_extension('x')",
        "",
    ],
)
def test_sql_only_reads(cli, db_path, query):
    before = db_path.read_bytes()
    cli.error("sql", query)
    assert db_path.read_bytes() == before
    assert not Path("other.db").exists()


def test_a_mistake_names_the_views(cli):
    message = cli.error("sql", input="SELECT * FROM history")
    assert "no such table: history" in message
    assert "run_history" in message


def test_odd_values_survive(cli):
    assert cli.json("sql", "SELECT ':a' AS v, x'00ff' AS v, 1e999 AS v, NULL AS n") == [
        {"v": ":a", "v_": "00ff", "v__": "inf", "n": None}
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_sql_streams_and_stops_at_ctrl_c():
    endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n"
    with start_process("sql", f"{endless} WHERE i < 9000") as process:
        assert process.stdout.readline().strip() == "i"
        while process.stdout.readline().strip() != "5000":
            pass
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert process.returncode == 130


def test_text_stays_text(cli):
    query = "SELECT '=1+1' AS \"@a\", ' -x' AS b, -5 AS c, char(27, 91, 155, 8238, 13) AS d"
    outputs = {form: cli("sql", query, "--format", form).stdout for form in ("text", "csv", "json")}
    assert not set("\x1b\x9b\u202e\r") & set("".join(outputs.values()))
    header, row = csv.reader(io.StringIO(outputs["csv"]))
    assert (header[0], row[:3]) == ("'@a", ["'=1+1", "' -x", "-5"])
    assert json.loads(outputs["json"])[0]["d"] == "\x1b[\x9b\u202e\r"


def test_compare_is_one_repeatable_experiment(cli):
    cli.ingest(strings("abc", 4), name="cube")
    arguments = "compare", "--random", 12, "--length", 4, "--seed", 5
    rows = {row["strategy"]: row for row in cli.json(*arguments, "--plot", "cube.svg")}
    assert {(row["runs"], row["solved"]) for row in rows.values()} == {(12, 12)}
    steps = {name: row["mean_steps"] for name, row in rows.items()}
    assert steps["shortest"] == steps["queue"] == steps["priority"] < steps["stack"]
    assert len(cli.json("runs", "--experiment", 1, "--limit", 0)) == 48
    assert {row["strategy"]: row["mean_steps"] for row in cli.json(*arguments)} == steps
    assert all(name in Path("cube.svg").read_text() for name in rows)


def test_compare_on_a_pair_or_a_file(cli):
    assert [row["strategy"] for row in cli.json("compare", "cat", "dog", "--revisit")] == [
        "queue", "stack", "priority",
    ]  # fmt: skip
    rows = cli.json("compare", "--batch", "-", input="cat dog\ncat zzz\ncat pig\n", code=2)
    assert {(row["runs"], row["solved"]) for row in rows} == {(2, 1)}
    assert "Give one of these" in cli.error("compare", "cat", "dog", "--random", 3)
    assert "without --random" in cli.error("compare", "cat", "dog", "--seed", 3)
    assert "No two words" in cli.error("compare", "--random", 3, "--length", 9)


def test_random_pairs_repeat_only_when_all_have_been_drawn(cli):
    cli.ingest("cat cot dot dog emu", name="pets")
    cli("compare", "--random", 24, "--length", 3, "--seed", 1, "--strategy", "shortest")
    pairs = cli.sql("SELECT start_word, end_word FROM run_history ORDER BY id")[-24:]
    assert (len(pairs), len(set(pairs[:12])), len(set(pairs[12:]))) == (24, 12, 12)
