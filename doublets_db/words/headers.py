"""The one rule for a table's header, whether the table holds words, pairs or chains.

Column names are words too, so no name alone makes a row a header. The row must also be unlike
the rows below it, or be mostly names. Only titles can come above it.
"""

import re
from collections.abc import Callable, Collection, Sequence

from doublets_db.words.cleaning import is_word
from doublets_db.words.column_names import names_detail, scale_named
from doublets_db.words.numbers import is_number
from doublets_db.words.tables import Row, cell_at, column_indexes

MOST_HEADINGS = 10
_ROWS_COMPARED = 200
_MISSING = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
_LABEL = re.compile(r"(?!(an?|the|to) )\S+( \S+){0,2}", re.IGNORECASE)


def find_header(
    rows: Sequence[Row], is_key: Callable[[str], bool], chosen: Collection[str] = ()
) -> int | None:
    """The header's place among the rows.

    `is_key` knows the names of the columns that are sought. `chosen` has any that the user gave.
    """
    header, has_met_data = None, False
    for place, (_, cells) in enumerate(rows[:-1][:MOST_HEADINGS]):
        start = max(place + 1, len(rows) // 2)
        below = [row for _, row in rows[start : start + _ROWS_COMPARED]]
        filled = {i: cells[i] for i in column_indexes([cells]) if cells[i]}
        if not has_met_data and _is_over_an_index(cells, rows[place + 1][1], below, is_key):
            return place
        if not any(map(is_number, filled.values())):
            over_numbers = [
                cell
                for i, cell in filled.items()
                if len(filled) > 1 and cell.lower() not in _MISSING and are_numbers(below, i)
            ]
            if any(map(scale_named, over_numbers)) and any(map(is_key, cells)):
                return place
            if any(cell.lower() in chosen for cell in cells):
                return place
            if not has_met_data and _names_columns(filled, below, is_key):
                return place
            if not has_met_data and over_numbers:
                header = place  # Unless it is a title with a comma, and the header follows.
                continue
        has_met_data |= _is_data(filled, below)
    return header


def count_titles(rows: Sequence[Row]) -> int:
    """The rows of one cell that open a wider table, and are unlike every cell of its first row."""
    for place, (_, cells) in enumerate(rows[: min(MOST_HEADINGS, len(rows) // 2 + 1)]):
        if len(filled := [cell for cell in cells if cell]) > 1:
            kinds = {_kind(cell) for cell in filled if is_word(cell)} | {"word"}
            alike = (n for n in range(place) if _kind("".join(rows[n][1])) in kinds)
            return next(alike, place)
    return 0


def is_label(cell: str) -> bool:
    """Whether a cell is brief enough to name a column, as "a small pet" is not."""
    return _LABEL.fullmatch(cell) is not None and not is_number(cell)


def are_numbers(rows: Sequence[Sequence[str]], index: int) -> bool:
    cells = [cell_at(row, index) for row in rows]
    numbers = sum(map(is_number, cells))
    if numbers == 1 and any(map(str.isalpha, cells)):  # Too few to show that "none" is no word.
        return False
    return 2 * numbers > sum(cell.lower() not in _MISSING for cell in cells)


def _is_over_an_index(
    cells: list[str], next_cells: list[str], below: list[list[str]], is_key: Callable[[str], bool]
) -> bool:
    """pandas and R number their rows, in a first column that has no name."""
    is_named = any(map(is_key, cells)) or next_cells[0] in ("0", "1")
    return not cells[0] and is_number(next_cells[0]) and is_named and are_numbers(below, 0)


def _names_columns(
    filled: dict[int, str], below: list[list[str]], is_key: Callable[[str], bool]
) -> bool:
    if len(filled) < 2:
        return False
    keys = {i for i, cell in filled.items() if is_key(cell)}
    known = keys | {i for i, cell in filled.items() if names_detail(cell)}
    unlike = {i for i, cell in filled.items() if _is_unlike(cell, below, i)}
    if len(known) > 1 and (2 * len(known) > len(filled) or not _are_one_length(filled)):
        return True
    return all(map(is_label, filled.values())) and bool(known & unlike or (keys and unlike))


def _is_data(filled: dict[int, str], below: list[list[str]]) -> bool:
    is_alike = not any(_is_unlike(cell, below, i) for i, cell in filled.items())
    return len(filled) > 1 and (is_alike or _are_one_length(filled))


def _are_one_length(filled: dict[int, str]) -> bool:
    """As the words of a doublet or a chain are."""
    return len(set(map(len, filled.values()))) == 1 and all(map(is_word, filled.values()))


def _is_unlike(cell: str, below: list[list[str]], index: int) -> bool:
    kinds = {_kind(other) for row in below if (other := cell_at(row, index))}
    return bool(kinds) and _kind(cell) not in kinds


def _kind(cell: str) -> str:
    if is_word(cell):
        return "capitals" if cell.isupper() else "name" if cell[0].isupper() else "word"
    return "number" if is_number(cell) else "phrase" if " " in cell else "code"
