import ctypes
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from doublets_db import Database
from doublets_db.store.schema import REVISIONS
from tests.support import run_process

pytestmark = pytest.mark.slow


def make_foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE notes (body)")


def make_foreign_with_a_pending_log(path):
    script = (
        "import os, sqlite3, sys; c = sqlite3.connect(sys.argv[1]);"
        "c.executescript('PRAGMA journal_mode = WAL; CREATE TABLE notes (body)'); os._exit(0)"
    )
    run_process(path, command=[sys.executable, "-c", script])
    assert Path(f"{path}-wal").stat().st_size


def make_newer(path):
    Database(path).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = ?", [REVISIONS[-1] + "0"])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("x"), "not a SQLite database"),
        (lambda path: path.write_text("my diary\n" * 999), "not a SQLite database"),
        (make_foreign, "another program"),
        (make_foreign_with_a_pending_log, "another program"),
        (make_newer, "newer release"),
    ],
)
def test_a_file_that_is_not_ours_is_left_byte_for_byte(make, cause, db_path, tmp_path):
    make(db_path)
    before = db_path.read_bytes(), sorted(tmp_path.iterdir())
    result = run_process("solve", "cat", "dog")
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert (db_path.read_bytes(), sorted(tmp_path.iterdir())) == before


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's capabilities")
def test_a_database_in_a_read_only_folder_is_refused(tmp_path):
    def obey_permissions():
        if os.geteuid() == 0:
            drop_from_bounding_set, override_permissions = 24, 1
            ctypes.CDLL(None).prctl(drop_from_bounding_set, override_permissions, 0, 0, 0)

    path = tmp_path / "locked" / "words.db"
    Database(path).close()
    path.parent.chmod(0o555)
    result = run_process("lists", "--db", path, preexec_fn=obey_permissions)
    path.parent.chmod(0o755)
    assert (result.returncode, "Copy it" in result.stderr) == (2, True)
