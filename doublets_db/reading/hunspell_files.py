"""Finding the Hunspell dictionaries among the files to ingest."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.reading.sources import FileContent, Readable, given_name
from doublets_db.words.languages import find_language


class HunspellFiles(NamedTuple):
    """A dictionary's stems, and the affixes that make their other forms."""

    dic: Readable
    aff: Readable

    @property
    def language(self) -> str | None:
        return find_language(PurePath(given_name(self.dic)).stem)


def with_affix_files(sources: Sequence[Readable]) -> list[Readable | HunspellFiles]:
    """The sources, in which each `.dic` takes the `.aff` that was given with it or is beside it."""
    paths = [PurePath(given_name(source)) for source in sources]
    given = {
        (path.with_suffix(""), path.suffix.lower()): source
        for path, source in zip(paths, sources, strict=True)
        if path.suffix
    }
    found: list[Readable | HunspellFiles] = []
    for path, source in zip(paths, sources, strict=True):
        if path.suffix.lower() == ".aff":
            if (path.with_suffix(""), ".dic") not in given:
                raise InputError(
                    f"{path} has only a Hunspell dictionary's affixes. Its words are in"
                    f" {path.with_suffix('.dic')}: give that too.",
                    "sources",
                )
        elif path.suffix.lower() == ".dic":
            aff = given.get((path.with_suffix(""), ".aff")) or _beside(source)
            found.append(HunspellFiles(source, aff) if aff else source)
        else:
            found.append(source)
    return found


def _beside(dic: Readable) -> Path | None:
    if isinstance(dic, FileContent):
        return None
    paths = (Path(dic).with_suffix(suffix) for suffix in (".aff", ".AFF"))
    return next(filter(os.path.isfile, paths), None)
