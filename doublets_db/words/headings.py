"""The rows above a table's data: its titles, and its header with the columns' names."""

import re
from collections.abc import Iterable, Sequence

from doublets_db.words.cleaning import is_word
from doublets_db.words.numbers import Scale, is_number
from doublets_db.words.tables import Row, cell_at, column_indexes

WORD_NAMES = {"word", "words", "term", "lemma", "token", "entry", "headword", "wort", "mot"}
SCALE_NAMES = {
    **dict.fromkeys(
        ("count", "counts", "frequency", "freq", "freqcount", "occurrences"), Scale.COUNT
    ),
    **dict.fromkeys(("rank", "level"), Scale.RANK),
    "rarity": Scale.RARITY,
}
_OTHER_NAMES = {"definition", "meaning", "clue", "notes", "pos", "english", "french", "german"}
IDLE_NAMES = {"id", "length", "len", "letters", "year", "date", "page", "points"}
NAMES = {*WORD_NAMES, *SCALE_NAMES, *_OTHER_NAMES, *IDLE_NAMES}
_MISSING = {"", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"}
MOST_HEADINGS = 10


def find_header(rows: Sequence[Row], asked_for: Iterable[str]) -> int | None:
    """The header's place among the rows. `asked_for` has any names that the user gave."""
    leading = [cells for _, cells in rows[:-1][:MOST_HEADINGS]]
    chosen = set(map(name_key, asked_for)) - {""}
    later = [cells for _, cells in rows[len(rows) // 2 :]]
    numeric = [i for i in column_indexes(later) if are_numbers(later, i)]
    texts = [
        (place, filled)
        for place, cells in enumerate(leading)
        if (filled := [c for c in cells if c])
    ]
    for place, filled in texts:
        keys = [name_key(cell) for cell in filled]
        if not any(map(is_number, filled)) and (
            sum(key in NAMES for key in keys) > 1 or not chosen.isdisjoint(keys)
        ):
            return place
    header = None
    for place, filled in texts:
        if any(map(is_number, filled)):
            break
        if len(filled) > 1 and not numeric:
            # With no numbers to contrast, only the first wide row's own names can tell.
            brief = all(len(cell.split()) < 3 for cell in filled)
            return place if brief and not NAMES.isdisjoint(map(name_key, filled)) else None
        if len(filled) > 1 and any(
            cell_at(leading[place], i).lower() not in _MISSING for i in numeric
        ):
            header = place
    return header


def name_key(name: str) -> str:
    return re.sub(r"[\W\d_]", "", name.lower())


def are_numbers(rows: Sequence[Sequence[str]], index: int) -> bool:
    cells = [cell for row in rows if (cell := cell_at(row, index)).lower() not in _MISSING]
    return 2 * sum(map(is_number, cells)) > len(cells)


def count_titles(rows: Sequence[Row]) -> int:
    """Leading rows of one cell above a wider table, unless they read as words without counts."""
    for place, (_, cells) in enumerate(rows[:MOST_HEADINGS]):
        filled = [cell for cell in cells if cell]
        if len(filled) > 1:
            is_cased_apart = not any(cell.istitle() for cell in filled)
            return place if is_cased_apart else 0
        if is_word(filled[0]) and not filled[0].istitle():
            break
    return 0
