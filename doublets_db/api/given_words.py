"""Words that a caller gives, typed or in files."""

from collections.abc import Iterable
from os import PathLike

# A string is words, with spaces, commas or arrows between them. Only a path object is a file.
GivenWords = str | PathLike[str] | Iterable[str | PathLike[str]]


def given_words(given: GivenWords) -> tuple[str, ...]:
    words: list[str] = []
    for item in [given] if isinstance(given, str | PathLike) else given:
        if isinstance(item, str):
            from doublets_db.words.typed import split_words

            words += split_words(item)
        else:
            from doublets_db.words.loose_words import read_loose_words

            words += read_loose_words(item)
    return tuple(words)
