"""JSON, and the records within nested arrays and objects."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import islice, zip_longest
from typing import Any

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.cells import has_words
from doublets_db.reading.headers import role_of
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import KEYS, SAMPLE, Marked, Record, as_cell, mostly

_COMMENT = re.compile(r"^(#|//|```).*", re.MULTILINE)
_START = re.compile(r'[\[{]\s*([\[\]{}"]|null|true|false|-?\d+\s*,|$)')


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


class Walk:
    """Finds the records in a value. An array of strings is a column, named by its key.

    `is_record` knows a record that is not in an array. All that is under the key `chosen` is one
    column. Once walked, `arrays` has the columns that are arrays, and `fields` the values left.
    """

    def __init__(self, is_record: Callable[[dict[str, Any]], object], chosen: str | None = None):
        self._is_record, self._chosen = is_record, chosen
        self.arrays: set[str] = set()
        self.fields: dict[str, Any] = {}
        self.has_keys = False

    def records(self, value: Any, name: str = "1", line: int = 1) -> Iterator[Record]:
        """JSON has no lines, so its records are numbered by their place in their array."""
        if isinstance(value, list):
            yield from self._array(value, name)
        elif not isinstance(value, dict):
            self.fields[name] = value
        elif _is_columns(value):
            rows = zip_longest(*map(_items, value.values()))
            yield from self._array([dict(zip(value, row, strict=True)) for row in rows], name)
        elif self._is_record(value):
            yield line, value
        elif _is_dictionary(value, self._chosen == KEYS):
            for place, (key, item) in enumerate(value.items(), 1):
                yield place, {KEYS: key} | (item if isinstance(item, dict) else {"2": item})
        else:
            self.has_keys |= not all(map(role_of, value))
            for key, item in value.items():
                yield from self.records(item, name if name == self._chosen else as_cell(key), line)

    def _array(self, items: list[Any], name: str) -> Iterator[Record]:
        for place, item in enumerate(items, 1):
            if isinstance(item, list):
                yield place, {str(number): cell for number, cell in enumerate(item, 1)}
            elif not isinstance(item, dict):
                self.arrays.add(name)
                yield item.line if isinstance(item, Marked) else place, {name: item}
            elif self._is_record(item) or not _is_group(item):
                yield place, item
            else:
                yield from self.records(item, name, place)


def _is_columns(value: dict[str, Any]) -> bool:
    """Whether an object has an array or object for each column, as pandas writes a table."""
    if not all(map(role_of, value)) or not all(map(is_nested, value.values())):
        return False
    roles = set(map(role_of, value))
    return "word" in roles or {"start", "end"} <= roles


def _is_group(value: dict[str, Any]) -> bool:
    """Whether an object is about some words that it holds, and not about one word."""
    holds_list = any(is_nested(value[key]) and role_of(key) in (None, "list") for key in value)
    return holds_list and "word" not in map(role_of, value)


def _is_dictionary(value: dict[str, Any], is_chosen: bool) -> bool:
    """Whether an object's keys are its words, because its values are alike and describe them."""
    items = [item for item in islice(value.values(), SAMPLE) if item is not None]
    if all(map(role_of, value)):
        return is_chosen and not any(map(is_nested, items))
    if is_chosen:
        return True
    if all(isinstance(item, dict) for item in items):
        fields = [key for item in items for key in item]
        are_alike = len(set(fields)) < len(fields) or all(map(role_of, fields))
        return are_alike and not any(map(_names_list, fields))
    if all(isinstance(item, list) for item in items) and not mostly(map(_names_list, value)):
        return mostly(not any(is_nested(it) or has_words(as_cell(it)) for it in a) for a in items)
    return not any(map(is_nested, items)) and len({isinstance(it, str) for it in items}) == 1


def _names_list(key: str) -> bool:
    return role_of(key) == "list"


def _items(value: Any) -> Any:
    return value.values() if isinstance(value, dict) else value if is_nested(value) else ()
