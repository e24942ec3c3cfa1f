"""Tables from JSON and xlsx, the formats that declare their own structure."""

import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice, zip_longest
from typing import Any

from doublets_db import limits
from doublets_db.errors import DoubletsError, InputError, LimitError
from doublets_db.wording import listed, quoted
from doublets_db.words.cleaning import is_word
from doublets_db.words.sources import Source, check_size
from doublets_db.words.tables import MOST_COLUMNS, Row, Table

_JSON_START = re.compile(r'[\[{]\s*([\[\]{}"]|null|true|false|-?\d+\s*,|$)')
_ROWS_IN_A_SHEET = 1 << 20


def document_table(source: Source, sheet: str | None = None) -> Table | None:
    """The source's table, or None if it is plain text."""
    if source.is_zip:
        return _workbook_table(source, sheet)
    if sheet is not None:
        raise InputError(f"--sheet is for xlsx files, and {source.name} is not one.")
    _, first_line = next(source.lines(), (0, ""))
    return _json_table(source) if _JSON_START.match(first_line) else None


def _cell(value: object) -> str:
    # Spreadsheets turn the words "true" and "false" into truth values.
    text = str(value).lower() if isinstance(value, bool) else "" if value is None else str(value)
    # JSON can spell half of a surrogate pair, which no database or terminal accepts.
    return text.strip().encode(errors="backslashreplace").decode()


def _json_table(source: Source) -> Table:
    data = source.data
    # Parsed JSON takes many times the memory of its text, so its values are counted first.
    if max(data.count(b","), 4 * (data.count(b"{") + data.count(b"["))) > limits.MAX_WORDS:
        raise LimitError(
            f"{source.name} holds more than {limits.MAX_WORDS:,} JSON values (an array or object"
            " counts as four), which is the limit. Save it as CSV, or use fewer words."
        )
    try:
        try:
            document = json.loads(source.text())
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
            document = [json.loads(line) for _, line in source.lines()]
    except (ValueError, RecursionError) as error:
        raise InputError(f"{source.name} starts like JSON but is not valid: {error}") from None
    return _object_table(document) if isinstance(document, dict) else _array_table(document)


def _array_table(items: list[Any]) -> Table:
    keys = dict.fromkeys(key for item in items if isinstance(item, dict) for key in item)
    names = list(keys)[:MOST_COLUMNS]

    def values(item: object) -> list[Any]:
        if isinstance(item, dict):
            return [item.get(name) for name in names]
        return item if isinstance(item, list) else [item]

    def read() -> Iterator[Row]:
        return ((n, list(map(_cell, values(item)))) for n, item in enumerate(items, 1))

    return Table("JSON", read, list(map(_cell, names)) or None)


def _object_table(document: dict[str, Any]) -> Table:
    """An object maps words to something, or else wraps the words under a name."""
    if len(document) <= MOST_COLUMNS:
        inner = {key: value for key, value in document.items() if _holds_words(value)}
        wrapped = [value for key, value in document.items() if key.lower() in ("words", "data")]
        if len(inner) == 1 or (not inner and wrapped and isinstance(wrapped[0], dict)):
            (value,) = inner.values() or wrapped[:1]
            return _array_table(value) if isinstance(value, list) else _mapping_table(value)
        if inner:
            rows = zip_longest(*inner.values())
            return _array_table([dict(zip(inner, row, strict=True)) for row in rows])
    return _mapping_table(document)


def _mapping_table(mapping: dict[str, Any]) -> Table:
    def read() -> Iterator[Row]:
        return ((n, list(map(_cell, pair))) for n, pair in enumerate(mapping.items(), 1))

    keyed_by_word = any(map(is_word, islice(mapping, 100)))
    return Table("JSON", read, ["word", "value"] if keyed_by_word else ["id", "word"])


def _holds_words(value: object) -> bool:
    return isinstance(value, list) and _is_mostly_words(_array_table(value[:100]))


def _is_mostly_words(table: Table) -> bool:
    return 2 * sum(any(map(is_word, cells)) for _, cells in table.sample) > len(table.sample)


def _workbook_table(source: Source, sheet: str | None) -> Table:
    import openpyxl

    def damaged(error: Exception) -> InputError:
        return InputError(
            f"{source.name} is a zip file, but not a readable xlsx workbook ({error})."
            " Unpack it, or save it as xlsx or CSV."
        )

    def table_of(worksheet: Any) -> Table:
        def read() -> Iterator[Row]:
            worksheet.reset_dimensions()  # Some programs write them wrongly.
            try:
                for number, values in enumerate(islice(worksheet.values, _ROWS_IN_A_SHEET), 1):
                    yield number, list(map(_cell, values))
            except Exception as error:
                raise damaged(error) from None

        return Table(f"xlsx, sheet {quoted(worksheet.title)}", read)

    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            check_size(source.name, sum(member.file_size for member in archive.infolist()))
        with warnings.catch_warnings(action="ignore"):  # They concern styles, which aren't read.
            book = openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)
        tables = {worksheet.title: table_of(worksheet) for worksheet in book.worksheets}
    except DoubletsError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise damaged(error) from None
    if sheet is not None:
        chosen = [sheet] if sheet in tables else []
    else:
        filled = [title for title, table in tables.items() if table.sample]
        chosen = [title for title in filled if _is_mostly_words(tables[title])] or filled
        chosen = chosen or list(tables)[:1]
    if len(chosen) != 1:
        raise InputError(
            f"{source.name} has the sheets {listed(map(quoted, chosen or tables or ['']))}."
            " Choose one with --sheet NAME."
        )
    return tables[chosen[0]]
