"""Refusing a source whose entries show that it was misunderstood."""

import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.wording import counted, quoted
from doublets_db.words.entries import ALL, Entry, Layout
from doublets_db.words.sources import Line, Source
from doublets_db.words.typed import unmarked

_MANY = 1 / 5
_TOO_FEW_TO_TELL = 2
# Letters, marks, spaces, dashes and curly quotes are all at home in a list.
_USUAL_CATEGORIES = {"Ll", "Lu", "Lt", "Lo", "Lm", "Mn", "Mc", "Zs", "Pd", "Pi", "Pf"}


class Strays:
    """Counts one source's entries that have letters and stray signs."""

    def __init__(self, source: Source, layout: Layout) -> None:
        self._source, self._layout = source, layout
        self._count = 0
        self._first: Line = (0, "")

    def add(self, line: int, text: str) -> None:
        if any(map(str.isalpha, text)):
            self._first = self._first if self._count else (line, text)
            self._count += 1

    def check(self, entries: int, words: int) -> None:
        if self._count > _MANY * entries and self._count > min(_TOO_FEW_TO_TELL, words):
            raise self._refusal(
                counted(entries, "entry", "entries"),
                "column",
                Remedy("column", ALL, lead="To take every word without its signs,"),
                Remedy("column", "1", lead="To read its first column and skip them,"),
            )

    def unless_garbled(self) -> Iterator[Entry]:
        """The layout's entries. A wrong encoding spoils only those beyond ASCII, however few, so
        the share of stray signs is taken among those.
        """
        accented = 0
        for entry in self._layout.entries:
            if not entry[1].isascii() and " " not in (text := unmarked(entry[1][:100])):
                accented += not text.isascii()
                if _is_garbled(text):
                    self.add(entry[0], text)
            yield entry
        if self._count > _MANY * accented:
            raise self._refusal(
                f"{counted(accented, 'entry', 'entries')} beyond plain a to z",
                "encoding",
                Remedy("encoding", "utf-8", lead="To find the byte at fault in a UTF-8 file,"),
                Remedy("encoding", lead="To name another encoding,"),
            )

    def _refusal(self, among: str, field: str, *remedies: Remedy) -> InputError:
        source, (line, text) = self._source, self._first
        encoding = "" if source.is_zip else f"{source.encoding.lower()}, "
        return InputError(
            f"{source.name} seems misread: there are stray signs in {self._count:,} of its {among}."
            f" Line {line:,} reads {quoted(text)}. It was taken for"
            f" {encoding}{self._layout.description}.",
            field,
            *remedies,
        )


def _is_garbled(text: str) -> bool:
    """Whether a word has a sign, a capital or another script where an accented letter should be."""
    odd = [character for character in text if not character.isascii()]
    if any(unicodedata.category(c) not in _USUAL_CATEGORIES or "ʰ" <= c <= "˿" for c in odd):
        return True
    if any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(text)):
        return True
    has_plain_letters = any(c.isascii() and c.isalpha() for c in text)
    return has_plain_letters and any(
        c.isalpha() and "LATIN" not in unicodedata.name(c, "") for c in odd
    )
