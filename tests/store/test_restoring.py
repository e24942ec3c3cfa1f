import random
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path, PureWindowsPath
from urllib.parse import urlsplit

import pytest

from doublets_db import Database, DoubletsError
from doublets_db.store.identity import connect_read_only, file_uri
from tests.store.old_databases import write_empty
from tests.support import run_process, start_process


@pytest.fixture
def backup(cli):
    """Of a database that has since had its list replaced and another run."""
    cli.ingest("cat cot dot dog")
    cli("solve", "cat", "dog")
    cli("db", "backup", "backup.db")
    cli.ingest("cat cot cog dog", "--replace")
    cli("solve", "cat", "dog")
    return Path("backup.db")


def chains(cli, *options):
    return [run["chain"] for run in cli.json("runs", *options)]


def test_it_asks_first_and_keeps_what_it_replaces(cli, backup):
    before = backup.read_bytes()
    for answer in ("n\n", ""):
        assert "1 list and 1 run?" in cli.error("db", "restore", backup, input=answer)
        assert len(chains(cli)) == 2
    cli("db", "restore", backup, input="y\n")
    (kept,) = Path().glob("test-before-restore-*")
    assert (chains(cli), len(chains(cli, "--db", kept))) == (["cat cot dot dog"], 2)
    assert cli.json("db", "restore", kept, "--yes")["kept"] not in (None, str(kept.absolute()))
    assert (len(chains(cli)), backup.read_bytes()) == (2, before)


def test_a_program_that_has_it_open_sees_the_restored_one(cli, backup, database):
    assert "cog" in database.solve("cat", "dog").chain
    cli("db", "restore", backup, "--yes")
    run = database.solve("cat", "dog")
    assert ("dot" in run.chain, run.run_id, database.db.check()) == (True, 4, [])


def cut_short(path):
    path.write_bytes(path.read_bytes()[:9000])


def overwrite_a_page(path):
    with path.open("r+b") as file:
        file.seek(4096 * 8)
        file.write(b"\xff" * 4096)


def lose_an_edge(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("DELETE FROM edges WHERE a = 0")


def garble_the_schema(path):
    path.write_bytes(path.read_bytes().replace(b"CREATE TABLE runs", b"CREATE T\xffBLE runs"))


def make_foreign(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE notes (body)")


@pytest.mark.parametrize(
    "spoil",
    [
        cut_short,
        overwrite_a_page,
        lose_an_edge,
        garble_the_schema,
        make_foreign,
        Path.unlink,
        lambda path: path.write_text(""),
        lambda path: path.write_text("my diary\n" * 999),
    ],
)
def test_a_bad_backup_changes_nothing(cli, backup, db_path, spoil):
    spoil(backup)
    before = db_path.read_bytes(), sorted(Path().iterdir())
    assert "backup.db" in cli.error("db", "restore", backup, "--yes")
    assert (db_path.read_bytes(), sorted(Path().iterdir())) == before


@pytest.mark.parametrize("spoil", [cut_short, overwrite_a_page, garble_the_schema, Path.unlink])
def test_a_damaged_or_lost_database_is_restored(cli, backup, db_path, spoil):
    spoil(db_path)
    kept = cli.json("db", "restore", backup, "--yes")["kept"]
    assert (chains(cli), cli.json("db", "check")["ok"]) == (["cat cot dot dog"], True)
    assert kept is None if spoil is Path.unlink else Path(kept).stat().st_size


@pytest.mark.slow
def test_onto_a_backup_that_was_copied_into_place(cli, backup, db_path):
    cli("db", "backup", "later.db")
    shutil.copy("later.db", db_path)
    assert run_process("db", "restore", backup, "--yes").returncode == 0  # It once hung.
    (kept,) = Path().glob("test-before-restore-*")
    assert (len(chains(cli)), len(chains(cli, "--db", kept))) == (1, 2)


@pytest.mark.slow
@pytest.mark.parametrize(
    "ruin", [lambda old: b"", lambda old: old[:60], lambda old: b"\xff" * 100 + old[100:]]
)
def test_onto_an_empty_file_or_a_ruined_header(cli, backup, db_path, ruin):
    db_path.write_bytes(ruined := ruin(db_path.read_bytes()))
    if ruined:
        assert "run `doublets-db db restore FILE`" in cli.error("runs")
    assert run_process("db", "restore", backup, "--yes").returncode == 0
    (kept,) = Path().glob("test-before-restore-*")
    assert (chains(cli), kept.read_bytes()) == (["cat cot dot dog"], ruined)


@pytest.mark.slow
def test_onto_a_first_page_with_any_damage(cli, backup, db_path):
    sound, chance = db_path.read_bytes(), random.Random(1)
    for place in [*range(16, 68, 2), 19, *chance.sample(range(100, 4090), 12)]:
        path = Path(f"{place}.db")
        path.write_bytes(sound[:place] + chance.randbytes(2) + sound[place + 2 :])
        assert Path(cli.json("db", "restore", backup, "--yes", "--db", path)["kept"]).exists()
        assert (chains(cli, "--db", path), cli.json("db", "check", "--db", path)["ok"]) == (
            ["cat cot dot dog"],
            True,
        )


@pytest.mark.parametrize("size", [1024, 65536])
def test_a_backup_of_another_page_size(cli, backup, database, size):
    with closing(sqlite3.connect(backup)) as connection:
        connection.executescript(f"PRAGMA page_size = {size}; VACUUM")
    kept = cli.json("db", "restore", backup, "--yes")["kept"]
    assert (len(database.runs()), database.db.check()) == (1, [])
    assert len(chains(cli, "--db", kept)) == 2


@pytest.mark.parametrize("damage", [overwrite_a_page, "DROP VIEW run_history; DROP TABLE runs"])
def test_a_corrupt_old_backup_is_explained_without_sql(cli, backup, damage):
    write_empty("old.db", "0003")
    if callable(damage):
        damage(Path("old.db"))
    else:
        with closing(sqlite3.connect("old.db")) as connection:
            connection.executescript(damage)
    (message,) = cli.error("db", "restore", "old.db", "--yes").splitlines()
    assert message.startswith("Error: old.db is not a sound backup")
    assert (message.endswith("Use another backup."), "[SQL" in message) == (True, False)
    assert len(chains(cli)) == 2


def test_a_backup_is_not_put_beside_a_stray_log(cli, backup):
    Path("copy.db-wal").write_text("SQLite would delete this, or apply it to the copy")
    assert "copy.db-wal already exists" in cli.error("db", "backup", "copy.db")


def test_it_never_replaces_another_programs_file_or_itself(backup, db_path, cli):
    with Database(db_path) as database, pytest.raises(DoubletsError, match="itself"):
        database.db.restore(db_path)
    make_foreign(db_path)
    assert "another program" in cli.error("db", "restore", backup, "--yes")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="sends signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_serve_closes_the_database_when_it_is_ended(cli, db_path, name):
    with start_process("serve", "--port", 0) as process:
        process.stdout.readline()
        cli.ingest("cat cot")
        assert Path(f"{db_path}-wal").exists()
        process.send_signal(getattr(signal, name))
        assert "Traceback" not in process.communicate(timeout=60)[1]
    assert not Path(f"{db_path}-wal").exists()


def test_a_windows_share_is_no_host_in_a_uri():
    address = urlsplit(file_uri(PureWindowsPath(r"\\server\share\my words.db")))
    assert (address.netloc, address.path) == ("", "//server/share/my%20words.db")
    assert file_uri(PureWindowsPath(r"C:\words.db")) == "file:///C:/words.db"


def test_a_query_opens_a_windows_share_by_that_uri(monkeypatch):
    monkeypatch.setattr("doublets_db.store.identity.connect", lambda address: address)
    share = PureWindowsPath(r"\\server\share\words.db")
    assert connect_read_only(share) == "file:////server/share/words.db?mode=ro"
