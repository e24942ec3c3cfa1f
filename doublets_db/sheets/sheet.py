"""A sheet as plain data: all that a solver and a key show, before it is drawn in any format.

Every text is already in the sheet's language and case, and every choice of what to show is made.
A writer decides only where things go.
"""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from datetime import date

from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.wording import Wording


@dataclass(frozen=True)
class Rung:
    """One word of a ladder."""

    boxes: tuple[str, ...]  # The answer, box by box. A box may hold more than one letter.
    is_printed: bool  # If not, the solver writes it.
    shaded: tuple[int, ...] = ()  # The boxes that are marked as new, from 0.
    clue: str = ""
    instruction: str = ""  # How it is made from the rung above.
    is_read_aloud: bool = False  # If so, its clue only says to listen.


@dataclass(frozen=True)
class Ladder:
    number: int
    rungs: tuple[Rung, ...]
    label: str = ""  # Such as its grade and par.
    prompt: str = ""
    shuffled_clues: tuple[str, ...] = ()  # Clues that stand beside no rung of their own.
    day: date | None = None  # In a series.
    # A game needs the rest.
    chain: tuple[str, ...] = ()  # The answer, as its list spells it.
    grade: str = ""
    has_clues: bool = False  # If so, only the answer is right. If not, the judge decides.
    shuffled_rungs: tuple[int, ...] = ()  # The rung that each shuffled clue belongs to.

    @property
    def boxes_across(self) -> int:
        return max(len(rung.boxes) for rung in self.rungs)


@dataclass(frozen=True)
class BoardClue:
    """A word to be traced in a grid."""

    boxes: tuple[str, ...]
    path: tuple[tuple[int, int], ...]  # The row and column of each of its tiles, from 0.
    clue: str = ""
    is_read_aloud: bool = False
    word: str = ""  # As it is read aloud, with any apostrophe.


@dataclass(frozen=True)
class Board:
    """A Boggle grid."""

    label: str
    tiles: tuple[tuple[str, ...], ...]  # By row. A tile that can't be used has no letters.
    clues: tuple[BoardClue, ...] = ()


@dataclass(frozen=True)
class Section:
    """Puzzles that share a rule and a language. A sheet shows its ladders, and then its boards."""

    wording: Wording  # For the labels that a format needs, such as a line for the name.
    rule: str
    example: tuple[Rung, ...] = ()
    ladders: tuple[Ladder, ...] = ()
    boards: tuple[Board, ...] = ()
    example_board: Board | None = None  # Its one clue is shown traced.
    scores: str = ""  # What words on a board are worth.
    word_chains: tuple[PhonicsChain, ...] = ()
    is_for_children: bool = False  # If so, the boxes are large.
    heading: str = ""  # In a book, such as its grade.
    numbers: str = ""  # In a book, which puzzles it has.
    # A game needs the rest.
    judge: str = ""  # The name of a word list.
    moves: tuple[str, ...] = ()
    age: int | None = None


@dataclass(frozen=True)
class Answer:
    number: int | None  # Its puzzle's, unless the text names the puzzle.
    text: str
    notes: tuple[str, ...] = ()  # Such as other right answers.
    words: tuple[str, ...] = ()  # A board's words, in a line for each score.


@dataclass(frozen=True)
class Key:
    title: str
    rule: str  # How to mark an answer that is not in the key, if there can be one.
    answers: tuple[Answer, ...]
    sources: tuple[str, ...]  # The lists and seeds that the puzzles came from.


@dataclass(frozen=True)
class JudgeWords:
    """Those of a judge's words that a player could reach on the ladders without clues."""

    rarities: Mapping[str, int]
    rude: Set[str]  # They count if a player uses them, but are never suggested.


@dataclass(frozen=True)
class Sheet:
    title: str
    sections: tuple[Section, ...]
    key: Key | None
    options: SheetOptions  # A writer reads those that concern its format, such as the paper.
    subtitle: str = ""  # Of a book.
    advice: tuple[str, ...] = ()  # In a book, the paragraphs that follow the rule and the example.
    left_out: int = 0  # How many of the puzzles were too slight for a book.
    judges: Mapping[str, JudgeWords] = field(default_factory=dict)  # By name. Only a game has them.
