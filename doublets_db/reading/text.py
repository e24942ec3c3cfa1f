"""Plain text as a table. Its first lines vote on what parts their cells."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice, product

from doublets_db.reading.cells import LABEL, items_of, unmarked
from doublets_db.reading.headers import is_title, role_of
from doublets_db.reading.numbers import is_number
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import SAMPLE_ROWS, Row, Table, is_comment
from doublets_db.words.cleaning import is_word

_DELIMITERS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar"}
_PARTS = "n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|pl"
# What comes between a word and its definition: `cat: pet`, `cat n. pet` or `CAT a pet [n]`.
_BEFORE_DEFINITION = re.compile(
    rf" ?(?!(?<=\d):\d)[:：\t]\s*| +[-–—=]+ |[–—](?=\w+ )| +(?=(?:{_PARTS})\.|[(\[/])"
    r"|(?<=[^\Wa-z]{2}) (?=(?:an?|the|to) |.*\[)"
)
_SEPARATOR = re.compile(rf"(?P<defined>{_BEFORE_DEFINITION.pattern})|[,;|]|(?P<aligned>  )")
_ENOUGH = 1000  # Characters, to see how a line is split.
_ALONE, _LINES, _ALIGNED, _NUMBERED, _SPACED = "alone", "lines", "aligned", "numbered", "spaced"


def text_table(source: Source, splits_definitions: bool = True) -> Table:
    """Return the text's table. Without `splits_definitions`, only a delimiter parts its cells."""
    lines = (line[:_ENOUGH] for _, line in source.lines() if not is_comment([line]))
    sample = list(islice(lines, SAMPLE_ROWS))
    title = sample[0] if len(sample) > 1 and is_title(sample[:1]) else None
    way = _header_delimiter(sample) or _likeliest_way(sample[1:] if title else sample)

    def table(kind: str, split: Callable[[str], list[str]]) -> Table:
        def rows() -> Iterator[Row]:
            return (
                (n, [line] if is_comment([line]) else split(line)) for n, line in source.lines()
            )

        return Table(kind, rows, is_glossary=way == _LINES)

    if way in _DELIMITERS:
        return Table(f"{_DELIMITERS[way]}-separated", _delimited(source, way))
    if way == _ALONE or not splits_definitions:
        # Most lists are like this, so their rows are made without a call for each.
        return Table(
            "one word a line", lambda: enumerate(zip(map(str.strip, source.raw_lines())), 1)
        )
    if way == _LINES:
        return table("lines of text", _word_and_definition)
    if way == _ALIGNED:
        return table("aligned with spaces", re.compile(r"\s{2,}").split)
    if way == _NUMBERED:
        width = Counter(len(line.split()) for line in reversed(sample)).most_common(1)[0][0]
        return table("space-separated", lambda line: _word_and_numbers(line, width))
    spaced = table("space-separated", lambda line: [line] if line == title else line.split())
    return replace(spaced, needs_choice=len(sample) > 1)


def _header_delimiter(lines: list[str]) -> str | None:
    for line, mark in product(lines[:3], _DELIMITERS):
        if mark in line and all(map(role_of, line.split(mark))):
            return mark
    return None


def _likeliest_way(lines: list[str]) -> str:
    """Return the way that most lines ask for. Later ones break a tie, since titles come first."""
    # Two words on line after line may be a word and its translation, and so are two columns.
    if len(lines) > 2 and all("," in line and len(items_of(line)) == 2 for line in lines):
        return ","
    votes = Counter(map(_way_of, reversed(lines)))
    # A lone word is at home in any table, but where most words are alone, spaces are in phrases.
    alone = votes.pop(_ALONE, 0)
    ways = (way for way, n in votes.most_common() if way not in (_SPACED, _NUMBERED) or n > alone)
    return next(ways, _ALONE)


def _way_of(line: str) -> str:
    if line.isalpha() or LABEL.fullmatch(line):
        return _ALONE
    if "\t" in line:
        return "\t"
    tokens = line.split()
    texts = [token for token in tokens if not is_number(token)]
    if len(texts) == 1 < len(tokens) and not _SEPARATOR.search(texts[0]):
        return _NUMBERED
    items = items_of(line)
    if len(items) > 1 and all(map(is_word, items)) and not re.search(r"[,;]\S", line):
        return _LINES
    separator = _SEPARATOR.search(bare := unmarked(line))
    if separator is None:
        return _SPACED if " " in bare else _ALONE
    if re.match(r"[^,;|]+ [^,;|]+[,;] \D", bare[: separator.end() + 2]):  # It is only punctuation.
        return _SPACED
    return {"defined": _LINES, "aligned": _ALIGNED}.get(separator.lastgroup or "", separator[0])


def _word_and_definition(line: str) -> list[str]:
    if (label := LABEL.match(line)) and label[0].endswith(":"):
        line = line[label.end() :].strip() or line
    gap = _BEFORE_DEFINITION.search(line, 0, _ENOUGH)
    if gap is None or LABEL.fullmatch(line):
        return [line]
    word, rest = line[: gap.start()].strip(), line[gap.end() :].strip()
    # What came first may be only a bullet or a box.
    return [word, rest] if any(map(str.isalnum, word)) and word[-1] not in ".)" else [line]


def _word_and_numbers(line: str, width: int) -> list[str]:
    """A line of another shape stays whole, so that no phrase is cut down to a word."""
    cells = line.split()
    if len(cells) == width and any(map(is_number, cells)) and not LABEL.fullmatch(line):
        return cells
    if (
        1 < len(cells) <= width
        and all(map(role_of, cells))
        and cells[-1].lower() not in ("list", "words")
    ):
        return [""] * (width - len(cells)) + cells  # A header need not name the rows' numbers.
    return [line]


def _delimited(source: Source, mark: str) -> Callable[[], Iterator[Row]]:
    """A quoted cell may span lines, unless a stray quote would swallow the rows after it."""

    def as_csv() -> Iterator[Row]:
        reader = csv.reader(source.raw_lines(), delimiter=mark, skipinitialspace=True, strict=True)
        number = 1
        for cells in reader:
            yield number, [cell.strip() for cell in cells] or [""]
            number = reader.line_num + 1

    def by_line() -> Iterator[Row]:
        for number, line in enumerate(source.raw_lines(), 1):
            cells = (line.strip().strip("|") if mark == "|" else line).split(mark)
            yield number, [cell.strip() for cell in cells]

    if mark == "|" or b'"' not in source.data:
        return by_line
    try:
        deque(as_csv(), maxlen=0)
    except csv.Error:
        return by_line
    return as_csv
