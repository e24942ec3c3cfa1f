"""What a layout is asked, and what it gives."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError
from doublets_db.wording import quoted
from doublets_db.words.numbers import Scale
from doublets_db.words.sources import Line, Source
from doublets_db.words.tables import Unread, is_entry
from doublets_db.words.typed import NUMBERED_LABEL, words_in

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
    pieces = (piece.rstrip(",;:") for piece in line[:1000].split())
    first = next((place for place, piece in enumerate(pieces, 1) if is_entry(piece)), 1)
    column = Remedy("column", str(first), lead=f"To take word or cell {first} of each line,")
    return InputError(
        f"Can't tell which are the words in {source.name}: line {number} is {quoted(line)}.",
        "column",
        *[column] * (not NUMBERED_LABEL.match(line)),
        Remedy("column", ALL, lead="To take every word,"),
    )


def every_word(lines: Iterable[Line]) -> Iterator[Entry]:
    for number, text in lines:
        is_whole = text.isalpha() or isinstance(text, Unread)
        yield from ((number, word, None) for word in ([text] if is_whole else words_in(text)))
