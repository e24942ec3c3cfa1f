"""What a word is: letters and combining marks in any script, in lower case and NFC."""

import unicodedata
from enum import StrEnum

from doublets_db.limits import MAX_LETTERS
from doublets_db.words.letters import ANY_LETTERS

# Unicode files the last of these among the letters.
_APOSTROPHES = frozenset("'’‘`´\u02bc")


class Reason(StrEnum):
    """Why an entry was skipped."""

    NAME = "name"
    ABBREVIATION = "abbreviation"
    PHRASE = "phrase"
    APOSTROPHE = "apostrophe"
    HYPHEN = "hyphen"
    DIGIT = "digit"
    SYMBOL = "symbol"
    TOO_LONG = "too_long"
    OVER_MAX_LETTERS = "over_max_letters"
    NO_WORD = "no_word"
    COMMENT = "comment"
    HEADING = "heading"
    TOTAL = "total"
    FORMULA = "formula"
    CODE = "code"
    TRANSLATION = "translation"

    @property
    def meaning(self) -> str:
        return _MEANINGS[self]


_MEANINGS = {
    Reason.NAME: "capitalised, so taken for a name",
    Reason.ABBREVIATION: "taken for an abbreviation",
    Reason.PHRASE: "with a space",
    Reason.APOSTROPHE: "with an apostrophe",
    Reason.HYPHEN: "with a hyphen",
    Reason.DIGIT: "with a digit",
    Reason.SYMBOL: "with a character that is not a letter",
    Reason.TOO_LONG: f"longer than {MAX_LETTERS} letters",
    Reason.OVER_MAX_LETTERS: "longer than was asked for",
    Reason.NO_WORD: "with nothing in the word column",
    Reason.COMMENT: "marked # as a comment",
    Reason.HEADING: "taken for a title or a header",
    Reason.TOTAL: "taken for a table's total",
    Reason.FORMULA: "with a formula and no saved value",
    Reason.CODE: "with code in place of a string",
    Reason.TRANSLATION: "in another script, so taken for part of a definition",
}


def clean(text: str) -> str:
    """A word as it is stored, where no list is at hand to give its own `Letters`."""
    return ANY_LETTERS.clean(text)


def flaw(word: str) -> Reason | None:
    """Why cleaned text is not a word, if it is not."""
    if word.isalpha() and len(word) <= MAX_LETTERS and "\u02bc" not in word:
        return None
    if not word:
        return Reason.NO_WORD
    if word[0] == "#":
        return Reason.COMMENT
    kinds = {unicodedata.category(character) for character in set(word)}
    if len(word.split(maxsplit=1)) > 1:
        return Reason.PHRASE
    if not _APOSTROPHES.isdisjoint(word):
        return Reason.APOSTROPHE
    if "Pd" in kinds:
        return Reason.HYPHEN
    if any(kind[0] == "N" for kind in kinds):
        return Reason.DIGIT
    if not word[0].isalpha() or any(kind[0] not in "LM" for kind in kinds):
        return Reason.SYMBOL
    return Reason.TOO_LONG if len(word) > MAX_LETTERS else None


def is_word(text: str) -> bool:
    return flaw(clean(text)) is None
