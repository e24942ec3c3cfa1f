"""Running the Alembic migrations."""

import sqlite3
from importlib import import_module

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, MetaData

from doublets_db.errors import DatabaseError
from doublets_db.store.schema import metadata


def whole_schema() -> MetaData:
    """Return every table. Declaring one takes a millisecond, so a command has only its own."""
    for module in ("boggle_games", "collections", "doublet_games", "runs", "word_lists"):
        import_module(f"doublets_db.store.{module}")
    return metadata


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "doublets_db_migrations:")
    return config


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrate within the caller's transaction, so that a kill leaves the old schema or the new."""
    if sqlite3.sqlite_version_info < (3, 35):  # The first that can drop a column.
        raise DatabaseError(
            f"doublets-db needs SQLite 3.35, and this Python has {sqlite3.sqlite_version}."
            " Install it again with a newer build of Python."
        )
    command.upgrade(alembic_config(connection), revision)
    if broken := connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise DatabaseError(f"The upgrade was undone, because rows of {broken[0]} have no owner.")
