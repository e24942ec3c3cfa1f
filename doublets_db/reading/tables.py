"""What stage 2 gives for every format: rows of cells, each with its line."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Self

from doublets_db.reading.cells import has_words
from doublets_db.reading.numbers import Real, is_number
from doublets_db.words.cleaning import Reason

Row = tuple[int, Sequence[str]]  # A line's number, and its cells without outer spaces.

SAMPLE_ROWS = 2_000
MOST_COLUMNS = 100  # Later ones are given no role.
RULE = re.compile(r"[-=+|:_ ]{3,}")


class Unread(str):
    """A cell that its format knows to be no word, such as one that must be computed."""

    reason: Reason

    def __new__(cls, text: str, reason: Reason) -> Self:
        cell = super().__new__(cls, text)
        cell.reason = reason
        return cell


@dataclass(eq=False)
class Table:
    """Rows that can be read more than once."""

    kind: str  # How the summary describes it.
    read: Callable[[], Iterable[Row]]
    names: Sequence[str] | None = (
        None  # Of the columns, if the format has no header among its rows.
    )
    is_glossary: bool = False  # Each row is a key and what is said of it.
    needs_choice: bool = False  # Spaces part its columns, and they may only part phrases.
    unused: list[str] = field(default_factory=list)  # What the file holds besides the table.

    def rows(self) -> Iterator[Row]:
        """Yield the rows that are neither blank nor comments."""
        return (row for row in self.read() if any(row[1]) and not is_comment(row[1]))

    @cached_property
    def sample(self) -> list[Row]:
        """The first rows, from which the columns' roles are decided."""
        return [(line, cells[:MOST_COLUMNS]) for line, cells in islice(self.rows(), SAMPLE_ROWS)]

    @cached_property
    def holds_words(self) -> bool:
        return (
            2 * sum(any(map(has_words, cells)) for _, cells in self.sample) >= len(self.sample) > 0
        )


def as_cell(value: object) -> str:
    """Return a value from a format that has types. An array becomes a list in one cell."""
    if (type(value) is str and value.isalpha()) or isinstance(value, Unread):
        return value
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, which no database or terminal accepts.
        return value.strip().encode(errors="backslashreplace").decode()
    if isinstance(value, bool):  # Spreadsheets turn the words "true" and "false" into these.
        return str(value).lower()
    if isinstance(value, int | float):
        return Real(value)
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return "; ".join(filter(None, map(as_cell, items)))
    return "" if value is None else str(value)


def cell_at(cells: Sequence[str], index: int | None) -> str:
    return cells[index] if index is not None and index < len(cells) else ""


def is_comment(cells: Sequence[str]) -> bool:
    """Rules, Markdown's fences and Excel's note of the delimiter count as comments too."""
    first = cells[0]
    if first[:1].isalnum():
        return first.startswith("sep=")
    if first.startswith(("#", "```", "//")):
        return not is_number(first) and (first != "#" or len(cells) == 1)
    return RULE.fullmatch("".join(cells)) is not None
