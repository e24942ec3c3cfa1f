"""What the tables share. Each is declared beside its queries, as the latest migration leaves it.

The views are defined by the migrations alone.
"""

from collections.abc import Iterator
from typing import Any, get_args

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, MetaData, Table, Text

APPLICATION_ID = 0x44424C54  # "DBLT"
# Listed here so that opening an up-to-date database need not import Alembic.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007", "0008", "0009", "0010", "0011")

_TYPES = {bool: Boolean, float: Float, int: Integer}  # Any other field is text.

metadata = MetaData()


def numbered_table(name: str, *columns: Any) -> Table:
    """Declare a table with an `id` that is never reused."""
    key = Column("id", Integer, primary_key=True)
    return Table(name, metadata, key, *columns, sqlite_autoincrement=True)


def owned_table(name: str, owner: Table, owner_column: str, *columns: Any) -> Table:
    """Declare a table whose rows are stored in key order, and are deleted with their owner."""
    key = Column(
        owner_column, Integer, ForeignKey(owner.c.id, ondelete="CASCADE"), primary_key=True
    )
    return Table(name, metadata, key, *columns, sqlite_with_rowid=False)


def columns_of(row: type, **server_defaults: str) -> Iterator[Column[Any]]:
    """Yield a column for each of a class's fields but `id`. It allows NULL if the field does."""
    for name, annotation in row.__annotations__.items():
        kind, *or_none = get_args(annotation) or [annotation]
        if name != "id":
            default = server_defaults.get(name)
            yield Column(
                name, _TYPES.get(kind, Text), nullable=bool(or_none), server_default=default
            )
