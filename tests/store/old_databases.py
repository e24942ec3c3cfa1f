"""Databases as earlier releases wrote them."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, create_engine

from doublets_db.store.upgrade import upgrade


def write_empty(path, revision):
    engine = create_engine(URL.create("sqlite", database=str(path)))
    with engine.begin() as connection:
        upgrade(connection, revision)
    engine.dispose()


def write_as_released(path, revision):
    write_empty(path, revision)
    rows = Path(__file__).with_name(f"revision_{revision}.sql")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(rows.read_text("utf-8"))


def everything(path, columns=None):
    """The columns of each table and view, and the rows of those columns."""
    names = """SELECT m.name, group_concat('"' || c.name || '"')
               FROM sqlite_master AS m, pragma_table_info(m.name) AS c
               WHERE m.name NOT IN ('alembic_version', 'sqlite_sequence') GROUP BY m.name"""
    with closing(sqlite3.connect(path)) as connection:
        columns = columns or dict(connection.execute(names))
        select = (f"SELECT {listed} FROM {name}" for name, listed in columns.items())
        return columns, [sorted(connection.execute(query), key=str) for query in select]
