"""The kinds of move that may take one word to the next."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from doublets_db.errors import InputError
from doublets_db.ladders import estimates
from doublets_db.wording import listed, quoted
from doublets_db.words.letters import one_form

if TYPE_CHECKING:
    from doublets_db.ladders.edges import Cliques, WordsByLength


class Move(NamedTuple):
    rule: str  # Completes "a step must ...".
    joins: Callable[[str, str], bool]
    finder: str  # A function in `edges`, which is imported late because it loads NumPy.
    resizes: bool = False
    reorders: bool = False


def _is_change(a: str, b: str) -> bool:
    return len(a) == len(b) and estimates.differing_letters(a, b) == 1


def _is_add_remove(a: str, b: str) -> bool:
    short, long = sorted((a, b), key=len)
    return any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def _is_anagram(a: str, b: str) -> bool:
    return a != b and sorted(a) == sorted(b)


MOVES = {
    "change": Move("change one letter", _is_change, "change_cliques"),
    "add-remove": Move("add or drop a letter", _is_add_remove, "add_remove_cliques", resizes=True),
    "anagram": Move("reorder the letters", _is_anagram, "anagram_cliques", reorders=True),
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

    def cliques(self, words: WordsByLength) -> Iterator[Cliques]:
        from doublets_db.ladders import edges

        if self.names != CHANGE.names:  # Other moves can take a final letter from a word's end.
            words = {length: list(map(one_form, some)) for length, some in words.items()}
        for move in self._moves:
            yield from getattr(edges, move.finder)(words)


CHANGE = Moves("change")
