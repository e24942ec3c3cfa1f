from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from doublets_db.api.subject import Subject

if TYPE_CHECKING:
    from doublets_db.api.given_words import GivenWords
    from doublets_db.api.lists.ingest import Ingested
    from doublets_db.words.sources import Readable


class Ingesting(Subject):
    def ingest(
        self,
        *sources: Readable,
        name: str | None = None,
        replace: bool = False,
        from_list: str | None = None,
        without: GivenWords = (),
        names: Literal["keep", "skip"] | None = None,
        language: str | None = None,
        fold_accents: bool = False,
        max_letters: int | None = None,
        top: int | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
        count_column: str | int | None = None,
        rank_column: str | int | None = None,
        sheet: str | None = None,
    ) -> Ingested:
        """Store the words of `from_list` and the sources as one list, and make it current.

        A source is a path, "-" for standard input, or a `FileContent`. A column is its name, or
        its number from 1. `language` is a key of `LANGUAGES`. A Hunspell `.dic` needs its `.aff`,
        beside it or as another source.
        """
        from doublets_db.api.given_words import given_words
        from doublets_db.api.lists.ingest import Request, ingest
        from doublets_db.words.entries import Choices

        words, counts, ranks = (
            None if choice is None else str(choice)
            for choice in (column, count_column, rank_column)
        )
        request = Request(
            sources=sources,
            name=name,
            replace=replace,
            from_list=from_list,
            without=given_words(without),
            names=names,
            language=language,
            fold_accents=fold_accents,
            max_letters=max_letters,
            top=top,
            encoding=encoding,
            choices=Choices(words, counts, ranks, sheet),
        )
        return ingest(self._workspace.store, request, self._workspace.progress)

    def word_file(self, source: Readable) -> str:
        """The name of the list that has a file's words. It is stored if need be, but not chosen."""
        from doublets_db.api.lists.ingest import ingest_quietly

        return ingest_quietly(self._workspace.store, source, self._workspace.progress)
