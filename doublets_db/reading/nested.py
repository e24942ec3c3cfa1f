"""JSON, and the tables within nested arrays and objects."""

import json
import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.cells import has_words
from doublets_db.reading.headers import role_of
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import MOST_COLUMNS, SAMPLE_ROWS, Row, Table, as_cell

Path = tuple[str, ...]  # The keys that lead to a value.
KEYS = "keys"
_COMMENT = re.compile(r"^(#|//|```).*", re.MULTILINE)
_START = re.compile(r'[\[{]\s*([\[\]{}"]|null|true|false|-?\d+\s*,|$)')


class Literal(str):
    """A string from source code, which knows its line."""

    line: int


def starts_like_json(source: Source) -> bool:
    lines = (line for _, line in source.lines() if not _COMMENT.match(line))
    return _START.match(next(lines, "")) is not None


def json_values(source: Source) -> Iterator[tuple[int, Any]]:
    """Yield the file's one value after 0, or each line's value or error after its number."""
    data = source.data
    # Parsed JSON takes many times the memory of its text, so its values are counted first.
    if max(data.count(b","), 4 * (data.count(b"{") + data.count(b"["))) > limits.MAX_WORDS:
        raise LimitError(
            f"{source.name} holds more than {limits.MAX_WORDS:,} JSON values (an array or object"
            " counts as four), which is the limit. Save it as CSV, or use fewer words."
        )
    value = _parsed(source, _COMMENT.sub("", source.text()))
    if not isinstance(value, ValueError):
        yield 0, value
    elif getattr(value, "msg", "") == "Extra data":
        lines = (each for each in source.lines() if not _COMMENT.match(each[1]))
        yield from ((number, _parsed(source, line)) for number, line in lines)
    else:
        raise InputError(f"{source.name} starts like JSON but is not valid: {value}")


def _parsed(source: Source, text: str) -> Any:
    try:
        value = json.loads(text)
    except ValueError as error:
        return error
    except RecursionError:
        raise too_deep(source) from None
    if text.count("[") + text.count("{") > limits.MAX_DEPTH:
        check_depth(source, value)
    return value


def check_depth(source: Source, value: Any) -> None:
    level = [value]
    for _ in range(limits.MAX_DEPTH):
        level = [item for each in level for item in _items(each) if is_nested(item)]
    if level:
        raise too_deep(source)


def too_deep(source: Source) -> LimitError:
    cause = f"{source.name} is nested more than {limits.MAX_DEPTH} deep, which is the limit."
    return LimitError(cause)


def is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def as_records(value: Any) -> Any:
    """Turn an object with an array for each column, as pandas writes one, into records."""
    if isinstance(value, dict) and all(map(role_of, value)) and all(map(is_nested, value.values())):
        roles = set(map(role_of, value))
        if "word" in roles or {"start", "end"} <= roles:
            rows = zip_longest(*map(_items, value.values()))
            return [dict(zip(value, row, strict=True)) for row in rows]
    return value


def tables_in(value: Any, path: Path = (), by_keys: bool = False) -> Iterator[tuple[Path, Table]]:
    """Yield every part of a value as a table. With `by_keys`, an object is always a dictionary."""
    value = value if by_keys else as_records(value)
    if isinstance(value, dict) and not by_keys and _is_record(value):
        value = [value]
    if isinstance(value, dict) and (_is_dictionary(value) or (by_keys and not _wraps_list(value))):
        if all(isinstance(item, dict) for item in value.values()):
            yield path, _records_table([{"word": key} | item for key, item in value.items()])
        else:
            yield path, Table("", lambda: _rows(map(list, value.items())), [], is_glossary=True)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from tables_in(item, (*path, as_cell(key)), by_keys)
    elif not isinstance(value, list):
        # A string of words may be the list, but only the user can say so.
        is_words = isinstance(value, str) and value.islower() and "".join(value.split()).isalpha()
        items = value.split() if is_words else [value]
        yield path, Table("", lambda: _rows(items), [], needs_choice=True)
    elif not any(isinstance(item, dict) for item in value):
        yield path, Table("", lambda: _rows(value), [])
    elif any(_is_group(item) for item in value):
        for item in value:
            yield from tables_in(item, path)
    else:
        yield path, _records_table([it if isinstance(it, dict) else {"word": it} for it in value])


def _wraps_list(value: dict[str, Any]) -> bool:
    """Whether an object only holds a dictionary, as {"version": 2, "words": {...}} does."""
    lists = (item for key, item in value.items() if role_of(key) == "list")
    return any(isinstance(item, dict) and len(item) > len(value) for item in lists)


def _is_record(value: dict[str, Any]) -> bool:
    return all(map(role_of, value)) and _names_its_word(value)


def _names_its_word(value: dict[str, Any]) -> bool:
    return any(role_of(key) == "word" and isinstance(item, str) for key, item in value.items())


def _is_group(value: Any) -> bool:
    """Whether an object is about some words that it holds, and not about one word."""
    if not isinstance(value, dict) or _names_its_word(value):
        return False
    return any(is_nested(item) and role_of(key) in (None, "list") for key, item in value.items())


def _is_dictionary(value: dict[str, Any]) -> bool:
    """Whether an object's keys are its words, because its values only say something of them."""
    items = [item for item in value.values() if item is not None]
    if not any(map(is_nested, items)):
        return len({isinstance(item, str) for item in items}) < 2
    if all(isinstance(item, dict) for item in items):
        fields = [key for item in items for key in item]
        are_alike = len(set(fields)) < len(fields) or all(map(role_of, fields))
        has_lists = any(role_of(k) == "list" and is_nested(v) for i in items for k, v in i.items())
        return are_alike and not has_lists
    # Arrays without a word are definitions, as in {"cat": ["a small pet"]}.
    arrays = [item[:10] for item in items[:SAMPLE_ROWS] if isinstance(item, list) and item]
    wordy = sum(any(is_nested(it) or has_words(as_cell(it)) for it in array) for array in arrays)
    return (
        all(map(is_nested, items)) and 0 < len(arrays) >= 2 * wordy and not all(map(role_of, value))
    )


def _records_table(records: list[dict[str, Any]]) -> Table:
    keys = list(dict.fromkeys(key for record in records for key in record))
    shown = keys[:MOST_COLUMNS]
    table = Table("", lambda: _rows([each.get(key) for key in shown] for each in records))
    table.names = list(map(as_cell, shown))
    if len(keys) > MOST_COLUMNS:
        table.unused.append(f"the fields after the first {MOST_COLUMNS}")
    return table


def _rows(items: Any) -> Iterator[Row]:
    """JSON's rows are numbered by their place in their array."""
    for place, item in enumerate(items, 1):
        values = item if isinstance(item, list) and item else [item]
        yield getattr(values[0], "line", place), list(map(as_cell, values))


def _items(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value if is_nested(value) else ()
