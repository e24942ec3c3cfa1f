"""One Ctrl-C stops every wait, in real processes."""

import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from doublets_db import Database, Progress
from doublets_db.store.connection import Store, driver
from doublets_db.store.upkeep import sqlite_problems
from doublets_db.store.waiting import connect
from tests.support import start_process, strings

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")

WRITER = "BEGIN IMMEDIATE"
EXCLUSIVE_WRITER = "PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE"
READER_WITH_NO_LOG = "PRAGMA journal_mode = DELETE; BEGIN; SELECT * FROM runs"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lock", "command"),
    [
        (WRITER, "solve cat dog"),
        (WRITER, "solve --batch pairs.txt"),
        (WRITER, "compare --random 20000 --length 3"),
        (WRITER, "db restore backup.db --yes"),
        (EXCLUSIVE_WRITER, "runs"),
        (EXCLUSIVE_WRITER, "db backup another.db"),
        (EXCLUSIVE_WRITER, "db restore backup.db --yes"),
        (READER_WITH_NO_LOG, "db restore backup.db --yes"),
    ],
)
def test_a_wait_for_a_lock_is_announced_and_stopped(cli, db_path, lock, command):
    cli.ingest("cat cot dot dog")
    cli("db", "backup", "backup.db")
    cli("solve", "cat", "dog")
    Path("pairs.txt").write_text("cat dog\n")
    before = sorted(Path().iterdir())
    with closing(sqlite3.connect(db_path, isolation_level=None)) as other:
        other.executescript(lock)
        process = start_process(*command.split())
        try:
            assert "Waiting" in process.stderr.readline()
            process.send_signal(signal.SIGINT)
            assert "Traceback" not in process.communicate(timeout=20)[1]
        finally:
            process.kill()
    assert (process.returncode, len(cli.json("runs"))) == (130, 1)
    assert sorted(Path().iterdir()) == before


def test_a_long_statement_of_our_own_is_stopped(db_path):
    slow = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2e8)
              SELECT count(*) FROM n"""
    finished = []
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with closing(Store(db_path)) as store, store.reading() as connection:
            driver(connection).create_function("finish", 1, finished.append)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            with pytest.raises(KeyboardInterrupt) as stop, store.explaining_faults():
                connection.exec_driver_sql(f"SELECT finish(({slow}))")
    finally:
        signal.signal(signal.SIGVTALRM, usual)
    assert (finished, "interrupted" in str(stop.value.__context__)) == ([], True)


# The command, with TERM sent to itself once it has worked for a second.
TERMINATING = """
import signal
from doublets_db.__main__ import run
signal.signal(signal.SIGVTALRM, lambda *_: signal.raise_signal(signal.SIGTERM))
signal.setitimer(signal.ITIMER_VIRTUAL, 1)
run()
"""


@pytest.mark.slow
def test_term_during_a_long_statement_has_its_own_exit_code(database):
    query = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n"
    command = [sys.executable, "-c", TERMINATING, "sql", query, "--db", database.path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.strip()) == (128 + signal.SIGTERM, "Interrupted.")


def test_the_integrity_check_is_stopped_where_sqlite_never_calls_back(db_path):
    # As in a walk of a large file's pages, much time passes in few instructions.
    table = """CREATE TABLE slow (n CHECK (length(hex(zeroblob(1e6 + n))) AND reach(n) IS NULL));
               PRAGMA ignore_check_constraints = ON;
               WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r WHERE n < 2000)
               INSERT INTO slow SELECT n FROM r;
               PRAGMA ignore_check_constraints = OFF"""
    reached = []
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        with closing(connect(db_path)) as connection:
            connection.create_function("reach", 1, reached.append)
            connection.executescript(table)
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
            with pytest.raises(KeyboardInterrupt):
                sqlite_problems(connection)
    finally:
        signal.signal(signal.SIGVTALRM, usual)
    assert 0 < len(reached) < 2000


@pytest.mark.parametrize(("task", "nth"), [("Copying", 1), ("Restoring", 1), ("Copying", 2)])
def test_a_restore_that_is_stopped_changes_nothing(cli, db_path, task, nth):
    class Stopping(Progress):
        left = nth

        def update(self, doing, done, total):
            self.left -= doing == task
            if not self.left:
                raise KeyboardInterrupt

    cli.ingest(strings("abc", 3))
    cli("db", "backup", "backup.db")
    cli("solve", "aaa", "ccc")
    before = sorted(Path().iterdir())
    with Database(db_path, Stopping()) as database, pytest.raises(KeyboardInterrupt):
        database.db.restore("backup.db")
    assert (len(cli.json("runs")), sorted(Path().iterdir())) == (1, before)
