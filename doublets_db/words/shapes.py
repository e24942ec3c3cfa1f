"""Deciding, once for each source, where its words are."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.wording import quoted
from doublets_db.words.cleaning import is_word
from doublets_db.words.columns import Choices, Columns
from doublets_db.words.documents import document_table
from doublets_db.words.headings import NAMES, name_key
from doublets_db.words.numbers import Scale, is_number
from doublets_db.words.sources import Line, Source
from doublets_db.words.tables import (
    Table,
    cell_at,
    is_comment,
    sample_lines,
    spaced_table,
    text_tables,
)

Entry = tuple[int, str, float | None]  # A line's number, the would-be word, and its count.

_TOKEN = re.compile(r"[^\s,;]+")
_BETWEEN_DELIMITERS = re.compile(r"[^,;\t]+")
_HUNSPELL_STEM = re.compile(r"[^\s/]+/\S")
_TITLE_LINES = 2


class Shape(NamedTuple):
    description: str
    entries: Iterator[Entry]
    scale: Scale | None = None
    headings: tuple[Line, ...] = ()


def find_shape(source: Source, choices: Choices, sheet: str | None = None) -> Shape:
    if table := document_table(source, sheet):
        if not table.sample:
            raise InputError(f"{source.name} is empty.")
        if choices.column == "all":
            return _every_cell(table, Columns(table, source.name, choices))
        if shape := _table_shape(table, Columns(table, source.name, choices)):
            return shape
        raise unclear(source, table.sample[0][0], " ".join(table.sample[0][1]))
    return _text_shape(source, choices)


def unclear(source: Source, number: int, line: str) -> InputError:
    return InputError(
        f"Can't tell which are the words in {source.name}: line {number} is {quoted(line)}."
        " Take one word from each line with --column N, or every word with --column all."
    )


def _text_shape(source: Source, choices: Choices) -> Shape:
    lines = sample_lines(source)
    if not lines:
        raise InputError(f"{source.name} is empty, or holds only comments.")
    if lines[0].isdecimal() and any(map(_HUNSPELL_STEM.match, lines[1:])):
        raise InputError(
            f"{source.name} is a Hunspell dictionary, whose stems alone lack every plural."
            " Expand it first with `unmunch FILE.dic FILE.aff`."
        )
    if choices.column == "all":
        return Shape("every word of each line", _pieces(source, _TOKEN))
    if len(lines) == 1 and not any(choices) and (pattern := _one_line_pattern(lines[0])):
        if {*map(name_key, pattern.findall(lines[0][:1000]))} <= NAMES and pattern is not _TOKEN:
            raise InputError(f"{source.name} has the header {quoted(lines[0])}, but no rows.")
        return Shape("one line of words", _pieces(source, pattern))
    for table in text_tables(source, lines):
        columns = Columns(table, source.name, choices)
        if columns.is_split and (shape := _table_shape(table, columns)):
            return shape
    if any(choices):
        table = spaced_table(source)
        if shape := _table_shape(table, Columns(table, source.name, choices)):
            return shape
    # A title is no evidence of shape, so the first lines count only in a shape's favour.
    body = lines[min(_TITLE_LINES, len(lines) // 2) :]
    if any(2 * sum(map(_is_one_token, part)) >= len(part) for part in (lines, body)):
        return Shape("one word a line", ((n, _bare(line), None) for n, line in source.lines()))
    if 10 * sum(map(_is_definition, body)) >= 9 * len(body):
        return Shape("words with definitions", _headwords(source))
    raise unclear(source, *next((n, text) for n, text in source.lines() if text == body[0]))


def _table_shape(table: Table, columns: Columns) -> Shape | None:
    words = columns.words()
    if words is None:
        return None
    counts = columns.counts(words)

    def entries() -> Iterator[Entry]:
        for number, cells in table.rows():
            if is_comment(cells):
                yield number, " ".join(cells), None
            elif number >= columns.first_line:
                count = counts.parse(cell_at(cells, counts.column)) if counts else None
                yield number, cell_at(cells, words), count

    description = f"{table.kind}, words in {columns.label(words)}"
    if counts:
        description += f", {counts.scale} in {columns.label(counts.column)}"
    return Shape(description, entries(), counts.scale if counts else None, _above(table, columns))


def _every_cell(table: Table, columns: Columns) -> Shape:
    rows = (row for row in table.rows() if row[0] >= columns.first_line)
    entries = ((number, cell, None) for number, cells in rows for cell in cells if cell)
    return Shape(f"{table.kind}, every cell", entries, headings=_above(table, columns))


def _above(table: Table, columns: Columns) -> tuple[Line, ...]:
    return tuple(
        (n, " ".join(cells).strip()) for n, cells in table.sample if n < columns.first_line
    )


def _one_line_pattern(line: str) -> re.Pattern[str] | None:
    """How to split a lone line, unless it is a word with its count or definition."""
    if "[" in line or any(is_number(token) for token in _TOKEN.findall(line[:1000])):
        return None
    return _BETWEEN_DELIMITERS if any(mark in line for mark in ",;\t") else _TOKEN


def _pieces(source: Source, pattern: re.Pattern[str]) -> Iterator[Entry]:
    for number, line in source.lines():
        pieces = [line] if is_comment([line]) else (m[0].strip() for m in pattern.finditer(line))
        yield from ((number, _bare(piece), None) for piece in pieces if piece)


def _headwords(source: Source) -> Iterator[Entry]:
    for number, line in source.lines():
        yield number, line.split(maxsplit=1)[0] if _is_definition(line) else line, None


def _is_one_token(line: str) -> bool:
    return _TOKEN.fullmatch(_bare(line)) is not None


def _is_definition(line: str) -> bool:
    head, *rest = line.split(maxsplit=1)
    # A lone capital begins many a title: "A list of words".
    return (
        bool(rest) and len(head) > 1 and head.isupper() and is_word(head) and not rest[0].isupper()
    )


def _bare(text: str) -> str:
    """A lone cell without the quotes and empty neighbours that a spreadsheet gave it."""
    if text.isalpha():
        return text
    cell = text.strip(",; \t") or text
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
