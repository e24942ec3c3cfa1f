from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING, Any

from doublets_db.database.part import Part

if TYPE_CHECKING:
    from doublets_db.services.ingest import Ingested


class Ingesting(Part):
    def ingest(
        self,
        *sources: str | PathLike[str],
        name: str | None = None,
        replace: bool = False,
        **reading: Any,
    ) -> Ingested:
        """Store files as one list, and make it current."""
        from doublets_db.services.ingest import ingest
        from doublets_db.words.reading import ReadOptions

        workspace, options = self._workspace, ReadOptions(**reading)
        return ingest(workspace.store, sources, name, replace, options, workspace.progress)

    def word_file(self, source: str | PathLike[str]) -> str:
        """The name of the list that has a file's words. It is stored if need be, but not chosen."""
        from doublets_db.services.ingest import ingest_quietly

        return ingest_quietly(self._workspace.store, source, self._workspace.progress)
