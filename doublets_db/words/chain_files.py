"""A user's doublets and chains: one to a row of a table, or to an item of JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from doublets_db.errors import InputError
from doublets_db.wording import counted, listed, quoted
from doublets_db.words.column_names import name_key
from doublets_db.words.headers import find_header
from doublets_db.words.json_files import json_line, json_value, starts_like_json
from doublets_db.words.sources import Readable, Source
from doublets_db.words.tables import (
    MOST_COLUMNS,
    Items,
    Row,
    Table,
    as_cell,
    cell_at,
    delimited_tables,
    is_comment,
    sample_lines,
    spaced_table,
)
from doublets_db.words.typed import split_words, unmarked
from doublets_db.words.workbooks import sheet_table

# The best name comes first: in `source,start,end` the source is a book.
_START_NAMES = ("start", "starting", "from", "begin", "first", "source", "word1", "word")
_END_NAMES = ("end", "ending", "to", "target", "goal", "last", "second", "word2", "word")
_CHAIN_NAMES = ("chain", "ladder", "path", "solution", "answer", "response", "words")
_NO_WORD = "?"  # Holds the place of an item of JSON that is null or empty.
_ROWS_TRIED = 100
_GRADES = {"easy", "medium", "hard", "difficult", "expert"}
_ID = re.compile(r"#?\d[\d\-/:. ]*")
_MARKER = re.compile(r"\d+[.):]|[•*+]")
_STEPS_NOTE = re.compile(r"\(\d+( \w+)?\)\W*$")
_A_MOVE_FROM_TO = re.compile(r"[to]|ot|.to|t.o|to.", re.IGNORECASE)


class ChainRow(NamedTuple):
    """`start` and `end` are only those that a header or a key names. Otherwise a row's words are
    its `chain`. A row that can't be used has an `error`, and as much as could be read.
    """

    line: int
    start: str | None
    end: str | None
    chain: tuple[str, ...]
    prompt: str | None
    clues: tuple[str, ...]
    error: str | None


class Roles(NamedTuple):
    """Which columns hold what."""

    width: int
    start: int | None
    end: int | None
    chain: list[int]
    prompt: int | None
    clues: list[int]


# A line, its cells, and their roles if they have names; or a line and why it can't be read.
Record = tuple[int, list[str], Roles | None] | tuple[int, str, None]


def read_chains(source: Readable, encoding: str | None = None) -> Iterator[ChainRow]:
    """The file's rows, lazily. The file is read, and refused if it has none, at once."""
    return (chain_row(record) for record in read_records(source, encoding, "pairs or chains"))


def read_records(given: Readable, encoding: str | None, wanted: str) -> Iterator[Record]:
    source = Source.open(given, encoding)
    if source.is_zip:
        records = _table_records([sheet_table(source)])
    elif starts_like_json(source):
        records = _json_records(source)
    else:
        lines = sample_lines(source)
        records = _table_records([*delimited_tables(source, lines), spaced_table(source)])
    if not (first := list(islice(records, 1))):
        raise InputError(f"{source.name} holds no {wanted}. Put one on each line.")
    return chain(first, records)


def chain_row(record: Record) -> ChainRow:
    line, cells, roles = record
    if isinstance(cells, str):
        return ChainRow(line, None, None, (), None, (), cells)
    if roles is None or (roles.width > 1 and len(cells) == 1):
        return _unnamed_row(line, cells)
    start, end = _filled(cells, roles.start), _filled(cells, roles.end)
    words = words_of(_cells_at(cells, roles.chain, roles.width))
    clues = _clues(_cells_at(cells, roles.clues, roles.width)) if roles.clues else ()
    error = None
    if not words and not (start and end):
        error = f"{quoted(' '.join(cells).strip())} has neither a chain, nor a start and an end."
    elif clues and words and len(clues) != len(words):
        error = (
            f"The chain has {counted(len(words), 'word')} and {counted(len(clues), 'clue')}."
            " Give one for each word, leaving it empty where there is none."
        )
    if len(roles.clues) > 1 and len(clues) < len(words) <= len(roles.clues):
        clues, error = clues + ("",) * (len(words) - len(clues)), None
    return ChainRow(line, start, end, words, _filled(cells, roles.prompt), clues, error)


def words_of(cells: Sequence[str]) -> tuple[str, ...]:
    """Every item, word or not, less only numbering and punctuation. People mix separators.

    >>> words_of(["1. cat", "2. ??? 7", "'dot'."]), words_of(["head-tail"])
    (('cat', '???', '7', 'dot'), ('head', 'tail'))
    """
    if len(cells) == 1 and type(cells[0]) is Items and all(map(str.isalpha, cells[0].items)):
        return tuple(cells[0].items)
    text = " ".join(cells)
    words = text.replace(";", " ").split()  # For plain words, a tenth of the full split's time.
    if not "".join(words).isalpha() and not "".join(words := split_words(text)).isalpha():
        words = split_words(_STEPS_NOTE.sub("", text))
        words = [word for word in words if not _MARKER.fullmatch(word)]
        words = [unmarked(word.rstrip(".:")) or word for word in words]
        if len(words) == 1:
            words = [word for word in re.split("[-–—/:]", words[0]) if word]
    return tuple(words)


def _unnamed_row(line: int, cells: list[str]) -> ChainRow:
    """The row's items, less a number or a date before them, and what is plainly about them."""
    first = next((place for place, cell in enumerate(cells) if not _ID.fullmatch(cell)), 0)
    *before, last = [cell for cell in cells[first:] if cell] or [""]
    start = end = None
    if before and not last.isalpha() and len(words := words_of([last])) > 1:
        has_ends = len(before) > 1 and (before[-2] == words[0] or before[-1] == words[-1])
        names = before[:-2] if has_ends else before
        if len(names) < 2 and all(_is_name(name, words[0]) for name in names):
            start, end = before[-2:] if has_ends else (None, None)
            before = []
    words = words_of([*before, last])
    if len(words) == 3 and not is_step(*words[:2]):
        one, two, three = map(str.lower, words)
        if two in ("to", "into") and not _A_MOVE_FROM_TO.fullmatch(one):
            words = words[::2]
        elif len(one) == len(two) and sorted(one) != sorted(two) and _is_par(three):
            words = words[:2]
    has_words = any(map(str.isalpha, "".join(words)))
    error = None if has_words else f"{quoted(' '.join(cells).strip())} has no words."
    return ChainRow(line, start, end, words if has_words else (), None, (), error)


def _is_name(cell: str, word: str) -> bool:
    """Whether a cell before a chain is its author, and not its first word."""
    return (
        cell.istitle()
        and (not word.istitle() or len(cell) != len(word))
        and not is_step(cell, word)
    )


def _is_par(text: str) -> bool:
    return text in _GRADES or text.isdecimal()


def is_step(one: str, other: str) -> bool:
    return len(one) == len(other) and sum(map(str.__ne__, one.lower(), other.lower())) == 1


def _filled(cells: list[str], index: int | None) -> str | None:
    return None if index is None else cell_at(cells, index) or None


def _cells_at(cells: list[str], indexes: list[int], width: int) -> list[str]:
    """The last column takes any cells past the header's end: its commas were not quoted."""
    found = [cell_at(cells, index) for index in indexes]
    return found + cells[width:] if width - 1 in indexes else found


def _clues(cells: list[str]) -> tuple[str, ...]:
    clues = cells
    if len(cells) == 1:
        (cell,) = cells
        if cell.startswith("["):
            with suppress(ValueError, RecursionError):
                cell = as_cell(json.loads(cell))
        clues = cell.items if isinstance(cell, Items) else [c.strip() for c in cell.split("|")]
    else:
        while clues and not clues[-1]:
            clues.pop()
    return tuple(clues) if any(clues) else ()


def _table_records(tables: list[Table]) -> Iterator[Record]:
    """By the first way of splitting that shows a header, or else the first that splits the rows."""
    headers = ((table, *header) for table in tables if (header := _header(table)))
    plain = next((table for table in tables if table.is_split), tables[-1])
    table, last_heading, roles = next(headers, (plain, 0, None))
    for line, cells in table.rows():
        if line > last_heading and not is_comment(cells):
            yield line, cells, roles


def _header(table: Table) -> tuple[int, Roles] | None:
    rows = table.sample
    names = [cell for _, cells in rows[:1] for cell in cells if cell]
    is_lone_name = len(names) == 1 and name_key(names[0]) in _CHAIN_NAMES
    place = 0 if is_lone_name or len(rows) == 1 else find_header(table, _is_key)
    if place is None:
        return None
    line, cells = rows[place]
    if len(cells) == 2 and all(len(cell) == 4 for cell in cells):  # Such as "word last".
        return None
    roles = _roles(tuple(cells))
    if roles and not roles.chain and roles.start is not None:
        roles = roles._replace(chain=_chain_columns(roles.start, rows[place + 1 :], roles.prompt))
    return (line, roles) if roles else None


def _chain_columns(start: int, rows: list[Row], prompt: int | None) -> list[int]:
    """Where no name says so, the chains are in the column whose cells go on from the start."""
    for _, cells in rows[:_ROWS_TRIED]:
        for index, cell in enumerate(cells[:MOST_COLUMNS]):
            words = words_of([cell])
            is_chain = index != prompt and len(words) > 1 and is_step(*words[:2])
            if is_chain and words[0].lower() == cell_at(cells, start).lower():
                return [index]
    return []


def _key(name: str) -> str:
    key = re.sub(r"[\W_]", "", name.lower())
    if key.endswith(("chain", "ladder")):  # A form's question, such as "Your ladder".
        return "chain" if " " in name else key
    return key.removesuffix("word") or key


def _is_key(name: str) -> bool:
    key = _key(name)
    return key in (*_START_NAMES, *_END_NAMES, *_CHAIN_NAMES) or name_key(key) in ("word", "clue")


@lru_cache(maxsize=100)
def _roles(names: tuple[str, ...]) -> Roles | None:
    """None unless the names include a chain, or both a start and an end."""
    keys = list(map(_key, names[:MOST_COLUMNS]))

    def best(wanted: Sequence[str], other_than: int | None = None) -> int | None:
        places = (i for name in wanted for i, key in enumerate(keys) if key == name)
        return next((place for place in places if place != other_than), None)

    def numbered(stem: str) -> list[int]:
        found = (re.fullmatch(rf"{stem}(\d{{1,3}})", key) for key in keys)
        return [i for _, i in sorted((int(match[1]), i) for i, match in enumerate(found) if match)]

    rungs, whole = numbered("word"), best(_CHAIN_NAMES)
    start = best(_START_NAMES)
    end = best(_END_NAMES, start)
    if len(rungs) > 2:
        start, end = (None if index in rungs else index for index in (start, end))
    elif whole is not None:
        rungs = [whole]
    elif (rungs := numbered("step") or numbered("rung")) and start is not None and end is not None:
        rungs = [start, *rungs, end] if start < rungs[0] and rungs[-1] < end else rungs
    if not rungs and (start is None or end is None):
        return None
    if end is None and start is not None and keys[start] == "source":
        start = None
    clues = numbered("clue") or [i for i in [best(("clues", "clue", "hints"))] if i is not None]
    return Roles(len(names), start, end, rungs, best(("prompt",)), clues)


def _json_records(source: Source) -> Iterator[Record]:
    value = json_value(source)
    if value is not None:
        yield from (_json_record(n, item) for n, item in enumerate(_json_items(value), 1))
        return
    for number, line in source.lines():
        try:
            yield _json_record(number, json_line(line))
        except InputError as error:
            yield number, error.cause, None


def _json_items(value: list[Any] | dict[str, Any]) -> list[Any]:
    if isinstance(value, list):
        is_one_chain = value and all(isinstance(item, str) and item.isalpha() for item in value)
        return [value] if is_one_chain else value
    arrays = [item for item in value.values() if isinstance(item, list)]
    roles = _roles(tuple(value))
    if roles and roles.start is not None and len(arrays) == len(value):  # An array to a column.
        return [dict(zip(value, row, strict=True)) for row in zip_longest(*arrays)]
    if roles and len(value) <= MOST_COLUMNS:
        return [value]
    return _json_items(arrays[0]) if len(arrays) == 1 else list(map(list, value.items()))


def _json_record(number: int, item: object) -> Record:
    if not isinstance(item, dict):
        values = item if isinstance(item, list) else [item]
        return number, [_json_cell(value) or _NO_WORD for value in values], None
    cells = list(map(_json_cell, item.values()))
    roles = _roles(tuple(item))
    for index in roles.chain if roles else ():
        if isinstance(cell := cells[index], Items) and not all(cell.items):
            cells[index] = Items([word or _NO_WORD for word in cell.items])
    if roles is None and len(words_of(cells)) != 2:
        keys = listed([quoted(as_cell(key)) for key in islice(item, 5)] or ["none"])
        return number, f'It needs "chain", or "start" and "end". Its keys are {keys}.', None
    return number, cells, roles


def _json_cell(value: Any) -> str:
    """Plain words need no tidying, which would be a third of the time of reading a chain."""
    if type(value) is list and set(map(type, value)) == {str} and "".join(value).isalpha():
        return Items(value)
    return value if type(value) is str and value.isalpha() else as_cell(value)
