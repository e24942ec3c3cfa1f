"""The fixed words of a sheet, from its language's sheet.toml."""

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from doublets_db.words.language_data import language_data
from doublets_db.words.languages import ENGLISH


@dataclass(frozen=True)
class Wording:
    """One language's phrases, each named by its table and key in the file: "page.date"."""

    phrases: Mapping[str, Any] = field(repr=False)

    def say(self, name: str, /, **blanks: object) -> str:
        """The phrase, with the names in its braces filled in."""
        return str(self.phrases[name]).format(**blanks)

    def each(self, name: str) -> Sequence[str]:
        """The phrases of an entry that is a list."""
        return tuple(self.phrases[name])

    def counted(self, name: str, number: int, **blanks: object) -> str:
        """
        >>> [wording_for("en").counted("boggle.points", number) for number in (1, 1200)]
        ['1 point', '1,200 points']
        """
        singular, plural = self.each(name)
        phrase = singular if number in self.phrases["numbers.singular"] else plural
        digits = f"{number:,}".replace(",", self.say("numbers.thousands"))
        return phrase.format(number=digits, **blanks)


@cache
def wording_for(language: str | None) -> Wording:
    """English stands in for any phrase that a language lacks, but its example words do not.

    >>> wording_for("de").say("page.date"), wording_for("sv").say("page.date")
    ('Datum', 'Date')
    """
    return Wording(_phrases(ENGLISH) | {"page.examples": []} | _phrases(language or ENGLISH))


def _phrases(language: str) -> dict[str, Any]:
    tables = tomllib.loads(language_data(language).read("sheet.toml").decode("utf-8-sig"))
    return {f"{name}.{key}": table[key] for name, table in tables.items() for key in table}
