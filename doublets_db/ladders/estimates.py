"""Lower bounds on the steps between two words, for A*."""

from collections.abc import Callable
from operator import ne

Estimate = Callable[[str, str], int]


def differing_letters(word: str, end: str) -> int:
    """The bound for moves that keep every other letter in its place."""
    return sum(map(ne, word, end))


def edit_distance(word: str, end: str) -> int:
    """The bound for moves that may add or remove a letter, but keep the order."""
    from rapidfuzz.distance import Levenshtein

    return Levenshtein.distance(word, end)


def unshared_letters(word: str, end: str) -> int:
    """The bound for moves that may reorder the letters.

    >>> unshared_letters("least", "stale"), unshared_letters("cat", "mouse")
    (0, 5)
    """
    shared = sum(min(word.count(letter), end.count(letter)) for letter in set(word))
    return max(len(word), len(end)) - shared
