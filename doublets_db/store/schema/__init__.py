"""The tables as they are at the latest migration. The views are defined by the migrations."""

from doublets_db.store.schema import boggle, collections, games, lists, runs
from doublets_db.store.schema.base import metadata

__all__ = [
    "APPLICATION_ID",
    "REVISIONS",
    "boggle",
    "collections",
    "games",
    "lists",
    "metadata",
    "runs",
]

APPLICATION_ID = 0x44424C54  # "DBLT"
# Listed here so that opening an up-to-date database need not import Alembic.
REVISIONS = ("0001", "0002", "0003", "0004", "0005", "0006", "0007")
