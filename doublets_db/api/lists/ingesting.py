"""Moved."""

from doublets_db.api.lists.ingest import Ingesting as Ingesting
