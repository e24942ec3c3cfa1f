"""What ships for a language, which is the files in data/<code>/. Any of them may be missing."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from importlib.resources import files
from typing import IO, NamedTuple
from unicodedata import normalize

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.words.languages import LANGUAGES
from doublets_db.words.letters import Letters

ADULT = 18
AGES = (8, 12, ADULT)


def check_age(age: int | None) -> None:
    if age is not None and age < AGES[0]:
        cause = f"The youngest age that words are marked for is {AGES[0]}."
        raise InputError(cause, "age", Remedy("age", AGES[0]))


class EverydayWord(NamedTuple):
    age: int  # One of `AGES`: by then a reader knows the word, and may be shown it.
    is_good_end: bool  # Whether the word is vivid enough to start or end a puzzle.
    clue: str | None
    spelling: str  # As the language writes it, so a German noun has its capital.


class RelatedPair(NamedTuple):
    """Two words of one length that belong together, and that everyday words join."""

    start: str
    end: str
    kind: str  # How they are related, such as "opposite" or "compound".
    is_daily: bool  # Whether the daily game has it. Changing these changes every day's doublet.
    prompt: str  # A line in Carroll's manner, with both words in capitals.


class LanguageData:
    """One language's data, each file read on first use. A missing file gives an empty result.

    Words are cleaned as a list's own are, so that a list's word can be looked up as it is.

    >>> language_data("en").everyday_words["cat"].age, language_data("tr").everyday_words
    (8, {})
    """

    def __init__(self, language: str | None, fold_accents: bool) -> None:
        self.language = language
        self._folder = files("doublets_db_data") / (language or "")
        self._clean = Letters(language, fold_accents).clean

    @cached_property
    def everyday_words(self) -> Mapping[str, EverydayWord]:
        """The words that puzzles are drawn from, in the file's order."""
        words: dict[str, EverydayWord] = {}
        for spelling, age, is_good_end, *clue in self.rows("everyday.tsv"):
            years = ADULT if age == "adult" else int(age)
            entry = EverydayWord(years, is_good_end == "y", "".join(clue) or None, spelling)
            words.setdefault(self._clean(spelling), entry)
        return words

    def spelling(self, word: str) -> str:
        """The word as the language writes it, where that is known: a German noun has a capital."""
        known = self.everyday_words.get(word)
        return known.spelling if known else word

    @cached_property
    def related_pairs(self) -> Sequence[RelatedPair]:
        """In the file's order. No pair is there twice, in either direction."""
        return tuple(
            RelatedPair(self._clean(start), self._clean(end), kind, is_daily == "y", prompt)
            for start, end, kind, is_daily, prompt in self.rows("related.tsv")
        )

    @cached_property
    def endings(self) -> Mapping[str, Sequence[str]]:
        """The endings that inflect a word, each with what a stem may lose to it ("" if nothing)."""
        return self._endings("endings.tsv")

    @cached_property
    def suffixes(self) -> Mapping[str, Sequence[str]]:
        """Like `endings`, for any others by which two words are too alike for a step, as -ly."""
        return self._endings("suffixes.tsv")

    @cached_property
    def variants(self) -> Sequence[Sequence[str]]:
        """Groups of spellings of one word, such as color and colour."""
        return [list(map(self._clean, row)) for row in self.rows("variants.tsv")]

    @cached_property
    def places(self) -> frozenset[str]:
        """Capitalised names that the language's dictionaries do not tell from nouns."""
        return frozenset(place for (place,) in self.rows("places.tsv"))

    @cached_property
    def dice(self) -> Mapping[str, Sequence[str]]:
        """The cubes of each boxed edition of Boggle. Of those of one size, the first is usual."""
        return {name: cubes.split() for name, cubes in self.rows("dice.tsv")}

    def _endings(self, name: str) -> Mapping[str, Sequence[str]]:
        return {ending: [it.strip("-") for it in losses] for ending, *losses in self.rows(name)}

    def rows(self, name: str) -> list[list[str]]:
        """The fields of each line of a tab-separated file, apart from blank lines and comments."""
        return [fields for _, fields in self.numbered_rows(name)]

    def numbered_rows(self, name: str) -> Iterator[tuple[int, list[str]]]:
        """The same, each after its line's number. `scripts/check_languages.py` finds any slips."""
        for number, line in enumerate(map(str.strip, self.text(name).split("\n")), 1):
            if line and not line.startswith("#"):
                yield number, list(map(str.strip, line.split("\t")))

    def text(self, name: str) -> str:
        """The file's text in NFC, with no byte-order mark and with plain line ends."""
        text = self._folder.joinpath(name).read_text("utf-8-sig") if self.has(name) else ""
        return normalize("NFC", text)

    def read(self, name: str) -> bytes:
        return self._folder.joinpath(name).read_bytes() if self.has(name) else b""

    def has(self, name: str) -> bool:
        return self.language is not None and self._folder.joinpath(name).is_file()

    def open(self, name: str) -> IO[bytes]:
        return self._folder.joinpath(name).open("rb")


def languages_with(name: str) -> list[str]:
    """The codes of the languages whose folder has a file of that name."""
    folders = files("doublets_db_data").iterdir()
    return sorted(it.name for it in folders if it.name in LANGUAGES and (it / name).is_file())


@cache
def language_data(language: str | None, fold_accents: bool = False) -> LanguageData:
    """The data for a language's code. A language with no folder has none, and nor has None."""
    return LanguageData(language, fold_accents)
