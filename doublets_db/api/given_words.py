"""Words that a caller gives, typed or in files.

The reader is imported only when there is something to read, since `solve` must start quickly.
"""

from collections.abc import Iterable
from os import PathLike
from typing import TYPE_CHECKING, NamedTuple, Union

from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError

if TYPE_CHECKING:
    from doublets_db.reading.sources import FileContent

# A string is words, with spaces, commas or arrows between them, and never the name of a file.
_Given = Union[str, PathLike[str], "FileContent"]
GivenWords = _Given | Iterable[_Given]


class GivenList(NamedTuple):
    """Words in the order given, and what their files say of them, by each word as it was written.

    `notes` tell what was skipped in a file, or not used.
    """

    words: tuple[str, ...]
    definitions: dict[str, str]
    sentences: dict[str, str]
    notes: list[Advice]


def given_words(given: GivenWords) -> tuple[str, ...]:
    """Return typed or pasted words. A file is a player's, in which every word counts."""
    words: list[str] = []
    for item in _items(given):
        if not isinstance(item, str):
            from doublets_db.reading.cells import player_words
            from doublets_db.reading.given_files import read_lines

            words += player_words(read_lines(item))
        elif item.isalpha():
            words.append(item)
        else:
            from doublets_db.reading.cells import typed_words

            words += typed_words(item)
    return tuple(words)


def given_chain(given: GivenWords) -> tuple[str, ...]:
    """Return the words of a typed chain, which may also be joined by hyphens."""
    from doublets_db.reading.cells import chain_words

    texts = (it if isinstance(it, str) else " ".join(given_words(it)) for it in _items(given))
    return tuple(chain_words(" ".join(texts)))


def given_list(
    given: GivenWords, column: str | int | None = None, keeps_punctuated: bool = False
) -> GivenList:
    """Return typed words, and those of files that are read as word lists, by their `column`.

    A file's words with apostrophes or hyphens are skipped, unless `keeps_punctuated`.
    """
    items = _items(given)
    if column is not None and all(isinstance(item, str) for item in items):
        raise InputError("There is no file to read.", "column", Remedy.drop("column"))
    name = None if column is None else str(column)
    words: list[str] = []
    definitions: dict[str, str] = {}
    sentences: dict[str, str] = {}
    notes: list[Advice] = []
    for item in items:
        if isinstance(item, str):
            words += given_words(item)
            continue
        from doublets_db.reading.given_files import read_short_list

        entries, note = read_short_list(item, name, keeps_punctuated)
        for _, word, *_, facts in entries:
            words.append(word)
            if facts and facts.definition:
                definitions.setdefault(word, facts.definition)
            if facts and facts.sentence:
                sentences.setdefault(word, facts.sentence)
        if note:
            notes.append(Advice(note))
    return GivenList(tuple(words), definitions, sentences, notes)


def _items(given: GivenWords) -> list[_Given]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
