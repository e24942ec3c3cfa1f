import shlex
from datetime import date, datetime

import pytest

from doublets_db import DoubletsError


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
        ("--since 0001-01-01 --until 9999-12-31", [3, 2, 1]),
        ("--since 9999-12-31", []),
        ("--until 0001-01-01", []),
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
