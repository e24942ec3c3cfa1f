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
from doublets_db.words.typed import split_words, unmarked
from doublets_db.words.workbooks import visible_sheets

_NUMBERED_LABEL = re.compile(r"^(\d+[- ]letters?( words)?|(length|round) \d+) ?:", re.IGNORECASE)


def read_loose_words(path: Readable) -> list[str]:
    """Every word of the file, as it was written. Numbers, bullets and comments are no words."""
    words = []
    for text in _texts(Source.open(path)):
        for piece in split_words(re.sub(r"[:/()]", " ", _NUMBERED_LABEL.sub("", text))):
            if any(map(str.isalpha, piece)):
                word = unmarked(piece).rstrip(".!")
                words.append(word[1:-1] if word[0] == word[-1] == "'" else word)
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
