"""A user's doublets and chains: one to a row of a table, or to a record of JSON."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, dropwhile, islice
from operator import ne
from typing import Any, NamedTuple

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.cells import chain_words, is_comment, is_title, plain_text, unmarked
from doublets_db.reading.formats import grid_of
from doublets_db.reading.headers import headed, role_of
from doublets_db.reading.nested import Walk, json_values, starts_like_json
from doublets_db.reading.sources import Readable, Source
from doublets_db.reading.tables import ASIDE, KEYS, Grid, as_cell
from doublets_db.wording import counted, quoted

_NO_WORD = "?"  # Holds the place of an item of JSON that is null or empty.
_GRADES = ("easy", "medium", "hard", "difficult", "expert")
# In `source,start,end` the source is a book, and beside a chain an answer is something else.
_LAST_RESORTS = ("source", "solution", "answer", "response")
_SHORT = 1000  # Characters, in a chain that is plainly within the limit.
_ID = re.compile(r"#?\d[\d\-/:. ]*")


class ChainRow(NamedTuple):
    """A row's `start` and `end` are any that it gives apart from its `chain`.

    A row that can't be used has an `error`, and as much as could be read. `input` has the row's
    other fields, by their names or else by their columns' numbers.
    """

    line: int
    start: str = ""
    end: str = ""
    chain: tuple[str, ...] = ()
    prompt: str | None = None
    clues: tuple[str, ...] = ()
    error: str | None = None
    input: Mapping[str, Any] = {}


class _Roles(NamedTuple):
    """The names of the columns that hold each thing."""

    start: str | None
    end: str | None
    chain: list[str]
    prompt: str | None
    clues: list[str]
    used: set[str | None]  # Those that don't come back as a row's `input`.


def read_chains(given: Readable, encoding: str | None = None) -> Iterator[ChainRow]:
    """Return the file's rows, lazily. The file is read, and refused if it has none, at once."""
    source = Source.open(given, encoding)
    if not source.is_zip and starts_like_json(source):
        rows = _json_rows(source)
    else:
        source.check_line_lengths(limits.MAX_ROW_BYTES)
        rows = _grid_rows(grid_of(source, split=chain_words))
    if not (first := list(islice(rows, 1))):
        raise InputError(f"{source.name} holds no pairs or chains. Put one on each line.")
    return chain(first, rows)


def read_pairs(given: Readable, encoding: str | None = None) -> Iterator[ChainRow]:
    """Return each row's start and end. One that is not two words or a chain has an `error`."""
    return map(_pair, read_chains(given, encoding))


def _pair(row: ChainRow) -> ChainRow:
    # Numbers and blanks to fill in are no part of a pair.
    words = [word for word in row.chain if any(map(str.isalpha, word))]
    first, *_, last = words if words[1:] else [*words, "", ""]
    start, end = row.start or first, row.end or last
    is_chain = len(words) > 2 and all(map(_is_step, words, words[1:]))
    if (row.start and row.end) or len(words) == 2 or is_chain:
        return ChainRow(row.line, start, end, input=row.input)
    error = f"{quoted(' '.join(words))} is {counted(len(words), 'word')}, not a start and an end."
    return ChainRow(row.line, start, end, error=row.error or error, input=row.input)


def _grid_rows(grid: Grid) -> Iterator[ChainRow]:
    # One name alone, such as "chain", is a header only because no chain has just one word.
    filled = (cells for _, cells in grid.rows() if any(cells) and not is_comment(cells))
    first, *others = next(filled, [""])
    table = headed(grid, [first.lower()] if role_of(first) == "chain" and not any(others) else [])
    names = tuple(table.header)
    is_chain = "".join(names).isalpha() and names[1:] and _is_step(*names[:2])
    if not is_chain and (roles := _roles(names)):
        blank = dict.fromkeys(names, "")
        records = ((line, record) for line, record in table.records() if ASIDE not in record)
        return (_named_row(line, blank | record, roles) for line, record in records)
    rows = (_bare_row(line, it) for line, it in grid.rows() if any(it) and not is_comment(it))
    top = list(islice(rows, 2))
    return chain(top[1:] if top[1:] and _is_title(top[0].chain) else top, rows)


def _is_title(words: tuple[str, ...]) -> bool:
    """Whether a first row is a capitalised phrase that is too uneven to be a chain."""
    return is_title([" ".join(words)]) and abs(len(words[0]) - len(words[1])) > 1


def _json_rows(source: Source) -> Iterator[ChainRow]:
    for line, value in json_values(source):
        if isinstance(value, ValueError):
            yield ChainRow(line, error=f"This is not valid JSON: {getattr(value, 'msg', value)}.")
        elif line and isinstance(value, dict):
            yield _json_row(line, value)
        else:
            records = _records([value] if line or (value and _is_one_chain(value)) else value)
            yield from (_json_row(line or place, it) for place, it in enumerate(records, 1))


def _is_one_chain(value: Any) -> bool:
    is_strings = isinstance(value, list) and set(map(type, value)) <= {str}
    return is_strings and all(map(str.isalpha, value))


def _records(value: Any) -> list[dict[str, Any]]:
    """Return each record, pair or chain however they are grouped, but not what is said of them."""
    if (
        isinstance(value, dict)
        and all(map(_is_one_chain, value.values()))
        and not _roles((*value,))
    ):
        value = [[key, *words] for key, words in value.items()]
    found = [record for _, record in Walk(lambda it: _roles(tuple(it))).records(value)]
    if any(KEYS not in record for record in found):
        found = [record for record in found if list(record) != [KEYS, "2"]]
    return [record for record in found if list(map(role_of, record)) != ["detail"]]


def _json_row(line: int, record: dict[str, Any]) -> ChainRow:
    if roles := _roles(tuple(record)):
        return _named_row(line, record, roles)
    if "2" in record or list(map(role_of, record)) in ([None], ["list"]):
        return _bare_row(line, [as_cell(value) or _NO_WORD for value in record.values()])
    keys = ", ".join(quoted(as_cell(key)) for key in islice(record, 5)) or "none"
    error = f'It needs "chain", or "start" and "end". Its keys are {keys}.'
    return ChainRow(line, error=error, input=record)


@lru_cache(maxsize=100)
def _roles(names: tuple[str, ...]) -> _Roles | None:
    """Return None unless the names include a chain, or both a start and an end."""

    def named(role: str) -> list[str]:
        found = [name for name in names if role_of(name) == role]
        return sorted(found, key=lambda name: name.lower() in _LAST_RESORTS)

    start, end, prompt = (next(iter(named(role)), None) for role in ("start", "end", "prompt"))
    whole = named("chain") or [name for name in names if name.lower() == "words"]
    rungs = whole[:1] or (named("word") if named("word")[1:] else named("rung"))
    if start and end and rungs and not whole and names.index(rungs[0]) < names.index(end):
        rungs = [start, *rungs, end]
    if not rungs and not (start and end):
        return None
    if start and not end and start.lower() in _LAST_RESORTS:
        start = None
    clues = [name for name in named("definition") if re.search("clue|hint", name.lower())]
    return _Roles(start, end, rungs, prompt, clues, {start, end, *rungs})


def _named_row(line: int, record: dict[str, Any], roles: _Roles) -> ChainRow:
    start = unmarked(as_cell(record[roles.start])) if roles.start else ""
    end = unmarked(as_cell(record[roles.end])) if roles.end else ""
    prompt = roles.prompt and plain_text(as_cell(record[roles.prompt]))
    others = {name: value for name, value in record.items() if name not in roles.used}
    words = _words([record[name] for name in roles.chain])
    if start and not roles.chain:
        # Where no name says so, the chain is in the cell that goes on from the start.
        cells = (as_cell(others[name]) for name in others if name != roles.prompt)
        chains = (_words([cell]) for cell in cells if cell.lower().startswith(start.lower()))
        words = next((it for it in chains if it[1:] and _is_step(*it[:2])), ())
    clues = _clues([record[name] for name in roles.clues], len(words)) if roles.clues else ()
    error = None
    if not words and not (start and end):
        error = f"{quoted(as_cell(record))} has neither a chain, nor a start and an end."
    elif clues and words and len(clues) != len(words):
        error = (
            f"The chain has {counted(len(words), 'word')} and {counted(len(clues), 'clue')}."
            " Give one for each word, leaving it empty where there is none."
        )
    return ChainRow(line, start, end, words, prompt or None, clues, error, others)


def _bare_row(line: int, cells: Sequence[str]) -> ChainRow:
    """Read a row by position: any id, author and ends; the chain or pair; and any notes."""
    text = "".join(cells)
    is_plain = len(cells) > 1 and text.isalpha() and len(text) < _SHORT
    if is_plain and (len(cells) == 2 or _is_step(cells[0], cells[1])):
        return ChainRow(line, chain=tuple(filter(None, cells)))  # As most rows are.
    fields = {str(number): cell for number, cell in enumerate(cells, 1) if cell}
    used = list(dropwhile(lambda key: _ID.fullmatch(fields[key]), fields))
    texts = [fields[key] for key in used]
    start = end = ""
    words = _words(texts[-1:])
    if texts[2:] and words[1:] and (texts[-3] == words[0] or texts[-2] == words[-1]):
        start, end, used = texts[-3], texts[-2], used[-3:]
    elif len(texts) == 2 and words[1:] and texts[0].istitle() and not _is_step(texts[0], words[0]):
        used = used[1:]
    elif _is_pair_with_notes(texts):
        words, used = _words(texts[:2]), used[:2]
    else:
        words = _words(texts)
    if len(words) == 3 and words[1].lower() in ("to", "into") and not _is_step(*words[:2]):
        words = words[::2] if len(words[0]) == len(words[2]) else words
    others = {key: cell for key, cell in fields.items() if key not in used}
    if not any(map(str.isalpha, "".join(words))):
        return ChainRow(line, error=f"{quoted(' '.join(cells))} has no words.", input=others)
    return ChainRow(line, start, end, words, input=others)


def _is_pair_with_notes(texts: Sequence[str]) -> bool:
    """Whether two words are a doublet and not a move, and no later one could be an end too."""
    if len(texts) < 3:
        return False
    start, end, *notes = (text.lower() for text in texts)
    is_doublet = start.isalpha() and len(start) == len(end) and sorted(start) != sorted(end)
    words = [start, *(note for note in notes if note.isalpha() and note not in _GRADES)]
    return is_doublet and not _is_step(start, end) and len(set(map(len, words))) == len(words)


def _is_step(one: str, other: str) -> bool:
    return len(one) == len(other) and sum(map(ne, one.lower(), other.lower())) == 1


def _words(values: Sequence[Any]) -> tuple[str, ...]:
    """Return every item, word or not, so that a faulty chain is never mended."""
    if len(values) == 1 and isinstance(values[0], list):
        (items,) = values
        if _is_one_chain(items) and sum(map(len, items)) < _SHORT:
            return tuple(items)  # As most arrays are.
        values = [as_cell(item) or _NO_WORD for item in items]
    text = " ".join(map(as_cell, values))
    if len(text) > limits.MAX_CHAIN_CHARACTERS:
        raise LimitError(
            f"The chain {quoted(text)} is longer than {limits.MAX_CHAIN_CHARACTERS:,} characters,"
            " which is the limit. Put one chain on each line."
        )
    return tuple(chain_words(text))


def _clues(values: list[Any], words: int) -> tuple[str, ...]:
    """Clues come in a column each, or in one cell as an array or with bars between them."""
    if len(values) == 1:
        (cell,) = values
        if isinstance(cell, str) and cell.startswith("["):
            with suppress(ValueError, RecursionError):
                cell = [it if isinstance(it, str) else "" for it in json.loads(cell)]
        values = cell if isinstance(cell, list) else as_cell(cell).split("|")
    elif not any(values[words:]):
        values = values[:words]
    clues = tuple(plain_text(as_cell(value)) for value in values)
    return clues if any(clues) else ()
