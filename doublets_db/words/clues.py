"""A clue for each of the everyday short words, and who can be expected to know the word."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from doublets_db.words.builtin import data_rows

ADULT = 18
AGES = (8, 12, ADULT)


class Clue(NamedTuple):
    age: int  # One of `AGES`: by then a reader knows the word, and may be shown it.
    is_good_end: bool  # Whether the word is vivid enough to start or end a puzzle.
    text: str


@cache
def clues() -> Mapping[str, Clue]:
    """By word, in alphabetical order."""
    return {
        word: Clue(ADULT if age == "adult" else int(age), is_good_end == "y", text)
        for word, age, is_good_end, text in data_rows("clues.tsv")
    }
