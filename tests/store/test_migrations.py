import re
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, create_engine

from doublets_db import Database, DatabaseError
from doublets_db.store.schema import REVISIONS
from doublets_db.store.upgrade import alembic_config, upgrade, whole_schema


def engine_for(path):
    return create_engine(URL.create("sqlite", database=str(path)))


def table_definitions(path):
    """Each table's clauses, in any order: this shows what Alembic's comparison overlooks."""
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
    with closing(sqlite3.connect(path)) as connection:
        rows = connection.execute(query)
        return {name: sorted(re.findall(r"[^,()\s][^,()\n]*(?<! )", sql)) for name, sql in rows}


def test_the_migrations_produce_the_declared_schema(database, tmp_path):
    with database._workspace.store.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), whole_schema()) == []
    whole_schema().create_all(engine_for(tmp_path / "declared.db"))
    assert table_definitions(database.path) == table_definitions(tmp_path / "declared.db")


def test_an_old_sqlite_is_named_and_nothing_is_changed(db_path, monkeypatch):
    with engine_for(db_path).begin() as connection:
        upgrade(connection, "0007")
    before = db_path.read_bytes()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    with pytest.raises(DatabaseError, match=r"needs SQLite 3\.35"):
        Database(db_path)
    assert db_path.read_bytes() == before


def test_the_listed_revisions_are_the_real_ones():
    scripts = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    assert tuple(script.revision for script in scripts)[::-1] == REVISIONS


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_database_of_each_revision_opens_whole(revision, db_path):
    with engine_for(db_path).begin() as connection:
        upgrade(connection, revision)
        for statement in (
            "INSERT INTO word_lists (id, name, sha256, word_count, edge_count, fold_accents,"
            " has_rarity, is_current, edition, ingested_at)"
            " VALUES (1, 'old', 'x', 2, 1, 0, 0, 1, NULL, '2026')",
            "INSERT INTO word_lengths VALUES (1, 3, 0, 2)",
            "INSERT INTO words VALUES (1, 0, 'cat', 0, 0, NULL), (1, 1, 'cot', 0, 0, NULL)",
            "INSERT INTO edges VALUES (1, 0, 1)",
            "INSERT INTO runs VALUES (7, '2026', 'old', 'x', 'cot', 'cat', 'queue', '{}',"
            " 'solved', 1, 'cot cat', NULL, 2, 1, 0.1, NULL)",
        ):
            connection.exec_driver_sql(statement)
    with Database(db_path) as database:
        database.solve("cat", "cot")
        assert [(r["id"], r["chain"]) for r in database.runs()] == [(8, "cat cot"), (7, "cot cat")]
