"""The options of `ingest`, declared once."""

from pathlib import PurePath
from typing import Literal

from doublets_db import limits
from doublets_db.advice import Remedy
from doublets_db.api.given_words import GivenWords
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.reading.columns import NONE, Choices
from doublets_db.reading.hunspell import HunspellFiles, with_affix_files
from doublets_db.reading.sources import Readable, given_name, is_standard_input
from doublets_db.words.languages import require_language


class IngestOptions:
    """What to store, and how to read it.

    sources: Paths, "-" for standard input, or `FileContent`. A Hunspell `.dic` needs its `.aff`,
        beside it or as another source.
    name: The list to write. By default it is named after the first file, or else is `from_list`.
    replace: Overwrite a different list of that name. It never changes which list is written.
    from_list: A list whose words to start from.
    without: Words to drop, typed or in files.
    names: Whether to keep or to skip capitalised words.
    language: A key of `LANGUAGES`. By default, the one that a Hunspell dictionary is named for.
    fold_accents: Strip the accents that the language can spare.
    max_letters: Leave out longer words.
    top: Keep only so many of the commonest words.
    encoding: That of the sources, if it is misdetected.
    column: The column or array of words, by its name or its number from 1, or "all".
    without_column: The same for the files in `without`. With no sources, `column` is theirs too.
    count_column: The column in which high numbers are common, or "none".
    rank_column: The column in which low numbers are common.
    sheet: The sheet of a workbook.
    """

    def __init__(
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
        without_column: str | int | None = None,
        count_column: str | int | None = None,
        rank_column: str | int | None = None,
        sheet: str | None = None,
    ) -> None:
        if not sources and from_list is None:
            remedy = Remedy("from_list", lead="To start from another list instead,")
            raise InputError("Name a file to ingest.", "sources", remedy)
        self.sources = with_affix_files(sources)
        self.name = name
        self.file_stem = _file_stem(sources)
        self.replace, self.from_list, self.without = replace, from_list, without
        self.names, self.fold_accents, self.encoding = names, fold_accents, encoding
        self.language = require_language(language) if language else self._dictionary_language()
        self.max_letters, self.top = max_letters, top
        columns = (None if it is None else str(it) for it in (column, count_column, rank_column))
        self.choices = Choices._make([*columns, sheet])
        self.without_column = without_column if sources else without_column or column
        self._check()

    def _dictionary_language(self) -> str | None:
        named = {it.language for it in self.sources if isinstance(it, HunspellFiles)}
        return named.pop() if len(named) == 1 else None

    def _check(self) -> None:
        check_range("max_letters", self.max_letters, most=limits.MAX_LETTERS, noun="most letters")
        check_range("top", self.top, most=limits.MAX_WORDS, noun="number of words")
        if self.names not in (None, "keep", "skip"):
            remedies = Remedy("names", "keep"), Remedy("names", "skip")
            raise InputError("Capitalised words are either kept or skipped.", "names", *remedies)
        if self.choices.rank_column and self.choices.count_column not in (None, NONE):
            remedies = Remedy.drop("count_column"), Remedy.drop("rank_column")
            cause = "Rarity comes from counts or ranks, not both."
            raise InputError(cause, "rank_column", *remedies)
        # No option is silently ignored.
        idle = {"encoding": self.encoding} | self.choices._asdict()
        if not self.sources:
            idle |= {"names": self.names, "column": None}
            cause = "There is no file to read, so it has no {}."
        elif all(isinstance(source, HunspellFiles) for source in self.sources):
            cause = "A Hunspell dictionary declares its own encoding and layout, so it needs no {}."
        else:
            return
        for option, value in idle.items():
            if value:
                raise InputError(
                    cause.format(option.replace("_", " ")), option, Remedy.drop(option)
                )


def _file_stem(sources: tuple[Readable, ...]) -> str | None:
    """The name of the first file, without its endings. Standard input is no file."""
    files = [source for source in sources if not is_standard_input(source)]
    if not files:
        return None
    path = PurePath(given_name(files[0]))
    return PurePath(path.stem).stem if path.suffix.lower() == ".gz" else path.stem
