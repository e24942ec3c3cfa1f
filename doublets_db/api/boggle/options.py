"""The options of Boggle's use cases. `Boggle` explains those that they share."""

from dataclasses import dataclass
from os import PathLike
from typing import TypedDict

from doublets_db.api.given_words import GivenWords
from doublets_db.boggle.notation import GivenSize
from doublets_db.checks import check_range

MOST_BOARDS = 10_000


class Judging(TypedDict, total=False):
    """What counts on a board. One that is left out, unlike None, comes from an earlier result."""

    word_list: str | None
    rules: str | None
    min_length: int | None


class Searching(Judging, total=False):
    """What counts on a board, and how it is sought."""

    tactic: str
    budget: int | None


@dataclass(frozen=True, kw_only=True)
class DealOptions:
    """The keywords of `Boggle.deal`, which explains them."""

    number: int = 1
    size: GivenSize | None = None
    dice: str | None = None
    cubes: str | PathLike[str] | None = None
    min_words: int | None = None
    max_words: int | None = None
    with_words: GivenWords = ()
    column: str | int | None = None
    age: int | None = None
    seed: int | None = None
    word_list: str | None = None
    rules: str | None = None
    min_length: int | None = None

    def __post_init__(self) -> None:
        check_range("number", self.number, most=MOST_BOARDS)
        check_range("min_words", self.min_words, least=0, noun="fewest words")
        check_range("max_words", self.max_words, least=0, noun="most words")
        check_range("age", self.age)
