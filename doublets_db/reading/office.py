"""An xlsx workbook as tables, and a Word file as text."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import Row, Table, Unread, as_cell
from doublets_db.wording import quoted
from doublets_db.words.cleaning import Reason


def is_word_file(source: Source) -> bool:
    return source.is_zip and any(member.filename.startswith("word/") for member in source.members())


def word_text(source: Source) -> Source:
    """Return a line for each paragraph and for each row of a table, with tabs between its cells."""
    import docx
    from docx.text.paragraph import Paragraph

    lines = []
    with _parsing(source):
        for block in docx.Document(io.BytesIO(source.data)).iter_inner_content():
            if isinstance(block, Paragraph):
                lines.append(block.text)
                continue
            for row in block.rows:
                cells = dict.fromkeys(row.cells)  # A merged cell comes once for each column.
                lines.append("\t".join("; ".join(cell.text.splitlines()) for cell in cells))
    return Source(source.name, "\n".join(lines).encode(), "utf-8")


def sheets(source: Source) -> tuple[dict[str, Table], dict[str, Table]]:
    """Return the visible sheets and the hidden ones, by their titles."""
    from openpyxl import load_workbook

    with _parsing(source):
        # openpyxl gives either the saved values or the formulas, never both.
        load = partial(load_workbook, io.BytesIO(source.data), read_only=True)
        book, formulas = load(data_only=True), load()
        visible: dict[str, Table] = {}
        hidden: dict[str, Table] = {}
        for sheet in book.worksheets:
            rows = list(_rows(source, sheet, formulas[sheet.title]))
            tables = visible if sheet.sheet_state == "visible" else hidden
            tables[sheet.title] = Table(f"xlsx, sheet {quoted(sheet.title)}", rows.__iter__)
        return visible, hidden


def _rows(source: Source, sheet: Any, formulas: Any) -> Iterator[Row]:
    from openpyxl.utils.escape import unescape

    def text(cell: Any, formula: Any) -> str:
        if cell.value is None and formula is not None and cell.data_type == "n":
            return Unread(str(formula), Reason.FORMULA)
        return as_cell(unescape(cell.value) if isinstance(cell.value, str) else cell.value)

    sheet.reset_dimensions()  # Some programs write them wrongly.
    formulas.reset_dimensions()
    cells = 0
    for number, (saved, written) in enumerate(zip(sheet.rows, formulas.values, strict=True), 1):
        cells += len(saved) or 1
        if cells > limits.MAX_WORDS:
            cause = f"{source.name} has more than {limits.MAX_WORDS:,} cells, which is the limit."
            raise LimitError(cause)
        if saved:
            yield number, list(map(text, saved, written))


@contextmanager
def _parsing(source: Source) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They concern styles, which aren't read.
            yield
    except LimitError:
        raise
    except Exception as error:  # The libraries let through whatever their parsers raise.
        raise InputError(
            f"{source.name} is a zip file, but not a readable xlsx or Word file ({error})."
            " Unpack it, or save it as xlsx, docx or CSV."
        ) from None
