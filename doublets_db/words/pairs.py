"""Pairs of words from a table."""

import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from doublets_db.wording import counted, quoted
from doublets_db.words.chain_files import Record, chain_row, is_step, read_records
from doublets_db.words.cleaning import is_word
from doublets_db.words.sources import Readable
from doublets_db.words.tables import cell_at


class Pair(NamedTuple):
    line: int
    start: str
    end: str
    error: str | None = None


def read_pairs(path: Readable, encoding: str | None = None) -> Iterator[Pair]:
    """The file's rows. One that is not two words or a chain comes with an `error`."""
    pairs = map(_pair, read_records(path, encoding, "pairs"))
    first = list(islice(pairs, 2))
    return chain(first[1:] if len(first) == 2 and _is_title(*first) else first, pairs)


def _is_title(first: Pair, second: Pair) -> bool:
    """A capitalised line that is no doublet, over a pair that is not capitalised."""
    is_prose = len(first.start) != len(first.end) and (bool(first.error) or first.end.istitle())
    return is_prose and first.start.istitle() and not (second.start.istitle() or second.error)


def _pair(record: Record) -> Pair:
    line, cells, roles = record
    if isinstance(cells, str):
        return Pair(line, "", "", cells)
    row = chain_row(record)
    if row.start and row.end:
        return Pair(line, row.start, row.end)
    if roles and len(row.chain) > 1 and len(roles.chain) > 0:
        return Pair(line, row.start or row.chain[0], row.end or row.chain[-1])
    # Numbers and blanks to fill in are no part of a pair.
    items = row.chain or filter(None, (row.start, row.end))
    words = tuple(item for item in items if any(map(str.isalpha, item)))
    if len(words) == 3 and words[1].lower() == "to":
        words = words[::2]
    if len(words) > 3 and all(map(is_step, words, words[1:])):
        return Pair(line, words[0], words[-1])
    if len(words) == 2 or _has_note(words, cells):
        return Pair(line, words[0], words[1])
    text = re.sub(r"\s+", " ", " ".join(cells)).strip()
    error = f"{quoted(text)} is {counted(len(words), 'word')}, not a start and an end."
    return Pair(line, cell_at(words, 0), cell_at(words, 1), error)


def _has_note(words: tuple[str, ...], cells: list[str]) -> bool:
    """Whether two cells are a doublet, and no later one could be an end of it or of another."""
    texts = [cell for cell in cells if any(map(str.isalpha, cell))]
    if len(texts) < 3 or tuple(texts[:2]) != words[:2] or len(words[0]) != len(words[1]):
        return False
    lengths = [len(text) for text in texts[1:] if is_word(text)]
    return len(set(lengths)) == len(lengths)
