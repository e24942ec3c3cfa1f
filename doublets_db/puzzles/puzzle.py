"""A puzzle, as plain data that is enough to print it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Any, Generic, Literal, NamedTuple, Self

from typing_extensions import TypeVar

from doublets_db.advice import Advice
from doublets_db.boggle.board import HiddenWord
from doublets_db.chance import Chance
from doublets_db.words.letters import Letters, one_form

LONGEST_TEXT = 200  # Of a prompt or a clue.

Words = tuple[str, ...]
Style = Literal["plain", "clues", "shuffle"]
Kind = Literal["doublets", "phonics"]


class Step(NamedTuple):
    """How a word is made from the one before."""

    kind: Literal["change", "add", "drop", "anagram"]
    place: int = 0  # Where the letters that go, and those that come, begin.
    dropped: int = 0
    added: int = 0

    @property
    def move(self) -> str:
        return "add-remove" if self.kind in ("add", "drop") else self.kind

    @classmethod
    def all_of(cls, chain: Sequence[str]) -> tuple[Self, ...]:
        """
        >>> [tuple(step) for step in Step.all_of(["cat", "coat", "taco"])]
        [('add', 1, 0, 1), ('anagram', 0, 0, 0)]
        >>> [tuple(step) for step in Step.all_of(["design", "sign", "reign"])]
        [('drop', 0, 2, 0), ('change', 0, 1, 2)]
        """
        return tuple(cls.between(before, after) for before, after in pairwise(chain))

    @classmethod
    def between(cls, before: str, after: str) -> Self:
        if one_form(before) != one_form(after):
            before, after = one_form(before), one_form(after)
        if sorted(before) == sorted(after):
            return cls("anagram")
        shorter, longer = sorted((before, after), key=len)
        is_at_start = longer.endswith(shorter) and not longer.startswith(shorter)
        place = 0 if is_at_start else _shared_start(before, after)
        kept = place + _shared_start(before[place:][::-1], after[place:][::-1])
        dropped, added = len(before) - kept, len(after) - kept
        if dropped and added:
            return cls("change", place, dropped, added)
        return cls("add" if added else "drop", place, dropped, added)


def _shared_start(one: str, other: str) -> int:
    """How many letters the words begin with alike."""
    differences = (place for place, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


class WordGrid(NamedTuple):
    """A Boggle board, under the classic rules, for the spelling words that are on no ladder."""

    tiles: tuple[Words, ...]  # By row.
    hidden: tuple[HiddenWord, ...]
    others: Words  # The other words on it that are fit for the key.


@dataclass(frozen=True)
class OwnPuzzle:
    """A pair of words to be joined, or a whole chain.

    `clues` has one for each word, or one for each word between the ends. None leaves a clue to
    the setter, and an empty one has the word printed on its rung.
    """

    chain: Sequence[str]
    prompt: str | None = None
    clues: Sequence[str | None] = ()


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """A doublet, its answer, and what the judge's list says of it."""

    chain: Words
    prompt: str | None = None
    clues: tuple[str | None, ...]  # One for each word of the chain.
    grade: str | None = None  # A spelling ladder has no judge, so it lacks this and the next five.
    fewest_steps: int | None = None  # In the judge's list.
    count: int | None = None  # Of the chains there with that many steps.
    shortcut: Words | None = None  # A shorter chain there, with no rude or avoided word.
    key_shortcut: Words | None = None  # The one that the key names, whose words must suit `age`.
    others: tuple[Words, ...] = ()  # A few more answers, in everyday words.
    style: Style
    moves: tuple[str, ...]
    age: int | None
    seed: int | str
    word_list: str
    judge: str
    language: str | None = None  # The list's code, if it is known.
    par: int | None = None  # None if the answer takes more steps.
    day: date | None = None  # In a series.
    # Only a spelling ladder has this: the list's words on it, each with its spelling for the key.
    list_words: Mapping[str, str] | None = field(default=None, hash=False)
    grids: tuple[WordGrid, ...] = ()  # They follow it on its sheet.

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
    def is_for_spelling(self) -> bool:
        return self.list_words is not None

    @property
    def instructions(self) -> tuple[Step, ...]:
        """One for each word after the start."""
        return Step.all_of(self.chain)

    @property
    def has_clues(self) -> bool:
        """Whether its sheet gives a clue to any word, or has it read aloud."""
        return self.is_for_spelling or (self.style != "plain" and any(self.clues[1:-1]))

    @property
    def is_dictated(self) -> bool:
        """Whether it is a spelling ladder with no clue, so that every blank is read aloud."""
        return self.is_for_spelling and not any(self.clues[1:])

    @property
    def printed(self) -> tuple[bool, ...]:
        """Which words its sheet fills in: the ends, and on a clued ladder those with no clue.

        A spelling ladder's last word is a blank too, and a word of its list always is.
        """
        if self.list_words is not None:
            rungs = zip(self.chain[1:], self.clues[1:], strict=True)
            return (True, *(not clue and word not in self.list_words for word, clue in rungs))
        return (True, *(self.has_clues and not clue for clue in self.clues[1:-1]), True)

    @property
    def blanks(self) -> Words:
        """The words that a solver writes."""
        rungs = zip(self.chain, self.printed, strict=True)
        return tuple(word for word, is_printed in rungs if not is_printed)

    @property
    def sheet_clues(self) -> dict[str, str | None]:
        """Each word that has a place for a clue on its sheet, with that clue."""
        rungs = list(zip(self.chain, self.clues, strict=True))
        if not self.is_for_spelling:
            return {} if self.style == "plain" else dict(rungs[1:-1])
        return dict(rungs[1:]) | {it.word: it.clue for grid in self.grids for it in grid.hidden}

    @property
    def shuffled_rungs(self) -> list[int]:
        """The places in `chain` of the clued middle words, as a shuffled sheet lists them."""
        rungs = [place for place in range(1, self.steps) if self.clues[place]]
        # The right order is never shown, nor its reverse, unless that would leave no order.
        giveaways = [rungs, rungs[::-1]][: max(0, len(rungs) - 1)]
        chance = Chance(f"{self.seed} {self.start} {self.end}")
        while (order := chance.shuffled(rungs)) in giveaways:
            pass
        return order


Item = TypeVar("Item", default=Puzzle)


@dataclass(frozen=True)
class PuzzleSet(Generic[Item]):
    """The doublets or word chains that one request gave, which can be iterated."""

    puzzles: list[Item]
    seed: int | str
    word_list: str = ""  # Word chains have no list and no judge.
    judge: str = ""
    shortfalls: tuple[Advice, ...] = ()  # What was asked for and could not be set, and why.
    unplaced: Words = ()  # The words of a spelling list not on the sheet, or of a theme in no pair.
    gave_up: bool = False  # If so, what is missing may yet exist.
    # The keywords of `Database.puzzles` that set more like these. They leave out the seed.
    options: Mapping[str, Any] = field(default_factory=dict, compare=False)
    sheet: Mapping[str, Any] = field(default_factory=dict)  # Keywords of `puzzle_sheet`.
    notes: tuple[Advice, ...] = ()  # Worth knowing, though the set has all that was asked for.
    swaps: int = 0  # After any, `seed` no longer gives these puzzles.
    id: int = field(default=0, compare=False)  # It is 0 until the set is stored.

    @property
    def kind(self) -> Kind:
        return "doublets" if all(isinstance(it, Puzzle) for it in self) else "phonics"

    def __iter__(self) -> Iterator[Item]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)

    def __getitem__(self, index: int) -> Item:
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
    kind: Kind
