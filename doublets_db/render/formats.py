"""Results as JSON, CSV and aligned text. All three stream, so a result need not fit in memory."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from math import isfinite
from typing import Any, TextIO

from doublets_db.render.safety import for_json, for_one_line, for_spreadsheet

Record = Mapping[str, Any]

_ROWS_THAT_SET_WIDTHS = 200
_WIDEST_PADDING = 60
# No result holds itself, and checking for that takes a fifth of the time.
_encode = json.JSONEncoder(ensure_ascii=False, check_circular=False, default=list).encode


def write_json(value: Any, out: TextIO) -> None:
    """An array is written an item a line, as is an iterator among an object's values."""
    if isinstance(value, Mapping):
        out.write("{")
        for place, (key, item) in enumerate(value.items()):
            out.write(f"{', ' if place else ''}{for_json(_encode(key))}: ")
            if isinstance(item, Iterator):
                _write_array(item, out)
            else:
                out.write(for_json(_encode(item)))
        out.write("}")
    else:
        _write_array(value, out)
    out.write("\n")


def write_csv(rows: Iterable[Record], columns: Sequence[str] | None, out: TextIO) -> None:
    columns, rows = _columns(rows, columns)
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(map(for_spreadsheet, columns))
    for row in rows:
        cells = (row.get(column) for column in columns)
        writer.writerow([c if _is_number(c) else for_spreadsheet(_flat(c)) for c in cells])


def table_lines(
    rows: Iterable[Record], columns: Sequence[str] | None = None, exact: bool = False
) -> Iterator[str]:
    """Numbers are rounded and grouped for reading, unless they must be `exact`."""
    columns, rows = _columns(rows, columns)
    head = list(islice(rows, _ROWS_THAT_SET_WIDTHS))
    numeric = [any(_is_number(row.get(column)) for row in head) for column in columns]

    def cells(row: Record) -> list[str]:
        return [_readable(row.get(name), exact or name == "id") for name in columns]

    titles = [for_one_line(name if exact else name.replace("_", " ")) for name in columns]
    first = [titles, *map(cells, head)]
    widths = [min(_WIDEST_PADDING, max(map(width, cs))) for cs in zip(*first, strict=True)]
    for line in chain(first, map(cells, rows)):
        gaps = (" " * (most - width(cell)) for cell, most in zip(line, widths, strict=True))
        padded = zip(line, gaps, numeric, strict=True)
        yield "  ".join(gap + c if right else c + gap for c, gap, right in padded).rstrip()


def width(text: str) -> int:
    """Columns taken on a terminal."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def portable(value: Any) -> Any:
    """A SQLite value in a form that JSON has."""
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and not isfinite(value) else value


def _write_array(items: Iterable[Any], out: TextIO) -> None:
    """If the items end in an error, those before it are still a whole array."""
    is_open = False
    try:
        for item in items:
            out.write((",\n  " if is_open else "[\n  ") + for_json(_encode(item)))
            is_open = True
    finally:
        if is_open:
            out.write("\n]")
    if not is_open:
        out.write("[]")


def _columns(
    rows: Iterable[Record], given: Sequence[str] | None
) -> tuple[Sequence[str], Iterator[Record]]:
    rows = iter(rows)
    if given is not None:
        return given, rows
    first = list(islice(rows, 1))
    return list(first[0]) if first else [], chain(first, rows)


def _is_number(value: object) -> bool:
    return type(value) in (int, float)


def _flat(value: Any) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, bool | Mapping):
        return _encode(value)
    if isinstance(value, Iterable):
        items = list(value)
        return " ".join(items) if all(isinstance(item, str) for item in items) else _encode(items)
    return str(value)


def _readable(value: Any, exact: bool) -> str:
    if _is_number(value) and not exact:
        return f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"
    return for_one_line(_flat(value))
