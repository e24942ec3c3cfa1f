import os
import stat
import sys
from pathlib import Path

import pytest

from doublets_db import Database, database_path, restore_database

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder by XDG")


@pytest.fixture(autouse=True)
def default_database(db_path, monkeypatch):
    monkeypatch.delenv("DOUBLETS_DB")
    usual = os.umask(0o022)
    yield
    os.umask(usual)


def modes(*files):
    return [stat.S_IMODE(Path(file).stat().st_mode) for file in files]


def test_a_new_default_database_and_every_copy_of_it_are_private():
    path = database_path()
    with Database() as database:
        database.runs()
        assert modes(path, f"{path}-wal", f"{path}-shm") == [0o600] * 3
        database.db.backup("copy.db")
        assert modes("copy.db", database.db.restore("copy.db").kept, path) == [0o600] * 3
    path.write_text("ruined")
    assert modes(restore_database("copy.db").kept, path) == [0o600] * 2
    path.unlink()
    assert modes(restore_database("copy.db").path) == [0o600]


def test_a_named_database_can_be_shared():
    with Database("shared.db") as database:
        database.db.backup("copy.db")
    assert modes("shared.db", "copy.db") == [0o644] * 2
