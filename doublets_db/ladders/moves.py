"""The kinds of move that may take one word to the next."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.ladders import estimates
from doublets_db.wording import listed, quoted
from doublets_db.words.letters import one_form


class Move(NamedTuple):
    rule: str  # Completes "a step must ...".
    joins: Callable[[str, str], bool]
    resizes: bool = False
    reorders: bool = False


def _is_change(a: str, b: str) -> bool:
    return len(a) == len(b) and estimates.differing_letters(a, b) == 1


def _is_add_remove(a: str, b: str) -> bool:
    short, long = sorted((a, b), key=len)
    return any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def _is_anagram(a: str, b: str) -> bool:
    return a != b and sorted(a) == sorted(b)


# Each also needs a function in `edges.CLIQUES`, which is kept apart because it loads NumPy.
MOVES = {
    "change": Move("change one letter", _is_change),
    "add-remove": Move("add or drop a letter", _is_add_remove, resizes=True),
    "anagram": Move("reorder the letters", _is_anagram, reorders=True),
}


class Moves:
    """A set of moves, given by name.

    >>> Moves("anagram, change").names
    ('change', 'anagram')
    """

    def __init__(self, names: str | Iterable[str]) -> None:
        typed = names if isinstance(names, str) else ",".join(names)
        given = typed.lower().replace(",", " ").split()
        for name in given or [""]:
            if name not in MOVES:
                raise InputError(
                    f"{quoted(name)} is not a move. Choose from {listed(MOVES)}.", "moves"
                )
        self.names = tuple(name for name in MOVES if name in given)
        self._moves = [MOVES[name] for name in self.names]
        self.resizes = any(move.resizes for move in self._moves)

    @property
    def estimate(self) -> estimates.Estimate:
        """The best bound that none of these moves lowers by more than one."""
        if any(move.reorders for move in self._moves):
            return estimates.unshared_letters
        return estimates.edit_distance if self.resizes else estimates.differing_letters

    @property
    def rule(self) -> str:
        return listed((move.rule for move in self._moves), "or")

    def joins(self, a: str, b: str) -> bool:
        return any(move.joins(a, b) or move.joins(one_form(a), one_form(b)) for move in self._moves)

    def adding(self, name: str, lead: str = "") -> Remedy:
        """Return the remedy of allowing one more move."""
        return Remedy("moves", ",".join(Moves([*self.names, name]).names), lead=lead)


CHANGE = Moves("change")
