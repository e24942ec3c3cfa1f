"""The options of a set of puzzles. Each is declared here, and read where its rule is."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from os import PathLike
from typing import TYPE_CHECKING, Any

from doublets_db.advice import Remedy
from doublets_db.chance import new_seed
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.ladders.moves import Moves
from doublets_db.limits import MAX_LETTERS
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.puzzle import OwnPuzzle, Puzzle, Style
from doublets_db.reading.sources import FileContent
from doublets_db.wording import listed
from doublets_db.words.language_data import AGES

if TYPE_CHECKING:
    from doublets_db.api.given_words import GivenWords

DEFAULT_LENGTH = 4
DEFAULT_NUMBER = 10
MOST_STEPS = 100
MOST_PUZZLES = 200
MOST_SHARING_ENDS = 100_000
MOST_SPELLING_WORDS = 200

# A string is one pair or chain, with spaces or arrows in it. Only a path object is a file.
GivenPuzzles = str | PathLike[str] | FileContent | Iterable[OwnPuzzle | Sequence[str]]

_FOR_ONE_CALL = ("seed", "column", "encoding", "record", "besides", "instead_of")
# For an option, why it can't be given with some others, and those others.
_CLASHES = {
    "related": ("A set has related ends, or its own pairs.", ("pairs",)),
    "with_words": (
        "A spelling list decides its puzzles' ends.",
        ("pairs", "related", "start", "end"),
    ),
    "pairs": ("Your own pairs have their ends already.", ("start", "end")),
}


@dataclass(frozen=True, kw_only=True)
class PuzzleOptions:
    """The keywords of `Database.puzzles`. Making one checks all that needs no word list."""

    length: int | None = None  # The letters in each end: 4, unless the ends are given or related.
    steps: int | None = None  # By default one more than the letters.
    number: int | None = None  # By default 10, or as many as the given words or pairs need.
    seed: int | str | None = None  # Repeats a set. One is chosen if none is given.
    start: str | None = None  # Starts every puzzle. With `end` too, that one pair is set.
    end: str | None = None  # Ends every puzzle.
    related: bool = False  # Use ends that belong together, each pair with its prompt.
    with_words: GivenWords | None = None  # A spelling list, whose words all go on ladders.
    column: str | int | None = None  # The one with the words, if the spelling list is a table.
    pairs: GivenPuzzles | None = None  # Your own pairs or chains, with any prompts and clues.
    encoding: str | None = None  # Of the file of pairs, if it is misdetected.
    age: int | None = None  # Use only words that are known by this age.
    unique: bool = False  # Allow just one shortest chain in the judge's list.
    grade: str | None = None  # One of `GRADES`.
    moves: str | Iterable[str] = "change"  # Names from `MOVES`.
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
        check_range("steps", self.steps, most=MOST_STEPS, noun="number of steps")
        if self.number and MOST_PUZZLES < self.number <= MOST_SHARING_ENDS and not self.share_ends:
            lead = f"For up to {MOST_SHARING_ENDS:,},"
            cause = f"A set has at most {MOST_PUZZLES} puzzles."
            raise InputError(cause, "number", Remedy("share_ends", True, lead=lead))
        check_range("number", self.number, most=self.most_puzzles, noun="number of puzzles")
        if self.grade not in (None, *GRADES):
            raise InputError(f"The grades are {listed(GRADES)}.", "grade")
        if self.age is not None and self.age < AGES[0]:
            cause = f"The youngest age that words are marked for is {AGES[0]}."
            raise InputError(cause, "age", Remedy("age", AGES[0]))
        if self.shuffle and self.steps and self.steps < 3:
            cause = "A ladder needs at least 3 steps to have clues to shuffle."
            raise InputError(cause, "steps", Remedy("steps", 3), Remedy("shuffle", action="drop"))
        for field, (cause, others) in _CLASHES.items():
            for other in others:
                if getattr(self, field) and getattr(self, other):
                    ways = Remedy(other, action="drop"), Remedy(field, action="drop")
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
        return Moves(self.moves)

    @property
    def style(self) -> Style:
        if self.shuffle:
            return "shuffle"
        return "clues" if self.clues else "plain"

    @property
    def most_puzzles(self) -> int:
        return MOST_SHARING_ENDS if self.share_ends else MOST_PUZZLES

    @property
    def usual_length(self) -> int:
        return self.length or len(self.start or self.end or "") or DEFAULT_LENGTH

    def usual_steps(self, length: int) -> int:
        return self.steps or length + 1

    @property
    def allows_detours(self) -> bool:
        """Clues fix each rung, so a ladder that has another purpose need not be the shortest."""
        return self.style != "plain" and not self.unique and self.grade is None

    def accepts(self, grade: str, chains: int) -> bool:
        """Whether a puzzle of this grade, with so many shortest chains, was asked for."""
        return (chains == 1 or not self.unique) and self.grade in (None, grade)
