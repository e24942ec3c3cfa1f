"""Judging the steps of a chain, and giving it marks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from doublets_db.ladders.moves import Moves
from doublets_db.wording import quoted

ProblemCode = Literal[
    "wrong_start", "wrong_end", "not_a_word", "bad_step", "repeated_word", "too_short"
]


class Fault(NamedTuple):
    code: ProblemCode
    message: str


def full_marks(letters: int) -> int:
    """Return the marks for a chain at par or under."""
    return 2 * letters


def carroll_marks(letters: int, steps: int, par: int) -> int:
    """Carroll's score of 1879: twice the word length, less one for each step over par.

    >>> [carroll_marks(4, steps, 5) for steps in (4, 5, 6, 13, 14)]
    [8, 8, 7, 0, 0]
    """
    return max(0, full_marks(letters) - max(0, steps - par))


def fault_in_step(moves: Moves, before: Sequence[str], word: str) -> Fault | None:
    """Return why `word` can't follow the words `before` it. The caller checks that it is a word."""
    if word in before:
        return Fault("repeated_word", f"{quoted(word)} is already in the chain.")
    if before and not moves.joins(before[-1], word):
        return Fault("bad_step", f"{before[-1]} → {word} is not allowed: a step must {moves.rule}.")
    return None
