"""What a layout is asked, and what it gives."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError
from doublets_db.wording import quoted
from doublets_db.words.numbers import Scale
from doublets_db.words.sources import Line, Source

ALL, NONE = "all", "none"


class Choices(NamedTuple):
    """What the user said about a source. A column is its number from 1, or its name."""

    column: str | None = None  # Or ALL.
    count_column: str | None = None  # Or NONE.
    rank_column: str | None = None
    sheet: str | None = None

    @property
    def columns(self) -> list[str]:
        return [column for column in self[:3] if column]


class Facts(NamedTuple):
    """What a source says of a word. A `raw_count` comes beside a ready-made rarity."""

    number: float | None = None
    raw_count: float | None = None
    definition: str = ""
    is_flagged: bool = False  # As a word never to be suggested.


Entry = tuple[int, str, Facts | None]  # A line's number, the would-be word, and its facts.


class Layout(NamedTuple):
    """A source, divided with nothing left over into `entries`, `headings` and what is `unused`.

    `unused` names columns, fields and sheets. It is complete once the entries have been read.
    """

    description: str
    entries: Iterator[Entry]
    unused: list[str]
    scale: Scale | None = None
    headings: tuple[Line, ...] = ()
    advice: tuple[Advice, ...] = ()
    declares_encoding: bool = False
    headwords: Sequence[str] = ()  # Those that are no inflection, if the source tells.


def unclear(source: Source, number: int, line: str) -> InputError:
    return InputError(
        f"Can't tell which are the words in {source.name}: line {number} is {quoted(line)}.",
        "column",
        Remedy("column", "1", lead="To take the first word or cell of each line,"),
        Remedy("column", ALL, lead="To take every word,"),
    )
