"""Where the puzzles of a sheet go: how many across, how large their boxes, and on which page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.puzzles.puzzle import Puzzle
from doublets_db.sheets.pages import BOLD, wrapped
from doublets_db.wording import counted

# All lengths are in points.
GAP = 18  # Between puzzles.
CLUE_GAP = 10  # Between a ladder and its clues.
_LABEL, _NUMBER = 17, 27  # The height of the line with a puzzle's number, and the number's width.
PROMPT_SIZE, PROMPT_LINE = 10, 13
LEADING, INSTRUCTION_SCALE = 1.17, 0.78  # Times the size of a clue's type.
# Sides of a box: the least that can be printed, and then the least and the most that look right.
_SMALLEST = 12
_ADULT_SIDES, _CLUED_SIDES, _CHILD_SIDES = (20, 30), (26, 34), (29, 42)
_CHILD_AGE = 11
# The width that clues need, and that they would like.
_LEAST_FOR_CLUES, _ROOM_FOR_CLUES = 110, 250
_ROOM_FOR_PROMPT = 105

Row = Sequence[Puzzle]


@dataclass(frozen=True)
class Layout:
    """Each page is rows of up to `across` puzzles, each in a cell `width` wide."""

    across: int
    width: float
    side: float

    def prompt_indent(self, puzzle: Puzzle) -> float:
        """A prompt goes under the grade, or beside the number where there is no grade."""
        return 0 if puzzle.style == "plain" else _NUMBER

    def prompt_lines(self, puzzle: Puzzle) -> tuple[str, ...]:
        room = self.width - self.prompt_indent(puzzle)
        return wrapped(puzzle.prompt or "", PROMPT_SIZE, room, BOLD)

    def ladder_width(self, puzzle: Puzzle) -> float:
        return self.side * max(map(len, puzzle.chain))

    def clue_room(self, puzzle: Puzzle) -> float:
        """The width at the right of the cell. A shuffled clue has a line to write on before it."""
        room = self.width - self.ladder_width(puzzle) - CLUE_GAP
        return room - min(90, 0.3 * room) * (puzzle.style == "shuffle")

    def clue_size(self, puzzle: Puzzle) -> float:
        """The largest type in which each clue fits beside its rung."""
        size, room = min(13, max(10, 0.4 * self.side)), self.clue_room(puzzle)
        below = INSTRUCTION_SCALE if puzzle.style == "clues" else 0.5  # Lines under each clue.
        for clue in filter(None, puzzle.clues[1:-1] if puzzle.has_clues else ()):
            while (len(wrapped(clue, size, room)) + below) * size * LEADING > self.side - 1:
                size *= 0.97
        return size

    def heading(self, row: Row) -> float:
        lines = max(len(self.prompt_lines(it)) - bool(self.prompt_indent(it)) for it in row)
        return _LABEL + PROMPT_LINE * max(0, lines)

    def height(self, row: Row) -> float:
        return self.heading(row) + self.side * max(len(puzzle.chain) for puzzle in row)

    def pages(self, puzzles: Row, height: float, per_page: int | None) -> Iterator[list[Row]]:
        """The rows of each page. It stops at a row that is taller than a page."""
        done = 0
        while done < len(puzzles):
            rows: list[Row] = []
            left, stop = height + GAP, done + (per_page or len(puzzles))
            while row := puzzles[done : min(stop, done + self.across)]:
                if (left := left - GAP - self.height(row)) < 0:
                    break
                rows.append(row)
                done += len(row)
            if not rows:
                return
            yield rows


def best_layout(puzzles: Row, width: float, height: float, per_page: int | None) -> Layout:
    """Of those with room to write in, the fewest pages, and then the largest boxes."""
    is_clued, age = puzzles[0].style != "plain", puzzles[0].age
    snug, largest = _CLUED_SIDES if is_clued else _ADULT_SIDES
    if age and age <= _CHILD_AGE:
        snug, largest = _CHILD_SIDES
    if per_page:
        largest = _CHILD_SIDES[1]
    letters = max(len(word) for puzzle in puzzles for word in puzzle.chain)
    has_clues = any(puzzle.has_clues for puzzle in puzzles)
    has_prompts = any(puzzle.prompt for puzzle in puzzles)
    ranked = []
    for across in range(1, 7):
        cell = (width + GAP) / across - GAP
        for side in range(_SMALLEST, largest + 1):
            layout, spare = Layout(across, cell, side), cell - letters * side
            if spare < (_LEAST_FOR_CLUES if is_clued else 0):
                break
            counts = [sum(map(len, rows)) for rows in layout.pages(puzzles, height, per_page)]
            is_as_asked = not per_page or counts[:-1] == [per_page] * (
                ceil(len(puzzles) / per_page) - 1
            )
            if sum(counts) < len(puzzles) or not is_as_asked:
                break
            # Boxes and text share any lack of room, in about the measure that each can bear.
            lacking = (
                _ROOM_FOR_CLUES - spare if has_clues else has_prompts * (_ROOM_FOR_PROMPT - cell)
            )
            cramping = max(0, snug - side) ** 2 + (max(0, lacking) / 16) ** 2
            blanks = sum(-count % across for count in counts[:-1] or counts)
            ranked.append(((cramping, len(counts), -side, blanks, -across), layout))
    if ranked:
        return min(ranked, key=lambda entry: entry[0])[1]
    if per_page and per_page > 1:
        cause = f"{counted(min(per_page, len(puzzles)), 'such puzzle')} won't fit on a page."
        raise InputError(cause, "per_page", Remedy("per_page", action="lower"))
    steps = max(puzzle.steps for puzzle in puzzles)
    raise InputError(
        f"A puzzle of {letters} letters and {steps} steps does not fit on a page.",
        "steps",
        Remedy("steps", action="lower"),
        Remedy("length", action="lower"),
    )
