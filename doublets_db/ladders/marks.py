"""Judging the steps of a chain."""

from doublets_db.ladders.chain import Chain
from doublets_db.ladders.moves import Moves
from doublets_db.wording import quoted


def full_marks(letters: int) -> int:
    return 2 * letters


def carroll_marks(letters: int, steps: int, fewest_steps: int) -> int:
    """Carroll's score of 1879: twice the word length, less one for each link beyond the fewest.

    >>> [carroll_marks(4, links + 1, 5) for links in (4, 5, 12, 13)]
    [8, 7, 0, 0]
    """
    return max(0, full_marks(letters) - (steps - fewest_steps))


def fault_in_step(moves: Moves, chain: Chain, word: str) -> str | None:
    """Why `word` can't come next in a chain, apart from being no word."""
    if word in chain:
        return f"{quoted(word)} is already in the chain."
    if len(chain) and not moves.joins(chain.last, word):
        return f"{chain.last} → {word} is not allowed: a step must {moves.rule}."
    return None


def changed_positions(before: str, after: str) -> list[int]:
    """Where `after` has letters that are new or have moved.

    >>> changed_positions("cat", "cot"), changed_positions("cat", "coat")
    ([1], [1])
    """
    if len(after) < len(before):
        return []
    differing = [i for i, letter in enumerate(after) if before[i : i + 1] != letter]
    return differing[:1] if len(after) > len(before) else differing
