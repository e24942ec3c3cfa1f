"""Where ladders go: how many across, how large their boxes and clues, and on which page."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.sheets.options import SheetOptions
from doublets_db.sheets.pdf.pages import BOLD, GREY, Type
from doublets_db.sheets.sheet import Ladder, Section
from doublets_db.wording import counted

GAP = 18  # Between ladders.
CLUE_GAP = 10  # Between a ladder and its clues.
PROMPT = Type(10, BOLD, leading=1.3)
_CLUE_LEADING = 1.17
_HEADING, _NUMBER = 17, 27  # The height of the line with a ladder's number, and the number's width.
_MOST_ACROSS = 6
_SMALLEST_BOX = 12
_LEAST_FOR_CLUES, _ROOM_FOR_CLUES = 110, 200  # The width that clues need, and that suits them.
_ROOM_FOR_PROMPT = 105
_SMALLEST_CLUE, _ADULT_CLUE, _CHILD_CLUE = 9.5, 11.5, 12.5  # Sizes of type.
_CLUE_WIDTH = 22  # That of most clues, times the size of their type.

Row = Sequence[Ladder]
Page = list[Row]


class BoxSizes(NamedTuple):
    """The least and the greatest side that look right."""

    least: int
    most: int


_PLAIN, _ROOMY, _FOR_CHILDREN = BoxSizes(20, 30), BoxSizes(26, 34), BoxSizes(29, 42)


@dataclass(frozen=True)
class Arrangement:
    """Each page is rows of up to `across` ladders, each in a cell `width` wide."""

    across: int
    width: float
    side: float  # Of a box.
    clue_size: float

    def prompt_indent(self, ladder: Ladder) -> float:
        """A prompt goes under the day and the label, or beside the number if it has neither."""
        return 0 if ladder.day or ladder.label else _NUMBER

    def prompt_lines(self, ladder: Ladder) -> Sequence[str]:
        return PROMPT.wrapped(ladder.prompt, self.width - self.prompt_indent(ladder))

    def clue_room(self, ladder: Ladder) -> float:
        """The width at the right of the cell. A shuffled clue has a line to write on before it."""
        room = self.width - self.side * ladder.boxes_across - CLUE_GAP
        return room - min(90, 0.3 * room) if ladder.shuffled_clues else room

    def lines_beside(self, ladder: Ladder) -> list[list[tuple[str, Type]]]:
        """For each rung, the lines of its clue and instruction, or of a shuffled clue."""
        room = self.clue_room(ladder)
        clue_type = Type(self.clue_size, leading=_CLUE_LEADING)
        small = clue_type._replace(size=0.82 * self.clue_size, grey=GREY)
        return [
            [(line, clue_type) for line in clue_type.wrapped(clue, room)]
            + [(line, small) for line in small.wrapped(rung.instruction, room)]
            for rung, clue in zip(ladder.rungs, _clues_beside(ladder), strict=True)
        ]

    def rung_heights(self, ladder: Ladder) -> list[float]:
        """A long clue makes its own rung taller, and leaves the type as it is."""
        if not any(_clues_beside(ladder)):
            return [self.side] * len(ladder.rungs)
        return [max(self.side, text_height(lines) + 2) for lines in self.lines_beside(ladder)]

    def heading_height(self, row: Row) -> float:
        lines = max(1, *(bool(it.day) + bool(it.label) + len(self.prompt_lines(it)) for it in row))
        return _HEADING + PROMPT.line_height * (lines - 1)

    def height(self, row: Row) -> float:
        return self.heading_height(row) + max(sum(self.rung_heights(ladder)) for ladder in row)

    def pages(self, ladders: Row, height: float, per_page: int | None) -> list[Page] | None:
        """The rows of each page, or None if a row or `per_page` ladders don't fit on one."""
        pages: list[Page] = []
        at_once = per_page or len(ladders)
        for first in range(0, len(ladders), at_once):
            some, room_left = ladders[first : first + at_once], height
            pages.append([])
            for start in range(0, len(some), self.across):
                row = some[start : start + self.across]
                needed = self.height(row)
                if needed > room_left:
                    if per_page or needed > height:
                        return None
                    pages.append([])
                    room_left = height
                pages[-1].append(row)
                room_left -= needed + GAP
        return pages


def text_height(lines: Sequence[tuple[str, Type]]) -> float:
    return _CLUE_LEADING * sum(style.size for _, style in lines)


def arrange(
    sections: Sequence[Section], width: float, height: float, options: SheetOptions
) -> tuple[Arrangement, list[list[Page]]]:
    """One arrangement for sections of one style, and the pages of each section in it.

    Of those with room to write in, it has the fewest pages, and then the largest boxes.
    """
    ladders = [ladder for section in sections for ladder in section.ladders]
    boxes = max(it.boxes_across for it in ladders)
    has_clues = any(any(_clues_beside(ladder)) for ladder in ladders)
    has_text_beside = has_clues or any(rung.instruction for it in ladders for rung in it.rungs)
    has_prompts = any(ladder.prompt or ladder.day for ladder in ladders)
    per_page = options.per_page
    sizes = _ROOMY if has_text_beside or options.book else _PLAIN
    largest_clue = _ADULT_CLUE
    if sections[0].is_for_children:
        sizes, largest_clue = _FOR_CHILDREN, _CHILD_CLUE
    ranked = []
    for across in range(1, _MOST_ACROSS + 1):
        cell = (width + GAP) / across - GAP
        for side in range(_SMALLEST_BOX, (_FOR_CHILDREN if per_page else sizes).most + 1):
            spare = cell - boxes * side
            if spare < (_LEAST_FOR_CLUES if has_text_beside else 0):
                break
            clue_size = max(_SMALLEST_CLUE, min(largest_clue, spare / _CLUE_WIDTH, 0.44 * side))
            arrangement = Arrangement(across, cell, side, clue_size)
            found = [arrangement.pages(it.ladders, height, per_page) for it in sections]
            if None in found:
                break
            by_section = list(filter(None, found))
            counts = [sum(map(len, page)) for pages in by_section for page in pages]
            # A point off the side of a box counts as much as 16 off the width of the text.
            lacking = 0.0
            if has_clues or has_prompts:
                lacking = _ROOM_FOR_CLUES - spare if has_clues else _ROOM_FOR_PROMPT - cell
            cramping = max(0, sizes.least - side) ** 2 + (max(0, lacking) / 16) ** 2
            empty_cells = sum(-count % across for count in counts[:-1] or counts)
            rank = cramping, len(counts), -side, empty_cells, -across
            ranked.append((rank, (arrangement, by_section)))
    if not ranked:
        raise _too_large(ladders, per_page)
    return min(ranked, key=lambda entry: entry[0])[1]


def _clues_beside(ladder: Ladder) -> list[str]:
    """The clue that is printed beside each rung. Shuffled ones begin beside the second."""
    if not ladder.shuffled_clues:
        return [rung.clue for rung in ladder.rungs]
    clues = ["", *ladder.shuffled_clues]
    return clues + [""] * (len(ladder.rungs) - len(clues))


def _too_large(ladders: Row, per_page: int | None) -> InputError:
    if per_page and per_page > 1:
        cause = f"{counted(min(per_page, len(ladders)), 'such puzzle')} won't fit on a page."
        return InputError(cause, "per_page", Remedy("per_page", action="lower"))
    letters = max(it.boxes_across for it in ladders)
    steps = max(len(it.rungs) - 1 for it in ladders)
    return InputError(
        f"A puzzle of {letters} letters and {steps} steps does not fit on a page.",
        "steps",
        Remedy("steps", action="lower"),
        Remedy("length", action="lower"),
    )
