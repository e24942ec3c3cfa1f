"""The values of a JSON or JSON Lines file."""

import json
import re
from typing import Any

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.words.sources import Source

_START = re.compile(r'[\[{]\s*([\[\]{}"]|null|true|false|-?\d+\s*,|$)')


def starts_like_json(source: Source) -> bool:
    _, first_line = next(source.lines(), (0, ""))
    return _START.match(first_line) is not None


def json_value(source: Source) -> Any:
    """The file's one value, or None if it has more, as JSON Lines has."""
    data = source.data
    # Parsed JSON takes many times the memory of its text, so its values are counted first.
    if max(data.count(b","), 4 * (data.count(b"{") + data.count(b"["))) > limits.MAX_WORDS:
        raise LimitError(
            f"{source.name} holds more than {limits.MAX_WORDS:,} JSON values (an array or object"
            " counts as four), which is the limit. Save it as CSV, or use fewer words."
        )
    try:
        return json.loads(source.text())
    except (ValueError, RecursionError) as error:
        if getattr(error, "msg", "") == "Extra data":
            return None
        raise InputError(f"{source.name} starts like JSON but is not valid: {error}") from None


def json_line(line: str) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        raise InputError(f"This is not valid JSON: {getattr(error, 'msg', error)}.") from None


def json_values(source: Source) -> Any:
    """The file's one value, or an array of the values on its lines."""
    if (value := json_value(source)) is not None:
        return value
    values = []
    for number, line in source.lines():
        try:
            values.append(json_line(line))
        except InputError as error:
            raise InputError(f"Line {number} of {source.name}: {error.cause}") from None
    return values
