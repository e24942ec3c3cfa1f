import csv
import io
import json
import signal
import sys
from pathlib import Path

import pytest

from tests.support import start_process


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat cot cog dot dog pig")
    cli("solve", "cat", "dog")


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
@pytest.mark.slow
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
