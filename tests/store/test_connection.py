"""Nothing harms the database: real processes, real files and real signals."""

import json
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from doublets_db import Database
from tests.support import run_process, start_process, strings

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits"),
]

# The command, with a signal sent to itself as it comes to its Nth SQL statement or commit.
SIGNALLING = """
import os, sqlite3, sys
from doublets_db.__main__ import run
left, signal_number = int(sys.argv.pop(1)), int(sys.argv.pop(1))
def counting(method):
    def counted(*arguments):
        global left
        left -= 1
        if left == 0:
            os.kill(os.getpid(), signal_number)
        return method(*arguments)
    return counted
class Cursor(sqlite3.Cursor):
    execute = counting(sqlite3.Cursor.execute)
class Connection(sqlite3.Connection):
    execute, commit = counting(sqlite3.Connection.execute), counting(sqlite3.Connection.commit)
    def cursor(self):
        return super().cursor(Cursor)
connect, total = sqlite3.connect, left
sqlite3.connect = lambda *a, **k: connect(*a, factory=Connection, **k)
try:
    run()
finally:
    print(total - left)
"""


def signalled(at, signal_number, *arguments):
    command = [sys.executable, "-c", SIGNALLING]
    return run_process(at, int(signal_number), *arguments, command=command)


def state(path):
    with Database(path) as database:
        assert database.db.check() == []
        return [(info.name, info.word_count) for info in database.lists()], len(database.runs())


def file_size_limit(size):
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


@pytest.fixture
def old_list(cli):
    cli.ingest("cat cot dot dog")
    cli("solve", "cat", "dog")
    Path("new.txt").write_text("\n".join(strings("abcde", 4)))
    return [("mine", 4)], 1


@pytest.mark.parametrize("signal_number", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_a_signal_during_a_replace_leaves_the_old_or_the_new(old_list, db_path, signal_number):
    arguments = "ingest", "new.txt", "--name", "mine", "--replace", "--db"
    shutil.copy(db_path, "whole.db")
    statements = int(signalled(0, signal_number, *arguments, "whole.db").stdout.split()[-1])
    for at in [*range(statements - 24, statements, 4), statements - 1, statements]:
        shutil.copy(db_path, f"{at}.db")
        result = signalled(at, signal_number, *arguments, f"{at}.db")
        assert result.returncode in (-signal.SIGKILL, 130)
        assert "Traceback" not in result.stderr
        assert state(f"{at}.db") in (old_list, ([("mine", 625)], 1))


@pytest.mark.parametrize("signal_number", [signal.SIGKILL, signal.SIGINT], ids=["kill", "ctrl-c"])
def test_a_signal_during_the_migrations_leaves_no_schema_or_all(signal_number):
    statements = int(signalled(0, signal_number, "lists", "--db", "whole.db").stdout.split()[-1])
    count = "SELECT count(*) FROM sqlite_master"
    seen = set()
    for at in [*range(10, statements, statements // 6), statements]:
        assert signalled(at, signal_number, "lists", "--db", f"{at}.db").returncode != 0
        with closing(sqlite3.connect(f"{at}.db")) as connection:
            seen.add(connection.execute(count).fetchone())
        assert state(f"{at}.db") == ([], 0)
    with closing(sqlite3.connect("whole.db")) as connection:
        assert seen == {(0,), connection.execute(count).fetchone()}


def test_a_full_disk_leaves_the_old_list(old_list, db_path):
    Path("big.txt").write_text("\n".join(strings("abcdef", 6)))
    arguments = "ingest", "big.txt", "--name", "mine", "--replace"
    result = run_process(*arguments, preexec_fn=file_size_limit(300_000))
    assert (result.returncode, "disk" in result.stderr) == (2, True)
    assert state(db_path) == old_list


@pytest.mark.parametrize("form", ["text", "json"])
def test_on_a_full_disk_the_answer_still_prints(old_list, db_path, form):
    result = run_process("solve", "cat", "dog", "--format", form, preexec_fn=file_size_limit(100))
    assert (result.returncode, "dot" in result.stdout) == (2, True)
    assert "not recorded" in result.stderr
    assert state(db_path) == old_list


def test_twelve_processes_on_a_new_database(db_path):
    processes = [start_process("solve", "cat", "dog", "--format", "json") for _ in range(12)]
    outputs = [process.communicate() for process in processes]
    assert [process.returncode for process in processes] == [0] * 12, outputs
    assert sorted(json.loads(out)["run_id"] for out, _ in outputs) == list(range(1, 13))
    assert state(db_path)[1] == 12


@pytest.mark.parametrize("name", ["mine", "english-35"])
def test_solve_answers_while_another_writes_and_then_waits(old_list, db_path, name):
    with closing(sqlite3.connect(db_path, isolation_level=None)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        text = start_process("solve", "cat", "dog", "--list", name)
        as_json = start_process("solve", "cat", "dog", "--list", name, "--format", "json")
        assert text.stdout.readline().startswith("cat → cot")
        assert "Waiting" in text.stderr.readline()
        assert "Waiting" in as_json.stderr.readline()
    text.communicate()
    assert json.loads(as_json.communicate()[0])["run_id"] in (2, 3)
    assert (text.returncode, state(db_path)[1]) == (0, 3)


def test_odd_characters_in_the_path(cli, tmp_path):
    path = tmp_path / "what? 100% #1 é.db"
    assert cli.json("sql", "SELECT 1 AS one", "--db", path) == [{"one": 1}]
    assert cli("--db", path, "db", "path").stdout == f"{path}\n"
    assert list(tmp_path.iterdir()) == [path]
