"""Stage 2: from a source of any format to the tables that hold its words."""

from collections import defaultdict
from typing import Any

from doublets_db.advice import Remedy
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.code import assigned_values
from doublets_db.reading.headers import role_of
from doublets_db.reading.nested import KEYS, Path, json_values, starts_like_json, tables_in
from doublets_db.reading.office import is_word_file, sheets, word_text
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import Table
from doublets_db.reading.text import text_table
from doublets_db.wording import abridged, listed, quoted

ALL = "all"
_JSON = "JSON"
_MOST_NAMED = 10


def word_tables(
    source: Source, column: str | None, sheet: str | None
) -> tuple[list[Table], str | None]:
    """Return the tables to read, and the column to read in them if it was not an array's name.

    The first table describes them all, and names what else the source holds.
    """
    if source.is_zip or sheet is not None:
        return [flat_table(source, sheet)], column
    if starts_like_json(source):
        try:
            value = _json_value(source)
        except InputError as error:
            # Single quotes, comments or a last comma make it code.
            if isinstance(error, LimitError) or not assigned_values(source):
                raise
        else:
            return _chosen(source, _JSON, [("", value)], column)
    if code := assigned_values(source):
        return _chosen(source, *code, column)
    return [text_table(source)], column


def flat_table(source: Source, sheet: str | None = None, splits_definitions: bool = True) -> Table:
    """Return the table of a text or a Word file, or a workbook's chosen or only sheet of words."""
    if sheet is not None and (is_word_file(source) or not source.is_zip):
        cause = f"{source.name} is not an xlsx workbook, so it has no sheets."
        raise InputError(cause, "sheet", Remedy("sheet", action="drop"))
    if not source.is_zip:
        return text_table(source, splits_definitions)
    if is_word_file(source):
        table = text_table(word_text(source), splits_definitions)
        table.kind, table.unused = f"Word, {table.kind}", ["any text boxes, headers and footers"]
        return table
    visible, hidden = sheets(source)
    tables = visible | hidden
    filled = [title for title in visible if tables[title].sample] or list(visible)[:1]
    likely = [title for title in filled if tables[title].holds_words] or filled
    if sheet not in tables and (sheet is not None or len(likely) != 1):
        cause = f"{source.name} has the sheets {listed(map(quoted, tables or ['']))}."
        raise InputError(cause, "sheet", *(Remedy("sheet", title) for title in likely))
    table = tables.pop(sheet or likely[0])
    table.unused = [
        f"the {'sheet' if title in visible else 'hidden sheet'} {quoted(title)}"
        for title, other in tables.items()
        if other.sample
    ]
    return table


def _json_value(source: Source) -> Any:
    values = []
    for line, value in json_values(source):
        if isinstance(value, ValueError):
            raise InputError(f"Line {line:,} of {source.name} is not valid JSON: {value}.")
        values.append(value)
    return values if line else values[0]


def _chosen(
    source: Source, kind: str, values: list[tuple[str, Any]], column: str | None
) -> tuple[list[Table], str | None]:
    found: dict[Path, list[Table]] = defaultdict(list)
    for name, value in values:
        for path, table in tables_in(value, (name,) if name else (), by_keys=column == KEYS):
            found[path].append(table)
    if not found and kind == _JSON:
        raise InputError(f"{source.name} is empty.", "sources")
    named = [path for path in found if column in path]
    taken = named or [path for path in found if column and _has_column(found[path][0], column)]
    if not taken:
        has_keys = kind == _JSON and isinstance(value, dict)
        taken = _likely(source.name, kind, found, has_keys)
    tables = [table for path in taken for table in found.pop(path)]
    tables[0].kind = f"{kind}, in {_names(taken)}" if all(taken) else kind
    # Code assigns many a single value, and those are not worth naming.
    fields = [
        path
        for path in found
        if kind == _JSON or found[path][0].sample[1:] or not found[path][0].needs_choice
    ]
    tables[0].unused += [f"the field {quoted('.'.join(path))}" for path in fields if path]
    if kind != _JSON:
        tables[0].unused.append("any comments and other code")
    return tables, "1" if column == KEYS else None if named else column


def _likely(name: str, kind: str, found: dict[Path, list[Table]], has_keys: bool) -> list[Path]:
    """Return all of code's arrays of words; or those that JSON names as lists, or its only one."""
    sizes = {path: size for path, tables in found.items() if (size := _size(tables))}
    strings = [path for path in sizes if found[path][0].needs_choice]
    wordy = [path for path in sizes if not found[path][0].needs_choice]
    wordy = [path for path in wordy if not _is_detail(path)] or wordy
    if kind == _JSON:
        is_only = len(wordy) == 1 and sizes[wordy[0]] >= len(found) - 1
        is_clear = is_only or all(map(_is_list, wordy))
    else:
        # Most of the objects in code are settings, and most of its strings are prose.
        wordy = [path for path in wordy if _names_words(found[path][0])]
        wordy = [path for path in wordy if not found[path][0].is_glossary] or wordy
        most = max(1, sum(sizes[path] for path in wordy))
        longer = [path for path in strings if sizes[path] > most]
        wordy, is_clear = longer + wordy, not longer
    if wordy and is_clear:
        return wordy
    if list(found) == [()] and kind == _JSON:
        return [()]  # Its entries will show what is wrong.
    remedies = [Remedy("column", path[-1]) for path in wordy[:_MOST_NAMED] if path]
    if has_keys:
        remedies.append(Remedy("column", KEYS, lead="If they are the keys,"))
    if sizes:
        remedies.append(Remedy("column", ALL, lead="To take every word that is not a key,"))
    doubt = f"its words could be in {_names(wordy, 'or')}" if wordy else "it has no array of words"
    raise InputError(f"{name} is {kind}, and {doubt}.", "column", *remedies)


def _has_column(table: Table, column: str) -> bool:
    width = max((len(cells) for _, cells in table.sample), default=0)
    numbers = map(str, range(1, width + 1)) if table.holds_words and not table.needs_choice else ()
    return column in (ALL, *(table.names or ()), *numbers)


def _size(tables: list[Table]) -> int:
    return sum(len(table.sample) for table in tables if table.holds_words)


def _names_words(table: Table) -> bool:
    return not table.names or "word" in map(role_of, table.names)


def _is_list(path: Path) -> bool:
    """A key such as "words", "a", "5" or "word_list" names a list, and can't be a word of one."""
    return not path or role_of(path[-1]) == "list" or len(path[-1]) == 1 or not path[-1].isalpha()


def _is_detail(path: Path) -> bool:
    return bool(path) and role_of(path[-1]) in ("detail", "definition", "sentence")


def _names(paths: list[Path], conjunction: str = "and") -> str:
    return listed(abridged([".".join(path) for path in paths], _MOST_NAMED, quoted), conjunction)
