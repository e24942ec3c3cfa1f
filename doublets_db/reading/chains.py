"""A user's doublets and chains: one to a row of a table, or to a record of JSON."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, dropwhile, islice
from typing import Any, NamedTuple

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.cells import chain_words, plain_text, unmarked
from doublets_db.reading.formats import flat_table
from doublets_db.reading.headers import header_place, role_of
from doublets_db.reading.nested import as_records, is_nested, json_values, starts_like_json
from doublets_db.reading.sources import Readable, Source
from doublets_db.reading.tables import Table, as_cell, cell_at
from doublets_db.wording import counted, listed, quoted

_NO_WORD = "?"  # Holds the place of an item of JSON that is null or empty.
_GRADES = ("easy", "medium", "hard", "difficult", "expert")
# In `source,start,end` the source is a book, and beside a chain an answer is something else.
_LAST_RESORTS = ("source", "solution", "answer", "response")
_ID = re.compile(r"#?\d[\d\-/:. ]*")


class ChainRow(NamedTuple):
    """A row's `start` and `end` are those that it gives apart from its `chain`.

    A row that can't be used has an `error`, and as much as could be read. `input` has the row's
    other fields, by their names or else by their columns' numbers.
    """

    line: int
    start: str | None = None
    end: str | None = None
    chain: tuple[str, ...] = ()
    prompt: str | None = None
    clues: tuple[str, ...] = ()
    error: str | None = None
    input: Mapping[str, Any] = {}


class Pair(NamedTuple):
    line: int
    start: str
    end: str
    error: str | None = None
    input: Mapping[str, Any] = {}


class _Roles(NamedTuple):
    """The indexes of the columns that hold each thing."""

    start: int | None
    end: int | None
    chain: list[int]
    prompt: int | None
    clues: list[int]
    others: list[int]


def read_chains(given: Readable, encoding: str | None = None) -> Iterator[ChainRow]:
    """Return the file's rows, lazily. The file is read, and refused if it has none, at once."""
    source = Source.open(given, encoding)
    if not source.is_zip and starts_like_json(source):
        rows = _json_rows(source)
    else:
        source.check_line_lengths(limits.MAX_ROW_BYTES)
        rows = _table_rows(flat_table(source, splits_definitions=False))
    if not (first := list(islice(rows, 1))):
        raise InputError(f"{source.name} holds no pairs or chains. Put one on each line.")
    return chain(first, rows)


def read_pairs(given: Readable, encoding: str | None = None) -> Iterator[Pair]:
    """Return the file's rows. One that is not two words or a chain comes with an `error`."""
    return map(_pair, read_chains(given, encoding))


def _pair(row: ChainRow) -> Pair:
    # Numbers and blanks to fill in are no part of a pair.
    words = [word for word in row.chain if any(map(str.isalpha, word))]
    start, end = row.start or cell_at(words, 0), row.end or cell_at(words, max(1, len(words) - 1))
    is_chain = len(words) > 2 and all(map(_is_step, words, words[1:]))
    if (row.start and row.end) or len(words) == 2 or is_chain:
        return Pair(row.line, start, end, None, row.input)
    error = f"{quoted(' '.join(words))} is {counted(len(words), 'word')}, not a start and an end."
    return Pair(row.line, start, end, row.error or error, row.input)


def _table_rows(table: Table) -> Iterator[ChainRow]:
    spaced = Table("", lambda: ((line, " ".join(cells).split()) for line, cells in table.read()))
    for candidate in table, spaced:
        place = header_place(candidate)
        # One name alone, such as "chain", is a header only because no chain has just one word.
        for line, names in candidate.sample[place or 0 :][:1]:
            if (place is not None or sum(map(bool, names)) == 1) and _roles(tuple(names)):
                rows = (row for row in candidate.rows() if row[0] > line)
                return (_named_row(number, tuple(names), cells) for number, cells in rows)
    found = (_bare_row(line, cells) for line, cells in table.rows())
    first = list(islice(found, 2))
    return chain(first[1:] if len(first) == 2 and _is_title(*first) else first, found)


def _is_title(first: ChainRow, second: ChainRow) -> bool:
    """Whether a first row is capitalised, as the next is not, and is too uneven to be a doublet."""
    one, two = cell_at(first.chain, 0), cell_at(first.chain, 1)
    is_pair = len(first.chain) == 2 and two.islower()
    is_uneven = abs(len(one) - len(two)) > 1
    return one.istitle() and is_uneven and not is_pair and not cell_at(second.chain, 0).istitle()


@lru_cache(maxsize=100)
def _roles(names: tuple[str, ...]) -> _Roles | None:
    """Return None unless the names include a chain, or both a start and an end."""

    def named(role: str) -> list[int]:
        found = [index for index, name in enumerate(names) if role_of(name) == role]
        return sorted(found, key=lambda index: names[index].lower() in _LAST_RESORTS)

    start, end = next(iter(named("start")), None), next(iter(named("end")), None)
    words, rungs = named("word"), named("rung")
    whole = named("chain") or [index for index in named("list") if names[index].lower() == "words"]
    if len(words) == 2 and start is None:
        start, end = words
    if len(words) > 2 or whole:
        rungs = words if len(words) > 2 else whole[:1]
    elif rungs and start is not None and end is not None and start < rungs[0] < end:
        rungs = [start, *rungs, end]
    if not rungs and (start is None or end is None):
        return None
    if end is None and start is not None and names[start].lower() == "source":
        start = None
    clues = [index for index in named("definition") if re.search("clue|hint", names[index].lower())]
    others = [index for index in range(len(names)) if index not in (start, end, *rungs)]
    return _Roles(start, end, rungs, next(iter(named("prompt")), None), clues, others)


def _named_row(line: int, names: tuple[str, ...], values: Sequence[Any]) -> ChainRow:
    roles = _roles(names)
    assert roles is not None
    if len(values) == 1 < len(names):
        return _bare_row(line, values)
    values = [*values, *[""] * (len(names) - len(values))]
    # The last column takes any cells past the header's end, since its commas were not quoted.
    rest = values[len(names) :] if len(names) - 1 in roles.chain else []
    words = _words([*(values[index] for index in roles.chain), *rest])
    start, end = _word_at(values, roles.start), _word_at(values, roles.end)
    if start and not roles.chain:
        cells = (as_cell(values[index]) for index in roles.others if index != roles.prompt)
        words = _chain_from(start, cells)
    clues = _clues([values[index] for index in roles.clues], len(words)) if roles.clues else ()
    error = None
    if not words and not (start and end):
        error = f"{quoted(as_cell(list(values)))} has neither a chain, nor a start and an end."
    elif clues and words and len(clues) != len(words):
        error = (
            f"The chain has {counted(len(words), 'word')} and {counted(len(clues), 'clue')}."
            " Give one for each word, leaving it empty where there is none."
        )
    others = {names[index] or str(index + 1): values[index] for index in roles.others}
    return ChainRow(line, start, end, words, _text_at(values, roles.prompt), clues, error, others)


def _text_at(values: Sequence[Any], index: int | None) -> str | None:
    return None if index is None else plain_text(as_cell(values[index])) or None


def _word_at(values: Sequence[Any], index: int | None) -> str | None:
    text = _text_at(values, index)
    return text and unmarked(text)


def _chain_from(start: str, cells: Iterable[str]) -> tuple[str, ...]:
    """Where no name says so, the chain is in the cell that goes on from the start."""
    chains = (_words([cell]) for cell in cells if cell.lower().startswith(start.lower()))
    return next((words for words in chains if words[1:] and _is_step(*words[:2])), ())


def _bare_row(line: int, cells: Sequence[str]) -> ChainRow:
    """Read a row by position: any id, author and ends; the chain or pair; and any notes."""
    fields = {str(number): cell for number, cell in enumerate(cells, 1) if cell}
    used = list(dropwhile(lambda key: _ID.fullmatch(fields[key]), fields))
    texts = [fields[key] for key in used]
    start = end = None
    words = _words(texts[-1:])
    if texts[2:] and words[1:] and (texts[-3] == words[0] or texts[-2] == words[-1]):
        start, end, used = texts[-3], texts[-2], used[-3:]
    elif len(texts) == 2 and words[1:] and texts[0].istitle() and not _is_step(texts[0], words[0]):
        used = used[1:]
    elif _is_pair_with_notes(texts):
        words, used = _words(texts[:2]), used[:2]
    else:
        words = _without_fillers(_words(texts) if texts[1:] else words)
    others = {key: cell for key, cell in fields.items() if key not in used}
    if not any(map(str.isalpha, "".join(words))):
        return ChainRow(line, error=f"{quoted(' '.join(cells))} has no words.", input=others)
    return ChainRow(line, start, end, words, input=others)


def _without_fillers(words: tuple[str, ...]) -> tuple[str, ...]:
    """Drop the extra word of `7 cat dog`, `cat to dog` or `cat dog easy`."""
    if words[2:] and _ID.fullmatch(words[0]):
        words = words[1:]
    if len(words) != 3 or _is_step(*words[:2]):
        return words
    if words[1].lower() in ("to", "into") and len(words[0]) == len(words[2]):
        return words[::2]
    return words[:2] if _is_pair_with_notes(words) else words


def _is_pair_with_notes(texts: Sequence[str]) -> bool:
    """Whether two words are a doublet and not a move, and no later one could be an end too."""
    if len(texts) < 3:
        return False
    start, end, *notes = (text.lower() for text in texts)
    is_doublet = start.isalpha() and len(start) == len(end) and sorted(start) != sorted(end)
    words = [start, *(note for note in notes if note.isalpha() and note not in _GRADES)]
    return is_doublet and not _is_step(start, end) and len(set(map(len, words))) == len(words)


def _is_step(one: str, other: str) -> bool:
    return len(one) == len(other) and sum(map(str.__ne__, one.lower(), other.lower())) == 1


def _words(values: Sequence[Any]) -> tuple[str, ...]:
    """Return every item, word or not, so that a faulty chain is never mended."""
    if len(values) == 1 and isinstance(values[0], list):
        text = " ".join([as_cell(item) or _NO_WORD for item in values[0]])
    else:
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


def _json_rows(source: Source) -> Iterator[ChainRow]:
    for line, value in json_values(source):
        if isinstance(value, ValueError):
            yield ChainRow(line, error=f"This is not valid JSON: {getattr(value, 'msg', value)}.")
        elif line:
            yield _json_row(line, value)
        else:
            yield from (_json_row(place, item) for place, item in enumerate(_records(value), 1))


def _records(value: Any) -> Iterator[Any]:
    """Yield each record, pair or chain, however they are grouped."""
    value = as_records(value)
    if isinstance(value, list):
        if value and all(isinstance(item, str) and item.isalpha() for item in value):
            yield value
            return
        for item in value:
            yield from _records(item) if _holds_rows(item) else [item]
    elif _holds_rows(value):
        for item in filter(_is_array_of_rows, value.values()):
            yield from _records(item)
    elif _roles(tuple(value)):
        yield value
    else:
        yield from ([key, item] for key, item in value.items())


def _holds_rows(value: Any) -> bool:
    if not isinstance(value, dict) or ((roles := _roles(tuple(value))) and roles.start is not None):
        return False
    return any(map(_is_array_of_rows, value.values()))


def _is_array_of_rows(value: Any) -> bool:
    if isinstance(value, dict):
        return bool(_roles(tuple(value))) or _holds_rows(value)
    return isinstance(value, list) and any(is_nested(it) or " " in as_cell(it) for it in value)


def _json_row(line: int, item: Any) -> ChainRow:
    if not isinstance(item, dict):
        # So many items are already past the limit on a chain.
        values = item[: limits.MAX_CHAIN_CHARACTERS] if isinstance(item, list) else [item]
        return _bare_row(line, [as_cell(value) or _NO_WORD for value in values])
    if _roles(names := tuple(item)):
        return _named_row(line, names, list(item.values()))
    if len(words := _words(list(item.values()))) == 2:
        return ChainRow(line, chain=words)
    keys = listed([quoted(as_cell(key)) for key in islice(item, 5)] or ["none"])
    error = f'It needs "chain", or "start" and "end". Its keys are {keys}.'
    return ChainRow(line, error=error, input=item)
