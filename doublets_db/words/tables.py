"""Rows of cells from delimited text: the one reader of users' tables."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile, islice
from statistics import median
from typing import Self, TypeVar

from doublets_db.words.cleaning import Reason, is_word
from doublets_db.words.numbers import Real, is_number
from doublets_db.words.sources import Source
from doublets_db.words.typed import unmarked

Row = tuple[int, list[str]]  # A line's number, and its cells without outer spaces.
Item = TypeVar("Item")

DELIMITERS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar", ":": "colon"}
MOST_COLUMNS = 100  # Later ones are not considered for the words or their counts.
_DASH = re.compile(r"\s[-–—=]\s")
_RULE = re.compile(r"[-=+|:_ ]{3,}")
_DEEPEST = 5
_SAMPLE_ROWS = 2_000
_SAMPLE_CHARACTERS = 1_000_000
# A longer line is no table row, and splitting it could take many times its memory.
_LONGEST_ROW = 100_000


class Items(str):
    """A cell that was an array."""

    items: list[str]

    def __new__(cls, items: list[str]) -> Self:
        cell = super().__new__(cls, "; ".join(filter(None, items)))
        cell.items = items
        return cell


class Unread(str):
    """An entry that its layout knows to be no word, such as a cell that must be computed."""

    reason: Reason

    def __new__(cls, text: str, reason: Reason) -> Self:
        cell = super().__new__(cls, text)
        cell.reason = reason
        return cell


@dataclass(eq=False)
class Table:
    """Rows that can be read again and again. Blank ones are left out."""

    kind: str
    read: Callable[[], Iterable[Row]]
    names: list[str] | None = None  # Of the columns, where the format itself has them.
    is_mapping: bool = False  # Each row is a key and its value.
    is_keyed: bool = False  # Its words are the keys of an object.
    has_comments: bool = True
    joiner: str = ""  # What puts a split cell together again.
    is_prose: bool = False  # Its delimiter is spaced as punctuation is, and so may be that.
    unused: list[str] = field(default_factory=list)  # What the file holds besides the table.

    def rows(self) -> Iterator[Row]:
        return (row for row in self.read() if any(row[1]))

    @cached_property
    def sample(self) -> list[Row]:
        """The first rows, without comments. The table's shape is decided from these."""
        rows = (row for row in self.rows() if not (self.has_comments and is_comment(row[1])))
        return first_few(rows, lambda row: len(row[1]) + sum(map(len, row[1])))

    @cached_property
    def is_ruled(self) -> bool:
        """Whether a rule is drawn under the first row."""
        rows = dropwhile(is_comment, (cells for _, cells in self.rows()))
        return self.has_comments and len(self.sample) > 1 and any(map(is_rule, islice(rows, 1, 2)))

    @property
    def is_split(self) -> bool:
        """Whether half the rows have several cells, as they do with the right delimiter."""
        return 2 * sum(len(cells) > 1 for _, cells in self.sample) >= len(self.sample)

    @property
    def holds_words(self) -> bool:
        return 2 * sum(any(map(is_entry, cells)) for _, cells in self.sample) > len(self.sample)


def as_cell(value: object, depth: int = 0) -> str:
    """A value from a format that has types."""
    if isinstance(value, str):
        # JSON can spell half of a surrogate pair, which no database or terminal accepts.
        is_final = isinstance(value, Unread)
        return value if is_final else value.strip().encode(errors="backslashreplace").decode()
    if isinstance(value, bool):  # Spreadsheets turn the words "true" and "false" into these.
        return str(value).lower()
    if isinstance(value, int | float):
        return Real(value)
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        return Items([as_cell(item, depth + 1) for item in items] if depth < _DEEPEST else ["..."])
    return "" if value is None else str(value)


def is_entry(cell: str) -> bool:
    """Whether a cell is a word, with or without a bullet."""
    return not isinstance(cell, Unread) and (is_word(cell) or is_word(unmarked(cell)))


def cell_at(cells: Sequence[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def column_indexes(rows: Iterable[Sequence[str]]) -> range:
    return range(min(MOST_COLUMNS, max(map(len, rows), default=0)))


def is_comment(cells: list[str]) -> bool:
    """Rules, Markdown's fences and Excel's note of the delimiter are no more data than it is."""
    if (first := cells[0])[:1].isalnum():
        return first.startswith("sep=")
    return (first.startswith(("#", "```")) and not is_number(first)) or is_rule(cells)


def is_rule(cells: list[str]) -> bool:
    return _RULE.fullmatch("".join(cells)) is not None


def first_few(items: Iterable[Item], size: Callable[[Item], int]) -> list[Item]:
    sample, characters = [], 0
    for item in items:
        sample.append(item)
        characters += size(item)
        if len(sample) == _SAMPLE_ROWS or characters > _SAMPLE_CHARACTERS:
            break
    return sample


def sample_lines(source: Source) -> list[str]:
    return first_few((line for _, line in source.lines() if not is_comment([line])), len)


def delimited_tables(source: Source, lines: list[str]) -> Iterator[Table]:
    """Each way of splitting the source that some of its sample `lines` allow.

    The likeliest delimiter is on the most lines, and then is a tab, or comes first in them.
    """
    ranked = []
    for mark, name in DELIMITERS.items():
        if places := [line.find(mark) for line in lines if mark in line]:
            table = Table(f"{name}-separated", _CsvRows(source, mark), joiner=f"{mark} ")
            spaced = sum(f"{mark} " in line and f'"{mark}' not in line for line in lines)
            table.is_prose = mark in ",;" and spaced == len(places)
            table.is_mapping = mark == ":"
            ranked.append(((-len(places), mark != "\t", median(places)), table))
    if places := [dash.start() for line in lines if (dash := _DASH.search(line))]:
        table = split_table(source, "dash-separated", lambda line: _DASH.split(line, maxsplit=1))
        table.is_mapping = True
        ranked.append(((-len(places), True, median(places)), table))
    return (table for _, table in sorted(ranked, key=lambda pair: pair[0]))


def spaced_table(source: Source) -> Table:
    return split_table(source, "space-separated", str.split)


def split_table(source: Source, kind: str, split: Callable[[str], list[str]]) -> Table:
    return Table(kind, lambda: ((n, _split(line, split)) for n, line in source.lines()))


def _split(line: str, split: Callable[[str], list[str]]) -> list[str]:
    return [line] if len(line) > _LONGEST_ROW else [cell.strip() for cell in split(line)]


class _CsvRows:
    """A quoted cell may span lines, unless a stray quote would swallow the rows after it."""

    def __init__(self, source: Source, delimiter: str) -> None:
        self._source, self._delimiter = source, delimiter

    def __call__(self) -> Iterator[Row]:
        return self._whole_file() if self._is_well_quoted else self._line_by_line()

    @cached_property
    def _is_well_quoted(self) -> bool:
        if b'"' not in self._source.data:
            return False
        try:
            deque(self._whole_file(), maxlen=0)
        except csv.Error:
            return False
        return True

    def _whole_file(self) -> Iterator[Row]:
        def bounded_lines() -> Iterator[str]:
            for line in self._source.raw_lines():
                if len(line) > _LONGEST_ROW:
                    raise csv.Error
                yield line

        reader = csv.reader(
            bounded_lines(), delimiter=self._delimiter, skipinitialspace=True, strict=True
        )
        number = 1
        for cells in reader:
            yield number, [cell.strip() for cell in cells]
            number = reader.line_num + 1

    def _line_by_line(self) -> Iterator[Row]:
        def split(line: str) -> list[str]:
            if '"' not in line:
                return line.split(self._delimiter)
            return next(csv.reader([line], delimiter=self._delimiter, skipinitialspace=True))

        for number, line in enumerate(self._source.raw_lines(), 1):
            yield number, _split(line, split)
