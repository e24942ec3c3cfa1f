"""The titles and the header of a table, whether it holds words, pairs or chains.

Column names are words too, so one name alone never makes a row a header.
"""

import re
from collections.abc import Callable, Collection, Sequence

from doublets_db.words.cleaning import is_word
from doublets_db.words.column_names import names_detail
from doublets_db.words.numbers import is_number
from doublets_db.words.tables import MOST_COLUMNS, Table, cell_at

MOST_HEADINGS = 10
TRUTHS = {"true", "false", "yes", "no"}
_ROWS_COMPARED = 200
_MISSING = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
_LABEL = re.compile(r"(?!(an?|the|to) )\S+( \S+){0,2}", re.IGNORECASE)


def find_header(
    table: Table, is_key: Callable[[str], bool], chosen: Collection[str] = ()
) -> int | None:
    """The header's place in the sample.

    `is_key` knows the names of the columns that are sought. `chosen` has any that the user gave.
    """
    rows = [cells[:MOST_COLUMNS] for _, cells in table.sample[:_ROWS_COMPARED]]
    top = rows[:-1][:MOST_HEADINGS]
    for place, cells in enumerate(top):
        if any(cell.lower() in chosen for cell in cells) and not any(map(is_number, cells)):
            return place
    for place, cells in enumerate(top):
        if _names_columns(cells, rows[place + 1 :], is_key):
            return place
        if not _is_title(cells, rows[-1] if place else []):
            break
    if top and table.is_ruled and len(_filled(rows[0])) >= len(_filled(rows[1])):
        return 0
    first = next((place for place, cells in enumerate(top) if len(_filled(cells)) > 1), None)
    return first if first is not None and _is_over_numbers(*rows[first:]) else None


def count_titles(table: Table) -> int:
    """With no header: the opening rows of one cell, up to one that could be a word of the table."""
    rows = [_filled(cells) for _, cells in table.sample[:MOST_HEADINGS]]
    first = next((place for place, cells in enumerate(rows) if len(cells) > 1), 0)
    kinds = {"word"} | {_kind(cell) for row in rows[first:][:1] for cell in row if is_word(cell)}
    titles = next((place for place in range(first) if _kind(rows[place][0]) in kinds), first)
    return max(titles if 2 * first <= len(table.sample) else 0, table.is_ruled)


def is_label(cell: str) -> bool:
    """Whether a cell is brief enough to name a column, as "a small pet" is not."""
    return _LABEL.fullmatch(cell) is not None and not is_number(cell)


def are_numbers(rows: Sequence[Sequence[str]], index: int) -> bool:
    cells = [cell_at(row, index) for row in rows]
    numbers = sum(map(is_number, cells))
    if numbers == 1 and any(map(str.isalpha, cells)):  # Too few to show that "none" is no word.
        return False
    return 2 * numbers > sum(cell.lower() not in _MISSING for cell in cells)


def _names_columns(cells: list[str], below: list[list[str]], is_key: Callable[[str], bool]) -> bool:
    names = _filled(cells)
    keys = list(filter(is_key, names))
    if not names or any(map(is_number, names)):
        return False
    if not cells[0] and (keys or below[0][0] in ("0", "1")) and are_numbers(below, 0):
        return True  # pandas and R number their rows, in a first column that has no name.
    known = [name for name in names if is_key(name) or names_detail(name)]
    # The words of a chain are of one length, and two of them may chance to be names.
    if len(known) > 1 and (2 * len(known) > len(names) or len(set(map(len, names))) > 1):
        return True
    unlike = [cell for i, cell in enumerate(cells) if cell and _is_unlike(cell, below, i)]
    is_brief = len(names) > 1 and all(map(is_label, names))
    return is_brief and bool((keys and unlike) or set(known) & set(unlike))


def _is_over_numbers(cells: list[str], *below: list[str]) -> bool:
    names = (i for i, cell in enumerate(cells) if cell.lower() not in _MISSING)
    return not any(map(is_number, cells)) and any(are_numbers(below, i) for i in names)


def _is_title(cells: list[str], data: list[str]) -> bool:
    """One cell, or no word, or capitalised as `data` is not and no doublet or chain."""
    first, *rest = _filled(cells) or [""]
    is_capitalised = first[:1].isupper() and not (first.isupper() or cell_at(data, 0).istitle())
    is_prose = is_capitalised and {len(first)} != set(map(len, rest))
    return not rest or is_prose or not any(map(is_word, cells))


def _is_unlike(cell: str, below: list[list[str]], index: int) -> bool:
    column = _filled([cell_at(row, index) for row in below])
    if column and {other.lower() for other in column} <= TRUTHS:
        return index > 0 and len(column) > 1 and cell.lower() not in TRUTHS
    if are_numbers(below, index):
        return cell.lower() not in _MISSING
    return bool(column) and _kind(cell) not in map(_kind, column)


def _kind(cell: str) -> str:
    if is_word(cell):
        return "capitals" if cell.isupper() else "name" if cell[0].isupper() else "word"
    return "phrase" if " " in cell else "code"


def _filled(cells: list[str]) -> list[str]:
    return list(filter(None, cells))
