"""A file of loose words: a player's, or those to avoid. It has no header and no columns."""

import re
from collections.abc import Iterable, Iterator

from doublets_db.errors import InputError
from doublets_db.words.arrays import Arrays
from doublets_db.words.column_names import names_words
from doublets_db.words.entries import Choices
from doublets_db.words.json_files import json_values, starts_like_json
from doublets_db.words.sources import Readable, Source
from doublets_db.words.tables import Unread, cell_at, is_comment
from doublets_db.words.typed import NUMBERED_LABEL, unmarked, words_in
from doublets_db.words.workbooks import visible_sheets

_POINTS = re.compile(r"(?<!\w)\d+[- ]?(points?|pts?|letters?( words)?)\b", re.IGNORECASE)
_LABEL = re.compile(r"\w+( \w+)?:$")
_CAPITALISED_LABEL = re.compile(r"[A-Z][a-z]+:(?! ?\d)|(Total|Score|Round|Game):? \d+")


def read_loose_words(path: Readable) -> list[str]:
    """Every word of the file, as it was written. Numbers, labels and comments are no words."""
    texts = [unmarked(text) for text in _texts(Source.open(path))]
    labels = [NUMBERED_LABEL, _LABEL]
    if not all(
        text.istitle() for text in texts if text
    ):  # If all are, "Round 2" is a word's score.
        labels.append(_CAPITALISED_LABEL)
    words: list[str] = []
    for text in texts:
        start = next((label.end() for pattern in labels if (label := pattern.match(text))), 0)
        found = list(words_in(_POINTS.sub("", text[start:])))
        is_hyphenated_run = len(found) == 1 and found[0].count("-") > 1
        words += filter(None, found[0].split("-")) if is_hyphenated_run else found
    return words


def _texts(source: Source) -> Iterable[str]:
    if source.is_zip:
        return _cells(source)
    if starts_like_json(source):
        return _strings(source)
    return (line for _, line in source.lines() if not is_comment([line]))


def _cells(source: Source) -> Iterator[str]:
    for sheet in visible_sheets(source):
        for line, cells in sheet.rows():
            if any(isinstance(cell, Unread) for cell in cells):
                raise InputError(
                    f"Row {line} of {source.name} has a formula with no saved value."
                    " Open it in a spreadsheet, and save it again."
                )
            yield from () if is_comment(cells) else cells


def _strings(source: Source) -> Iterator[str]:
    """JSON says which of its strings are names, and may say which are the words."""
    value = json_values(source)
    try:
        table = Arrays("JSON", source.name, Choices()).table(value)
    except InputError:
        table = Arrays("JSON", source.name, Choices("all")).table(value)
    named = [index for index, name in enumerate(table.names or []) if names_words(name)]
    for _, cells in table.rows():
        yield from (cell_at(cells, index) for index in named) if named else cells
