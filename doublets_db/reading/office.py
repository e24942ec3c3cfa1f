"""An xlsx workbook as grids, and a Word file as text."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from doublets_db import limits
from doublets_db.advice import Remedy
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.cells import has_words
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import SAMPLE, Grid, Marked, as_cell, mostly
from doublets_db.wording import listed, quoted
from doublets_db.words.cleaning import Reason

_Row = tuple[int, list[str]]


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
                if len(lines) == 1 and block.style and block.style.name in ("Title", "Heading 1"):
                    lines.append("")  # A title stands apart.
                continue
            for row in block.rows:
                cells = dict.fromkeys(row.cells)  # A merged cell comes once for each column.
                lines.append("\t".join("; ".join(cell.text.splitlines()) for cell in cells))
    return Source(source.name, "\n".join(lines).encode(), "utf-8")


def sheet_grid(source: Source, title: str | None) -> Grid:
    """Return the chosen sheet, or else the only visible one that holds words."""
    found, hidden = sheets(source)
    visible = [name for name in found if name not in hidden]
    rows = {name: [cells for _, cells in found[name][:SAMPLE]] for name in visible}
    wordy = [name for name in visible if mostly(any(map(has_words, it)) for it in rows[name])]
    likely = wordy or [name for name in visible if found[name]] or visible[:1]
    if title not in found and (title is not None or len(likely) != 1):
        cause = f"{source.name} has the sheets {listed(map(quoted, found or ['']))}."
        raise InputError(cause, "sheet", *(Remedy("sheet", name) for name in likely))
    title = title or likely[0]
    others = [name for name in found if found[name] and name != title]
    unused = [f"the {'hidden sheet' if it in hidden else 'sheet'} {quoted(it)}" for it in others]
    return Grid(f"xlsx, sheet {quoted(title)}", found[title].__iter__, unused)


def sheets(source: Source) -> tuple[dict[str, list[_Row]], set[str]]:
    """Return the filled rows of each sheet by its title, and the titles of the hidden sheets."""
    from openpyxl import load_workbook

    with _parsing(source):
        # openpyxl gives either the saved values or the formulas, never both.
        book = load_workbook(io.BytesIO(source.data), read_only=True, data_only=True)
        formulas = load_workbook(io.BytesIO(source.data), read_only=True)
        found = {it.title: list(_rows(source, it, formulas[it.title])) for it in book.worksheets}
    return found, {it.title for it in book.worksheets if it.sheet_state != "visible"}


def _rows(source: Source, sheet: Any, formulas: Any) -> Iterator[_Row]:
    from openpyxl.utils.escape import unescape

    def text(cell: Any, formula: Any) -> str:
        if cell.value is None and formula is not None and cell.data_type == "n":
            return Marked(str(formula), Reason.FORMULA)
        return as_cell(unescape(cell.value) if isinstance(cell.value, str) else cell.value)

    sheet.reset_dimensions()  # Some programs write them wrongly.
    formulas.reset_dimensions()
    cells = 0
    for number, (saved, written) in enumerate(zip(sheet.rows, formulas.values, strict=True), 1):
        cells += len(saved) or 1
        if cells > limits.MAX_WORDS:
            cause = f"{source.name} has more than {limits.MAX_WORDS:,} cells, which is the limit."
            raise LimitError(cause)
        if any(row := list(map(text, saved, written))):
            yield number, row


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
