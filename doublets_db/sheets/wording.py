"""How a sheet writes things in its language. The fixed words are in that language's sheet.toml."""

import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from itertools import pairwise
from typing import Any

from doublets_db.puzzles.puzzle import Step
from doublets_db.words.language_data import language_data
from doublets_db.words.languages import ENGLISH
from doublets_db.words.letters import Letters


@dataclass(frozen=True)
class Wording:
    """One language's phrases, each named by its table and key in the file: "page.date"."""

    phrases: Mapping[str, Any] = field(repr=False)
    language: str | None
    lower_case: bool  # Whether the puzzles' words are in small letters, and not capitals.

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

    def spelling(self, word: str) -> str:
        """The word as the language writes it, so a German noun has its capital."""
        return language_data(self.language).spelling(word)

    def boxes(self, word: str) -> tuple[str, ...]:
        """The word as it stands on a ladder, box by box."""
        return tuple(self.spelling(word) if self.lower_case else Letters(self.language).upper(word))

    def tile(self, letters: str) -> str:
        """The letters as they stand on one tile of a board."""
        return letters if self.lower_case else Letters(self.language).capital(letters)

    def day_name(self, day: date) -> str:
        weekday, month = self.each("days.weekdays")[day.weekday()], self.month_name(day)
        number = self.say("days.first") if day.day == 1 else day.day
        return self.say("days.date", weekday=weekday, day=number, month=month, year=day.year)

    def month_name(self, day: date) -> str:
        return self.each("days.months")[day.month - 1]

    def read_aloud(self, clues: Iterable[tuple[str, str | None]]) -> tuple[str, ...]:
        """A note that names the words with no clue, if there are any."""
        words = ", ".join(word for word, clue in clues if not clue)
        return (self.say("spelling.read_aloud", words=words),) if words else ()

    def instructions(self, chain: Sequence[str]) -> list[str]:
        """How each word of a ladder is made from the one above it.

        >>> wording_for("en").instructions(["accident", "dent", "spent"])[1]
        'Take away the first letter. Add 2 letters at the start.'
        """
        return [self._instruction(before, after) for before, after in pairwise(chain)]

    def _instruction(self, before: str, after: str) -> str:
        step = Step.between(before, after)
        if step.kind == "anagram":
            return self.say("instructions.anagram")
        is_last = step.place + step.dropped == len(before)
        where = "first" if step.place == 0 else "last" if is_last else "inside"
        places = {"first": step.place + 1, "last": step.place + step.dropped}
        if step.dropped != step.added:
            parts = ("drop", step.dropped), ("add", step.added)
            return " ".join(
                self.counted(f"instructions.{verb}_{where}", number, **places)
                for verb, number in parts
                if number
            )
        if where != "inside":
            return self.counted(f"instructions.change_{where}", step.added)
        if step.added > 1:
            return self.say("instructions.change_inside", **places)
        ordinals = self.each("instructions.ordinals")
        if step.place < len(ordinals):
            return self.say("instructions.change_nth", nth=ordinals[step.place])
        return self.say("instructions.change_numbered", number=step.place + 1)


@cache
def wording_for(language: str | None, lower_case: bool = False) -> Wording:
    """English stands in for any phrase that a language lacks, but its example words do not.

    >>> wording_for("de").say("page.date"), wording_for("sv").say("page.date")
    ('Datum', 'Date')
    """
    english = {**_phrases(ENGLISH), "page.examples": []}
    return Wording(english | _phrases(language or ENGLISH), language, lower_case)


def _phrases(language: str) -> dict[str, Any]:
    tables = tomllib.loads(language_data(language).text("sheet.toml"))
    return {f"{name}.{key}": table[key] for name, table in tables.items() for key in table}
