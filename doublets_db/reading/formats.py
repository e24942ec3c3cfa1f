"""Stage 2: from a source of any format to one table."""

from collections.abc import Callable, Iterator
from typing import Any

from doublets_db.advice import Remedy
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.code import Assigned, assigned_values
from doublets_db.reading.columns import ALL, Choices
from doublets_db.reading.headers import headed, role_of
from doublets_db.reading.nested import Walk, json_values, starts_like_json
from doublets_db.reading.office import is_word_file, sheet_grid, word_text
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import KEYS, Grid, Record, Table, as_cell
from doublets_db.reading.text import text_grid

_JSON = "JSON"


def grid_of(
    source: Source, sheet: str | None = None, split: Callable[[str], list[str]] | None = None
) -> Grid:
    """Return the rows of a text, a Word file or a workbook."""
    if source.is_zip and not is_word_file(source):
        return sheet_grid(source, sheet)
    if sheet is not None:
        cause = f"{source.name} is not an xlsx workbook, so it has no sheets."
        raise InputError(cause, "sheet", Remedy.drop("sheet"))
    if not source.is_zip:
        return text_grid(source, split)
    grid = text_grid(word_text(source), split)
    return grid._replace(kind=f"Word, {grid.kind}", unused=["any text boxes, headers and footers"])


def word_table(source: Source, choices: Choices) -> Table:
    if source.is_zip or choices.sheet is not None or not (parsed := _parsed(source)):
        return headed(grid_of(source, choices.sheet), choices.names(), choices.column != ALL)
    kind, values = parsed
    walk = Walk(_is_word_record, choices.column)

    def records() -> Iterator[Record]:
        for name, value in values:
            for line, record in walk.records(value, name or "1"):
                yield line, {as_cell(key) or "1": as_cell(cell) for key, cell in record.items()}
        for name, text in walk.fields.items() if kind != _JSON else ():
            # Most strings in code are prose, but one of lower-case words alone may be the list.
            if isinstance(text, str) and text.islower() and "".join(text.split()).isalpha():
                words = text.split()
                yield from ((1, {name: word}) for word in words if len(words) > 1)

    table = Table(kind, records, is_nested=True, arrays=walk.arrays)
    columns = table.columns  # The walk has then seen everything.
    if kind != _JSON:
        table.lists, table.unused = walk.arrays, ["any comments and other code"]
        return table
    fields = [name for name in walk.fields if name not in columns]
    if not choices.column and sum(map(len, columns.values())) < sum(not role_of(f) for f in fields):
        remedy = Remedy("column", KEYS, lead="If its words are the keys,")
        raise InputError(f"{source.name} has more keys than words in arrays.", "column", remedy)
    # A key such as "a", "5" or "word_list" names a list, since it can't be a word of one.
    table.lists = {it for it in walk.arrays if role_of(it) == "list" or not it[1:].isalpha()}
    table.unused, table.has_keys = list(map(table.label, fields)), walk.has_keys
    return table


def _is_word_record(value: dict[str, Any]) -> bool:
    texts = (key for key in value if isinstance(value[key], str))
    return all(map(role_of, value)) and any(role_of(key) in ("word", "list") for key in texts)


def _parsed(source: Source) -> tuple[str, Assigned] | None:
    """Return the language and the named values of JSON or code, or None for other text."""
    if not starts_like_json(source):
        return assigned_values(source)
    try:
        lines = dict(json_values(source))
        for line, value in lines.items():
            if isinstance(value, ValueError):
                raise InputError(f"Line {line:,} of {source.name} is not valid JSON: {value}.")
    except InputError as error:
        # Single quotes, comments or a last comma make it code.
        if isinstance(error, LimitError) or not (code := assigned_values(source)):
            raise
        return code
    return _JSON, [("", lines[0] if 0 in lines else list(lines.values()))]
