"""The sheets of an xlsx workbook, as tables."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from typing import Any

from doublets_db.advice import Remedy
from doublets_db.errors import DoubletsError, InputError
from doublets_db.wording import listed, quoted
from doublets_db.words.cleaning import Reason
from doublets_db.words.sources import Source, check_size
from doublets_db.words.tables import Row, Table, Unread, as_cell

_ROWS_IN_A_SHEET = 1 << 20
_ROWS_READ_AT_ONCE = 200
_FORMULA_TAG = re.compile(rb"<(\w+:)?f[ >]")


def sheet_table(source: Source, sheet: str | None = None) -> Table:
    """The named sheet, or else the one visible sheet that holds words."""
    tables, visible = _open(source)
    if sheet is not None:
        chosen = [sheet] if sheet in tables else []
    else:
        filled = [title for title in visible if tables[title].sample]
        chosen = [title for title in filled if tables[title].holds_words] or filled or visible[:1]
    if len(chosen) != 1:
        titles = chosen or list(tables)
        raise InputError(
            f"{source.name} has the sheets {listed(map(quoted, titles or ['']))}.",
            "sheet",
            *(Remedy("sheet", title) for title in titles),
        )
    table = tables.pop(chosen[0])
    table.unused += [
        f"the {'sheet' if title in visible else 'hidden sheet'} {quoted(title)}"
        for title, other in tables.items()
        if title not in visible or other.sample
    ]
    return table


def visible_sheets(source: Source) -> list[Table]:
    tables, visible = _open(source)
    return [tables[title] for title in visible]


def _open(source: Source) -> tuple[dict[str, Table], list[str]]:
    import openpyxl

    def load(data_only: bool) -> Any:
        return openpyxl.load_workbook(io.BytesIO(source.data), read_only=True, data_only=data_only)

    try:
        with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
            check_size(source.name, sum(member.file_size for member in archive.infolist()))
            sheets = (name for name in archive.namelist() if "worksheets/" in name)
            has_formulas = any(_FORMULA_TAG.search(archive.read(name)) for name in sheets)
        with warnings.catch_warnings(action="ignore"):  # They concern styles, which aren't read.
            # openpyxl gives either the saved values or the formulas, never both.
            book, formulas = load(True), load(False) if has_formulas else None
        tables = {
            sheet.title: _table(source, sheet, formulas and formulas[sheet.title])
            for sheet in book.worksheets
        }
        return tables, [sheet.title for sheet in book.worksheets if sheet.sheet_state == "visible"]
    except DoubletsError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise.
        raise _damaged(source, error) from None


def _table(source: Source, sheet: Any, formulas: Any) -> Table:
    from openpyxl.utils.escape import unescape

    def cell(value: object) -> str:
        if isinstance(value, Unread):
            if (note := "formulas with no saved value") not in table.unused:
                table.unused.append(note)
            return value
        return as_cell(unescape(value) if isinstance(value, str) else value)

    def read() -> Iterator[Row]:
        rows = enumerate(islice(_values(sheet, formulas), _ROWS_IN_A_SHEET), 1)
        try:
            while True:
                with warnings.catch_warnings(action="ignore"):  # It must not span a yield.
                    part = list(islice(rows, _ROWS_READ_AT_ONCE))
                if not part:
                    return
                yield from ((number, list(map(cell, values))) for number, values in part)
        except Exception as error:
            raise _damaged(source, error) from None

    table = Table(f"xlsx, sheet {quoted(sheet.title)}", read)
    return table


def _values(sheet: Any, formulas: Any) -> Iterator[Any]:
    sheet.reset_dimensions()  # Some programs write them wrongly.
    if formulas is None:
        yield from sheet.values
        return
    formulas.reset_dimensions()
    for saved, written in zip(sheet.rows, formulas.rows, strict=True):
        yield [
            # A saved empty text has no value either, but it has a type.
            Unread(formula.value if isinstance(formula.value, str) else "=", Reason.FORMULA)
            if formula.data_type == "f" and cell.value is None and cell.data_type == "n"
            else cell.value
            for cell, formula in zip(saved, written, strict=True)
        ]


def _damaged(source: Source, error: Exception) -> InputError:
    return InputError(
        f"{source.name} is a zip file, but not a readable xlsx workbook ({error})."
        " Unpack it, or save it as xlsx or CSV."
    )
