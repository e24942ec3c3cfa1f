"""What the tables share."""

from typing import Any

from sqlalchemy import Column, Integer, MetaData, Table

metadata = MetaData()


def numbered_table(name: str, *columns: Column[Any]) -> Table:
    """A table whose ids are never reused."""
    key = Column("id", Integer, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_autoincrement=True)
