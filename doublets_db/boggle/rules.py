"""The rules of each edition, as data."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from doublets_db.boggle.board import LONGEST_SIDE
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.wording import listed, quoted

_LENGTHS = range(MAX_LETTERS + 1)
_UP_TO_SEVEN = 1, 1, 1, 1, 1, 2, 3, 5  # Points by length, from 0.
_BOXED = tuple(_UP_TO_SEVEN[n] if n <= 7 else 11 for n in _LENGTHS)
_SUPER_BIG = tuple(_BOXED[n] if n <= 8 else 2 * n for n in _LENGTHS)


@dataclass(frozen=True)
class Rules:
    """What a word is worth, and what becomes of one that several players find."""

    name: str
    min_length: int
    points_by_length: tuple[int, ...] = _BOXED
    most_cells: int = 0  # The default for boards up to this size, unless an earlier entry is.
    cancels_shared: bool = True  # Otherwise a word counts for the first to find it.
    q_is_qu: bool = True

    def points(self, length: int) -> int:
        return self.points_by_length[length] if self.min_length <= length <= MAX_LETTERS else 0

    def score(self, words: Iterable[str]) -> int:
        return sum(self.points(len(word)) for word in words)


RULES = {
    rules.name: rules
    for rules in (
        Rules("classic", 3, most_cells=16),
        Rules("big", 4, most_cells=25),
        Rules("super-big", 4, _SUPER_BIG, most_cells=LONGEST_SIDE**2),
        Rules(
            "classroom",
            4,
            tuple(max(1, n - 3) for n in _LENGTHS),
            cancels_shared=False,
            q_is_qu=False,
        ),
    )
}


def choose_rules(name: str | None, cells: int = 1, min_length: int | None = None) -> Rules:
    """Return the named rules, or else those for a board of that many cells."""
    check_range("min_length", min_length, most=MAX_LETTERS, noun="minimum length")
    if name is None:
        rules = next(rules for rules in RULES.values() if cells <= rules.most_cells)
    elif name in RULES:
        rules = RULES[name]
    else:
        raise InputError(f"{quoted(name)} are not rules. Choose from {listed(RULES)}.", "rules")
    return replace(rules, min_length=min_length) if min_length else rules
