"""The options of a set of puzzles. Each is declared here, and read where its rule is."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import date, timedelta
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, Any

from doublets_db.advice import Remedy
from doublets_db.chance import new_seed
from doublets_db.checks import check_range, checked_day
from doublets_db.errors import InputError
from doublets_db.ladders.moves import Moves
from doublets_db.limits import MAX_LETTERS
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.puzzle import OwnPuzzle, Puzzle, Style
from doublets_db.reading.sources import FileContent
from doublets_db.wording import counted, listed, quoted
from doublets_db.words.language_data import check_age

if TYPE_CHECKING:
    from doublets_db.api.given_words import GivenWords

DEFAULT_LENGTH = 4
DEFAULT_NUMBER = 10
MOST_STEPS = 100
MOST_PUZZLES = 200
MOST_SHARING_ENDS = 100_000
MOST_DAYS = 1000
MOST_SPELLING_WORDS = 200  # And the most in a theme.
REST_DAYS = 28  # The least between two puzzles of a series that share an end.
_DAYS_FOR_A_RETURN = 84  # An end may come once more for each so many days of a series.

# A string is one pair or chain, with spaces or arrows in it. Only a path object is a file.
# A mapping has the fields of `OwnPuzzle`.
GivenPuzzles = (
    str | PathLike[str] | FileContent | Iterable[OwnPuzzle | Mapping[str, Any] | Sequence[str]]
)

# The options that advice tries dropping, with those that a user would miss least first.
NARROWING = ("unique", "grade", "avoid", "age", "start", "end", "steps", "length")
_FOR_ONE_CALL = ("seed", "column", "encoding", "record", "besides", "instead_of")
# For an option, why it can't be given with some others, and those others.
_CLASHES = {
    "related": ("A set has related ends, or its own pairs.", ("pairs",)),
    "with_words": (
        "A spelling list decides its puzzles' ends.",
        ("pairs", "related", "start", "end"),
    ),
    "theme": (
        "A theme decides its puzzles' ends.",
        ("with_words", "pairs", "related", "start", "end"),
    ),
    "pairs": ("Your own pairs have their ends already.", ("start", "end")),
}


@dataclass(frozen=True, kw_only=True)
class PuzzleOptions:
    """The keywords of `Database.puzzles`. Making one checks all that needs no word list."""

    length: int | None = None  # The letters in each end: 4, unless the ends are given or related.
    steps: int | str | None = None  # Or a range: "3-8". By default one more than the letters.
    number: int | None = None  # By default 10, or as many as the given words or pairs need.
    seed: int | str | None = None  # Repeats a set. One is chosen if none is given.
    start: str | None = None  # Starts every puzzle. With `end` too, that one pair is set.
    end: str | None = None  # Ends every puzzle.
    related: bool = False  # Use ends that belong together, each pair with its prompt.
    theme: GivenWords | None = None  # Set the puzzles whose ends are both among these words.
    open_ends: bool = False  # An end that is given need not be in the judge's list.
    with_words: GivenWords | None = None  # A spelling list, whose words all go on the sheet.
    column: str | int | None = None  # The one with the words, if they are in a table.
    pairs: GivenPuzzles | None = None  # Your own pairs or chains, with any prompts and clues.
    encoding: str | None = None  # Of the file of pairs, if it is misdetected.
    age: int | None = None  # Use only words that are known by this age.
    unique: bool = False  # Allow just one shortest chain in the judge's list.
    grade: str | None = None  # One of `GRADES`.
    ramp: bool = False  # Go from easy to hard, and with days do so in each week.
    daily_from: date | str | None = None  # Give each puzzle a day, from this one.
    # Names from `MOVES`. By default "change", but a spelling ladder may change several letters.
    moves: str | Iterable[str] | None = None
    avoid: GivenWords = ()  # Words to leave out of the answers and the key.
    clues: bool | None = None  # Give each rung a clue. By default, only if `pairs` has clues.
    shuffle: bool = False  # Give the clues out of order.
    share_ends: bool = False  # Let puzzles share an end, as in a data set.
    word_list: str | None = None  # The answers' list: the current one, or else english-35.
    judge: str | None = None  # What a solver may use: english-80, or your own list itself.
    collection: str | None = None  # Repeat no pair of this collection, and add the set to it.
    record: bool = True  # If false, the set is not added to `collection`.
    besides: Iterable[Puzzle | Sequence[str]] = ()  # Share no end with these puzzles or chains.
    instead_of: Puzzle | None = None  # Set one puzzle to take this one's place among `besides`.

    def __post_init__(self) -> None:
        check_range("length", self.length, most=MAX_LETTERS)
        steps = self.step_range
        if self.first_day and self.first_day > date.max - timedelta(MOST_DAYS):
            raise InputError(f"{self.first_day} is too late for a series to begin.", "daily_from")
        is_plain = not (self.share_ends or self.first_day)
        if is_plain and self.number and MOST_PUZZLES < self.number <= MOST_SHARING_ENDS:
            lead = f"For up to {MOST_SHARING_ENDS:,},"
            cause = f"A set has at most {MOST_PUZZLES} puzzles, or {MOST_DAYS:,} with days."
            raise InputError(cause, "number", Remedy("share_ends", True, lead=lead))
        check_range("number", self.number, most=self.most_puzzles, noun="number of puzzles")
        if self.grade not in (None, *GRADES):
            raise InputError(f"The grades are {listed(GRADES)}.", "grade")
        check_age(self.age)
        if self.shuffle and steps and steps.start < 3:
            cause = "A ladder needs at least 3 steps to have clues to shuffle."
            raise InputError(cause, "steps", Remedy("steps", 3), Remedy.drop("shuffle"))
        if self.open_ends and not (self.theme or self.pairs or self.start or self.end):
            cause = "Only ends that you give can be open, and you gave none."
            raise InputError(cause, "open_ends", Remedy.drop("open_ends"))
        for field, (cause, others) in _CLASHES.items():
            for other in others:
                if getattr(self, field) and getattr(self, other):
                    ways = Remedy.drop(other), Remedy.drop(field)
                    raise InputError(cause, other, *ways)

    def given(self) -> dict[str, Any]:
        """Return the keywords that differ from their defaults, but for those of a single call."""
        values = {it.name: getattr(self, it.name) for it in fields(self)}
        return {
            name: value
            for name, value in values.items()
            if name not in _FOR_ONE_CALL and value and value != getattr(PuzzleOptions, name)
        }

    @cached_property
    def chosen_seed(self) -> int | str:
        return new_seed() if self.seed is None else self.seed

    @cached_property
    def allowed_moves(self) -> Moves:
        return Moves("change" if self.moves is None else self.moves)

    @cached_property
    def step_range(self) -> range | None:
        """The steps that were asked for.

        >>> PuzzleOptions(steps=5).step_range, PuzzleOptions(steps="3-8").step_range
        (range(5, 6), range(3, 9))
        """
        if self.steps is None:
            return None
        typed = str(self.steps).strip()
        found = re.fullmatch(r"(\d{1,3})(?: ?[-\N{EN DASH}] ?(\d{1,3}))?", typed)
        least, most = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= least <= most <= MOST_STEPS:
            raise InputError(
                f"The number of steps must be a whole number from 1 to {MOST_STEPS}, or a rising"
                f" range such as 3-8, not {quoted(typed)}.",
                "steps",
            )
        return range(least, most + 1)

    @cached_property
    def first_day(self) -> date | None:
        return None if self.daily_from is None else checked_day("daily_from", self.daily_from)

    @property
    def style(self) -> Style:
        if self.shuffle:
            return "shuffle"
        return "clues" if self.clues else "plain"

    @property
    def most_puzzles(self) -> int:
        if self.first_day:
            return MOST_DAYS
        return MOST_SHARING_ENDS if self.share_ends else MOST_PUZZLES

    @cached_property
    def uses_of_an_end(self) -> int:
        """How many puzzles may have one word at an end, unless it is `start` or `end`."""
        if self.share_ends or self.theme:
            return MOST_SHARING_ENDS
        if self.first_day and not (self.with_words or self.pairs):
            return 1 + (self.number or DEFAULT_NUMBER) // _DAYS_FOR_A_RETURN
        return 1

    @property
    def ends_return(self) -> bool:
        """Whether this is a series so long that an end may come back after `REST_DAYS`."""
        return 1 < self.uses_of_an_end < MOST_SHARING_ENDS

    @property
    def usual_length(self) -> int:
        return self.length or len(self.start or self.end or "") or DEFAULT_LENGTH

    def usual_steps(self, length: int) -> int:
        return self.step_range.start if self.step_range else length + 1

    @property
    def fair_steps(self) -> range:
        """The steps of puzzles whose ends are to be found. A ramp needs both short and long."""
        length = self.usual_length
        if self.ramp and not self.step_range:
            return range(3 if length < 4 else 4, length + 4)
        return self.step_range or range(length + 1, length + 2)

    def allows_steps(self, steps: int) -> bool:
        return self.step_range is None or steps in self.step_range

    @property
    def allows_detours(self) -> bool:
        """Clues fix each rung, so a ladder that has another purpose need not be the shortest."""
        is_graded = self.unique or self.grade or (self.ramp and not self.with_words)
        return self.style != "plain" and not is_graded

    @property
    def is_spelling_sheet(self) -> bool:
        """Whether a spelling list's words are to be clued blanks, on ladders that have no judge."""
        return bool(self.with_words) and self.style == "clues" and self.allows_detours

    def accepts(self, grade: str, chains: int) -> bool:
        """Whether a puzzle of this grade, with so many shortest chains, was asked for."""
        return (chains == 1 or not self.unique) and self.grade in (None, grade)


def steps_named(steps: range) -> str:
    return f"{steps[0]} to {steps[-1]} steps" if steps[1:] else counted(steps[0], "step")
