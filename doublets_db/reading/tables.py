"""What stage 2 gives for every format: named columns of cells."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple, Self

from doublets_db.reading.numbers import Real
from doublets_db.words.cleaning import Reason

SAMPLE = 2_000  # The cells of a column, or lines of a text, from which it is judged.
KEYS = "keys"  # The column that has the keys of a dictionary.
ASIDE = ""  # The column that has the titles, the header and the comments.

# A line's number, and its cells by their columns' names. A column with none has its number.
Record = tuple[int, dict[str, Any]]


class Marked(str):
    """Text of which more is known: why it is no word, or its line in source code, or both."""

    reason: Reason | None
    line: int

    def __new__(cls, text: str, reason: Reason | None = None, line: int = 0) -> Self:
        marked = super().__new__(cls, text)
        marked.reason, marked.line = reason, line
        return marked


class Grid(NamedTuple):
    """The numbered rows of a text or a sheet, before any is known to be a header."""

    kind: str  # How the summary describes it.
    rows: Callable[[], Iterable[tuple[int, Sequence[str]]]]
    unused: Sequence[str] = ()  # What else the file holds.
    is_glossary: bool = False  # Each row is a word and what is said of it.


@dataclass
class Table:
    """Records that can be read more than once."""

    kind: str
    records: Callable[[], Iterable[Record]]
    unused: Sequence[str] = ()
    is_glossary: bool = False
    header: Sequence[str] = ()
    is_nested: bool = False  # It is JSON or code, in which a column may begin anywhere.
    arrays: set[str] = field(default_factory=set)  # The columns that are arrays of strings.
    lists: set[str] = field(default_factory=set)  # The columns that its format shows to be lists.
    has_keys: bool = False  # Its words might be the keys of an object.

    @cached_property
    def columns(self) -> dict[str, list[str]]:
        return self.sample()

    def sample(self, beside: str | None = None) -> dict[str, list[str]]:
        """Return each column's first cells, or only those in a record with the column `beside`."""
        columns: dict[str, list[str]] = defaultdict(list)
        records = (it for _, it in self.records() if (beside in it if beside else ASIDE not in it))
        for record in islice(records, None if self.is_nested and not beside else SAMPLE):
            for name, cell in record.items():
                if cell and len(columns[name]) < SAMPLE:
                    columns[name].append(cell)
        return dict(columns)

    def label(self, name: str) -> str:
        if name.isdecimal():
            return f"column {name}"
        if name in self.header:
            return f"column {self.header.index(name) + 1} ({name[:40]})"
        if name in self.arrays:
            return f'the array "{name[:40]}"'
        return "the keys" if name == KEYS else f'the field "{name[:40]}"'


def as_cell(value: object) -> str:
    """Return a value from a format that has types. An array becomes a list in one cell."""
    if (type(value) is str and value.isalpha()) or (isinstance(value, Marked) and value.reason):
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


def mostly(answers: Iterable[bool]) -> bool:
    """Whether there are some answers, and at least half are true."""
    found = list(answers)
    return 2 * sum(found) >= len(found) > 0
