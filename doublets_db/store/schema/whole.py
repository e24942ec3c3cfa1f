"""The `metadata` with every table in it, which Alembic compares with a database."""

from doublets_db.store.schema import boggle, collections, games, lists, runs
from doublets_db.store.schema.base import metadata

__all__ = ["boggle", "collections", "games", "lists", "metadata", "runs"]
