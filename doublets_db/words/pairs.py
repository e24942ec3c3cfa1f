"""Pairs of words from a table, and loose words from a file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.wording import counted, quoted
from doublets_db.words.chain_files import Record, chain_row, read_records, words_of
from doublets_db.words.cleaning import is_word
from doublets_db.words.columns import Choices
from doublets_db.words.shapes import find_shape
from doublets_db.words.sources import Readable, Source
from doublets_db.words.tables import cell_at, is_comment, sample_lines
from doublets_db.words.typed import split_words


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


def read_loose_words(path: Readable) -> list[str]:
    """The entries of a small file of words, in any shape that `ingest` reads or several a line."""
    source = Source.open(path)
    if not source.is_zip and not sample_lines(source):
        return []
    try:
        shape = find_shape(source, Choices(count_column="none") if source.is_zip else Choices())
    except InputError:
        shape = find_shape(source, Choices("all"))
    texts = (text for _, text, _ in shape.entries if not is_comment([text]))
    return [word for text in texts for word in split_words(text)]
