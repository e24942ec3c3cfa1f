"""The options that Boggle's use cases share. `Boggle` explains them."""

from typing import TypedDict


class Judging(TypedDict, total=False):
    """What counts on a board."""

    word_list: str | None
    rules: str | None
    min_length: int | None


class Searching(Judging, total=False):
    """What counts on a board, and how it is sought."""

    tactic: str
    budget: int | None
