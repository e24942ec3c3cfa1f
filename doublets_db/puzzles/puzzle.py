"""A puzzle, as plain data that is enough to print it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Any, Literal, NamedTuple, Self

from doublets_db.advice import Advice
from doublets_db.chance import Chance
from doublets_db.words.letters import Letters, one_form

LONGEST_TEXT = 200  # Of a prompt or a clue.

Words = tuple[str, ...]
Style = Literal["plain", "clues", "shuffle"]


class Step(NamedTuple):
    """How a word is made from the one before."""

    kind: Literal["change", "add", "drop", "anagram"]
    place: int | None = None  # Of the new letter, from 0, if there is one.

    @property
    def move(self) -> str:
        return "add-remove" if self.kind in ("add", "drop") else self.kind

    @classmethod
    def all_of(cls, chain: Sequence[str]) -> tuple[Self, ...]:
        """
        >>> [tuple(step) for step in Step.all_of(["cat", "cot", "coat", "taco", "tac"])]
        [('change', 1), ('add', 2), ('anagram', None), ('drop', None)]
        """
        return tuple(cls.between(before, after) for before, after in pairwise(chain))

    @classmethod
    def between(cls, before: str, after: str) -> Self:
        if one_form(before) != one_form(after):
            before, after = one_form(before), one_form(after)
        if len(after) < len(before):
            return cls("drop")
        new = [place for place, letter in enumerate(after) if before[place : place + 1] != letter]
        if len(after) > len(before):
            return cls("add", new[0])
        return cls("change", new[0]) if len(new) == 1 else cls("anagram")


@dataclass(frozen=True)
class OwnPuzzle:
    """A pair of words to be joined, or a whole chain.

    `clues` has one for each word, or one for each word between the ends. None leaves a clue to
    the setter, and an empty one has the word printed on its rung.
    """

    chain: Sequence[str]
    prompt: str | None = None
    clues: Sequence[str | None] = ()


@dataclass(frozen=True)
class Puzzle:
    """A doublet, its answer, and what the judge's list says of it."""

    chain: Words
    prompt: str | None
    clues: tuple[str | None, ...]  # One for each word of the chain.
    grade: str
    fewest_steps: int  # In the judge's list.
    count: int  # Of the chains there with that many steps.
    shortcut: Words | None  # A shorter chain there, if it has one with no rude or avoided word.
    key_shortcut: Words | None  # The one that the key names, whose words must suit `age`.
    others: tuple[Words, ...]  # A few more answers, in everyday words.
    style: Style
    moves: tuple[str, ...]
    age: int | None
    seed: int | str
    word_list: str
    judge: str
    language: str | None = field(default=None, kw_only=True)  # The list's code, if it is known.
    par: int | None = field(default=None, kw_only=True)  # None if the answer takes more steps.
    day: date | None = field(default=None, kw_only=True)  # In a series.

    @property
    def start(self) -> str:
        return self.chain[0]

    @property
    def end(self) -> str:
        return self.chain[-1]

    @property
    def steps(self) -> int:
        return len(self.chain) - 1

    @property
    def capitals(self) -> Words:
        """The chain as it is drawn, with a character for each box."""
        return tuple(map(Letters(self.language).upper, self.chain))

    @property
    def is_fair(self) -> bool:
        return self.steps == self.fewest_steps

    @property
    def instructions(self) -> tuple[Step, ...]:
        """One for each word after the start."""
        return Step.all_of(self.chain)

    @property
    def has_clues(self) -> bool:
        """Whether its sheet gives a clue to any word."""
        return self.style != "plain" and any(self.clues[1:-1])

    @property
    def printed(self) -> tuple[bool, ...]:
        """Which words its sheet fills in: the ends, and on a clued ladder those with no clue."""
        return (True, *(self.has_clues and not clue for clue in self.clues[1:-1]), True)

    @property
    def shuffled_rungs(self) -> list[int]:
        """The places in `chain` of the clued middle words, as a shuffled sheet lists them."""
        rungs = [place for place in range(1, self.steps) if self.clues[place]]
        giveaways = [rungs, rungs[::-1]][: max(0, len(rungs) - 1)]
        chance = Chance(f"{self.seed} {self.start} {self.end}")
        while (order := chance.shuffled(rungs)) in giveaways:
            pass
        return order


@dataclass(frozen=True)
class PuzzleSet:
    """The puzzles that one request gave, which can be iterated."""

    puzzles: list[Puzzle]
    seed: int | str
    word_list: str
    judge: str
    shortfalls: tuple[Advice, ...]  # What was asked for and could not be set, and why.
    unplaced: Words  # The words of a spelling list on no ladder, or of a theme in no pair.
    gave_up: bool = False  # If so, what is missing may yet exist.
    # The keywords of `Database.puzzles` that set more like these. They leave out the seed.
    options: Mapping[str, Any] = field(default_factory=dict, compare=False)
    sheet: Mapping[str, Any] = field(default_factory=dict)  # Keywords of `puzzle_sheet`.
    notes: tuple[Advice, ...] = ()  # Worth knowing, though the set has all that was asked for.
    swaps: int = 0  # After any, `seed` no longer gives these puzzles.
    id: int | None = field(default=None, compare=False)  # If it is stored.

    def __iter__(self) -> Iterator[Puzzle]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)

    def __getitem__(self, index: int) -> Puzzle:
        return self.puzzles[index]


@dataclass(frozen=True)
class CollectedPuzzle(Puzzle):
    """A puzzle, with its place in a collection."""

    number: int  # In its collection, from 1.
    set_number: int
    set_at: str


@dataclass(frozen=True)
class CollectionSummary:
    """A line in the list of collections."""

    name: str
    sets: int
    puzzles: int
    last_set_at: str
    kind: Literal["doublets", "phonics"]
