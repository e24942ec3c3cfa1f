"""What a word is: letters and combining marks in any script, in lower case and NFC."""

import unicodedata
from enum import StrEnum
from typing import Self

from doublets_db.limits import MAX_LETTERS
from doublets_db.words.letters import ANY_LETTERS

# Unicode files the last of these among the letters.
_APOSTROPHES = frozenset("'’‘`´\u02bc")


class Reason(StrEnum):
    """Why an entry was skipped: the code that is stored, and its `meaning` for a summary."""

    meaning: str

    def __new__(cls, code: str, meaning: str = "") -> Self:
        reason = str.__new__(cls, code)
        reason._value_, reason.meaning = code, meaning
        return reason

    NAME = "name", "capitalised, so taken for a name"
    ABBREVIATION = "abbreviation", "taken for an abbreviation"
    PHRASE = "phrase", "with a space"
    APOSTROPHE = "apostrophe", "with an apostrophe"
    HYPHEN = "hyphen", "with a hyphen"
    DIGIT = "digit", "with a digit"
    SYMBOL = "symbol", "with a character that is not a letter"
    TOO_LONG = "too_long", f"longer than {MAX_LETTERS} letters"
    OVER_MAX_LETTERS = "over_max_letters", "longer than was asked for"
    NO_WORD = "no_word", "with nothing in the word column"
    COMMENT = "comment", "marked # as a comment"
    HEADING = "heading", "taken for a title or a header"
    TOTAL = "total", "taken for a table's total"
    FORMULA = "formula", "with a formula and no saved value"
    CODE = "code", "with code in place of a string"
    TRANSLATION = "translation", "in another script, so taken for part of a definition"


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
    return flaw(ANY_LETTERS.clean(text)) is None
