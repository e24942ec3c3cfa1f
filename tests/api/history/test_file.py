import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import run_process


@pytest.fixture(autouse=True)
def one_run(cli):
    cli.ingest("cat cot dot dog")
    cli("solve", "cat", "dog")


@pytest.mark.slow
def test_a_backup_has_only_what_was_committed(db_path, cli):
    with closing(sqlite3.connect(db_path, isolation_level=None)) as writer:
        writer.executescript("UPDATE runs SET steps = 99; BEGIN IMMEDIATE; DELETE FROM runs")
        assert run_process("db", "backup", "copy.db").returncode == 0
    assert cli.json("db", "check", "--db", "copy.db")["ok"]
    assert cli.json("runs", "--db", "copy.db")[0]["steps"] == 99


def test_a_backup_never_overwrites(cli):
    Path("new.txt").write_bytes(before := b"cat")
    assert "already exists" in cli.error("db", "backup", "new.txt")
    assert "Can't write" in cli.error("db", "backup", "nowhere/copy.db")
    assert Path("new.txt").read_bytes() == before


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        ("DELETE FROM edges WHERE a = 0", "edges"),
        ("UPDATE edges SET b = 2 WHERE a = 0", "do not match the words"),
        ("UPDATE edges SET b = 99 WHERE a = 0", "no such word"),
        ("UPDATE words SET word = 'cut' WHERE word = 'cot'", "not those that were ingested"),
        ("UPDATE words SET component = 3 WHERE number = 3", "components"),
    ],
)
def test_check_finds_damage(db_path, cli, damage, report):
    assert cli.json("db", "check")["ok"]
    with closing(sqlite3.connect(db_path)) as connection, connection:
        connection.execute(damage)
    assert report in cli("db", "check", code=2).stdout


@pytest.mark.slow
def test_check_finds_damaged_pages(db_path):
    with db_path.open("r+b") as file:
        file.seek(4096 * 8)
        file.write(b"\xff" * 4096)
    result = run_process("db", "check")
    assert (result.returncode, "damaged" in result.stderr) == (2, True)
