"""Pairs of words from a table."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from doublets_db.wording import counted, quoted
from doublets_db.words.chain_files import Record, chain_row, read_records, words_of
from doublets_db.words.cleaning import is_word
from doublets_db.words.sources import Readable
from doublets_db.words.tables import cell_at


class Pair(NamedTuple):
    line: int
    start: str
    end: str
    error: str | None = None


def read_pairs(path: Readable, encoding: str | None = None) -> Iterator[Pair]:
    """The file's rows. One that is not two words comes with an `error`."""
    return map(_pair, read_records(path, encoding, "pairs"))


def _pair(record: Record) -> Pair:
    line, cells, roles = record
    if isinstance(cells, str):
        return Pair(line, "", "", cells)
    row = chain_row(record)
    if row.start and row.end:
        return Pair(line, row.start, row.end)
    if roles and len(row.chain) > 1 and len(roles.chain) > 0:
        return Pair(line, row.start or row.chain[0], row.end or row.chain[-1])
    words = row.chain or tuple(filter(None, (row.start, row.end)))
    if len(words) == 3 and words[1].lower() == "to":
        words = words[::2]
    if len(words) == 2 or _has_notes(words, cells):
        return Pair(line, words[0], words[1])
    text = re.sub(r"\s+", " ", " ".join(cells)).strip()
    error = f"{quoted(text)} is {counted(len(words), 'word')}, not a start and an end."
    return Pair(line, cell_at(words, 0), cell_at(words, 1), error)


def _has_notes(words: tuple[str, ...], cells: list[str]) -> bool:
    """Whether two cells are a doublet, and none of those after them could be one of its ends."""
    texts = [cell for cell in cells if words_of([cell])]
    if len(texts) < 3 or tuple(texts[:2]) != words[:2] or len(words[0]) != len(words[1]):
        return False
    return not any(is_word(note) and len(note) == len(words[0]) for note in texts[2:])
