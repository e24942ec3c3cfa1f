"""What a caller may ask of the setter, and checking it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from os import PathLike

from doublets_db import limits
from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.puzzle import (
    MOST_PUZZLES,
    MOST_SHARING_ENDS,
    MOST_SPELLING_WORDS,
    MOST_STEPS,
    OwnPuzzle,
    Puzzle,
)
from doublets_db.wording import listed
from doublets_db.words.language_data import AGES
from doublets_db.words.sources import FileContent

# A string is no file, but one pair or chain, with spaces or arrows in it.
GivenPuzzles = str | PathLike[str] | FileContent | Iterable[OwnPuzzle | Sequence[str]]

_CLASHES = {
    "related": ("A set has related ends, or its own pairs.", ("pairs",)),
    "with_words": (
        "A spelling list decides its puzzles' ends.",
        ("pairs", "related", "start", "end"),
    ),
    "pairs": ("Your own pairs have their ends already.", ("start", "end")),
}


@dataclass(frozen=True)
class PuzzleRequest:
    """The keywords of `Database.puzzles`. Making one checks all that needs no word list."""

    length: int | None = None
    steps: int | None = None
    number: int | None = None
    seed: int | str | None = None
    start: str | None = None
    end: str | None = None
    unique: bool = False
    grade: str | None = None
    avoid: tuple[str, ...] = ()
    related: bool = False
    age: int | None = None
    with_words: tuple[str, ...] | None = None
    pairs: GivenPuzzles | None = None
    encoding: str | None = None
    moves: str | tuple[str, ...] = "change"
    clues: bool | None = None
    shuffle: bool = False
    share_ends: bool = False
    besides: Iterable[Puzzle | Sequence[str]] = ()

    @property
    def most_puzzles(self) -> int:
        return MOST_SHARING_ENDS if self.share_ends else MOST_PUZZLES

    def instead_of(self, old: Puzzle, clean: Callable[[str], str]) -> "PuzzleRequest":
        """For one puzzle like `old`, with the spelling words that none of `besides` has."""
        others = [it.chain if isinstance(it, Puzzle) else it for it in self.besides]
        owed = set(map(clean, self.with_words or ())).intersection(old.chain).difference(*others)
        start, end = (None, None) if self.start and self.end else (self.start, self.end)
        return replace(
            self, number=1, start=start, end=end, pairs=None, besides=[*others, old],
            with_words=tuple(sorted(owed)) or None,
        )  # fmt: skip

    def __post_init__(self) -> None:
        _check_range("length", "length", self.length, limits.MAX_LETTERS)
        _check_range("steps", "number of steps", self.steps, MOST_STEPS)
        if self.number and MOST_PUZZLES < self.number <= MOST_SHARING_ENDS and not self.share_ends:
            lead = f"For up to {MOST_SHARING_ENDS:,},"
            cause = f"A set has at most {MOST_PUZZLES} puzzles."
            raise InputError(cause, "number", Remedy("share_ends", True, lead=lead))
        _check_range("number", "number of puzzles", self.number, self.most_puzzles)
        if self.grade not in (None, *GRADES):
            raise InputError(f"The grades are {listed(GRADES)}.", "grade")
        if self.age is not None and self.age < AGES[0]:
            cause = f"The youngest age that words are marked for is {AGES[0]}."
            raise InputError(cause, "age", Remedy("age", action="raise"))
        if self.with_words is not None:
            noun = "number of words in a spelling list"
            _check_range("with_words", noun, len(set(self.with_words)), MOST_SPELLING_WORDS)
        if self.shuffle and self.steps and self.steps < 3:
            cause = "A ladder needs at least 3 steps to have clues to shuffle."
            raise InputError(cause, "steps", Remedy("steps", action="raise"))
        for field, (cause, others) in _CLASHES.items():
            for other in others:
                if getattr(self, field) and getattr(self, other):
                    ways = Remedy(other, action="drop"), Remedy(field, action="drop")
                    raise InputError(cause, other, *ways)


def _check_range(field: str, noun: str, value: int | None, most: int) -> None:
    if value is not None and not 1 <= value <= most:
        raise InputError(f"The {noun} must be from 1 to {most:,}.", field)
