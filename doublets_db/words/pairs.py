"""Pairs of words from a table, and loose words from a line or a file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.wording import counted, quoted
from doublets_db.words.columns import Choices
from doublets_db.words.documents import document_table
from doublets_db.words.headings import MOST_HEADINGS, name_key
from doublets_db.words.numbers import is_number
from doublets_db.words.shapes import find_shape
from doublets_db.words.sources import Source, StrPath
from doublets_db.words.tables import (
    Row,
    Table,
    cell_at,
    is_comment,
    sample_lines,
    spaced_table,
    text_tables,
)
from doublets_db.words.typed import split_words

_START_NAMES = {"start", "startword", "startingword", "from", "source", "first", "begin", "word"}
_END_NAMES = {"end", "endword", "endingword", "to", "target", "second", "last", "goal", "word"}


class Pair(NamedTuple):
    line: int
    start: str
    end: str
    error: str | None = None


def read_pairs(path: StrPath, encoding: str | None = None) -> Iterator[Pair]:
    """The file's rows. One that is not two words comes with an `error`."""
    source = Source.open(path, encoding)
    table = document_table(source) or _text_table(source)
    header_line, columns = _find_header(table)
    if not any(line > header_line for line, _ in table.sample):
        raise InputError(f"{source.name} holds no pairs. Put a start and an end on each line.")
    rows = (row for row in table.rows() if row[0] > header_line and not is_comment(row[1]))
    return (_pair(row, columns) for row in rows)


def read_loose_words(path: StrPath) -> list[str]:
    """The entries of a small file of words, in any shape that `ingest` reads or several a line."""
    source = Source.open(path)
    if not source.is_zip and not sample_lines(source):
        return []
    try:
        shape = find_shape(source, Choices(count_column="none") if source.is_zip else Choices())
    except InputError:
        shape = find_shape(source, Choices("all"))
    texts = (text for _, text, _ in shape.entries if not is_comment([text]))
    return [word for text in texts for word in split_words(text)]


def _text_table(source: Source) -> Table:
    tables = text_tables(source, sample_lines(source))
    return next((t for t in tables if _is_mostly_split(t)), None) or spaced_table(source)


def _is_mostly_split(table: Table) -> bool:
    wide = sum(sum(not is_number(cell) for cell in cells) > 1 for _, cells in table.sample)
    return 2 * wide >= len(table.sample)


def _find_header(table: Table) -> tuple[int, tuple[int, int] | None]:
    """The header's line, and the columns that it names as the start and the end."""
    for line, cells in [(0, table.names)] if table.names else table.sample[:MOST_HEADINGS]:
        keys = list(map(name_key, cells))
        starts = [i for i, key in enumerate(keys) if key in _START_NAMES]
        ends = [i for i, key in enumerate(keys) if key in _END_NAMES and [i] != starts[:1]]
        if starts and ends:
            # Header names are words too: "word last" is a doublet.
            a, b = cells[starts[0]], cells[ends[0]]
            reads_as_pair = len(a) == len(b) and (a + b).isalpha() and line
            if not reads_as_pair or (a.lower(), b.lower()) == ("source", "target"):
                return line, (starts[0], ends[0])
    return 0, None


def _pair(row: Row, columns: tuple[int, int] | None) -> Pair:
    line, cells = row
    if columns and all(named := [cell_at(cells, index) for index in columns]):
        return Pair(line, named[0], named[1])
    # People mix separators in one file, so each cell is split again.
    words = [word for cell in cells for word in split_words(cell) if not is_number(word)]
    if len(words) == 2:
        return Pair(line, words[0], words[1])
    text = re.sub(r"\s+", " ", " ".join(cells)).strip()
    error = f"{quoted(text)} is {counted(len(words), 'word')}, not a start and an end."
    return Pair(line, cell_at(words, 0), cell_at(words, 1), error)
