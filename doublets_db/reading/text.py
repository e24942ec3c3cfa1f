"""Plain text as a grid. Its first lines vote on what parts their cells."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator
from itertools import islice, product

from doublets_db.reading.cells import is_comment, is_title, items_of, split_label, unmarked
from doublets_db.reading.headers import role_of
from doublets_db.reading.numbers import is_number
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import SAMPLE, Grid

_Split = Callable[[str], list[str]]
_Rows = Iterator[tuple[int, list[str]]]
_DELIMITERS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar"}
_PARTS = "n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|pl"
# What comes between a word and its definition: `cat: pet`, `cat n. pet` or `CAT a pet [n]`.
_BEFORE_DEFINITION = re.compile(
    rf" ?(?!(?<=\d):\d)[:：\t]\s*| +[-–—=]+ |[–—](?=\w+ )| +(?=(?:{_PARTS})\.|[(\[/])"
    r"|(?<=[^\Wa-z]{2}) (?=(?:an?|the|to) |.*\[)"
)
_SEPARATOR = re.compile(rf"(?P<defined>{_BEFORE_DEFINITION.pattern})|(?P<aligned>  )|[,;|]")
_PUNCTUATED = re.compile(r"[^,;|]+ [^,;|]+[,;] \D")  # Its comma is within a phrase.
_WEAK = ("spaced", "numbered")
_MOST_CELLS = 20_000  # More than a sheet has. The rest of a longer row is one cell.
_ENOUGH = 1000  # Characters, to see how a line is split.


def text_grid(source: Source, split: _Split | None = None) -> Grid:
    """Return the text's rows. A `split` is how to part them if they have no delimiter."""
    lines = (line[:_ENOUGH] for _, line in source.lines() if not is_comment([line]))
    sample = list(islice(lines, SAMPLE))
    title = sample[0] if sample[1:] and is_title(sample[:1]) else None
    way = _likeliest_way(sample, title)

    def grid(kind: str, split: _Split) -> Grid:
        def rows() -> _Rows:
            for number, line in source.lines():
                is_whole = not line[0].isalnum() and is_comment([line])
                yield number, [line] if is_whole else split(line) or [line]

        return Grid(kind, rows, is_glossary=way == "defined")

    if way in _DELIMITERS:
        return Grid(f"{_DELIMITERS[way]}-separated", _delimited(source, way))
    if split or way == "spaced":
        return grid("space-separated", split or (lambda it: [it] if it == title else it.split()))
    if way == "defined":
        return grid("lines of text", _word_and_definition)
    if way == "aligned":
        return grid("aligned with spaces", re.compile(r"\s{2,}").split)
    if way == "numbered":
        width = Counter(len(line.split()) for line in reversed(sample)).most_common(1)[0][0]
        return grid("space-separated", lambda line: _word_and_numbers(line, width))
    # Most lists are like this, so their rows are made without a call for each.
    kind = "one word a line" if way == "alone" else "lines of words"
    return Grid(kind, lambda: enumerate(zip(map(str.strip, source.raw_lines())), 1))


def _likeliest_way(lines: list[str], title: str | None) -> str:
    """Return a header's delimiter, or what most lines ask for. Later lines break a tie."""
    for line, mark in product(lines[:3], _DELIMITERS):
        if mark in line and all(map(role_of, line.split(mark))):
            return mark
    votes = Counter(_way_of(line) for line in reversed(lines) if line != title)
    # Two words on line after line may be a word and its translation, and so are two columns.
    if votes["listed"] or votes["paired"] == 1:
        votes["listed"] += votes.pop("paired", 0)
    votes[","] += votes.pop("paired", 0)
    # A lone word is at home in any table, but where most words are alone, spaces are in phrases.
    alone = votes.pop("alone", 0)
    ways = (way for way, n in votes.most_common() if n > (alone if way in _WEAK else 0))
    return next(ways, "alone")


def _way_of(line: str) -> str:
    if line.isalpha():
        return "alone"
    if "\t" in line:
        return "\t"
    tokens = (line := split_label(line)[1]).split()
    texts = [token for token in tokens if not is_number(token)]
    if len(texts) == 1 < len(tokens) and not _SEPARATOR.search(texts[0]):
        return "numbered"
    bare = unmarked(line)
    separator = _SEPARATOR.search(bare)
    if separator is None or _PUNCTUATED.match(bare[: separator.end() + 2]):
        return "spaced" if " " in bare else "alone"
    if separator[0] == "," and not re.search(r",\S|\d", bare) and len(items := items_of(bare)) > 1:
        return "paired" if len(items) == 2 else "listed"
    return separator.lastgroup or separator[0]


def _word_and_definition(line: str) -> list[str]:
    gap = _BEFORE_DEFINITION.search(line, len(split_label(line)[0]), _ENOUGH)
    # What comes before the gap may be only a bullet or a box.
    if gap and any(map(str.isalnum, word := line[: gap.start()].strip())) and word[-1] not in ".)":
        return [word, line[gap.end() :].strip()]
    return [line]


def _word_and_numbers(line: str, width: int) -> list[str]:
    """A line of another shape stays whole, so that no phrase is cut down to a word."""
    cells = line.split()
    if len(cells) == width and any(map(is_number, cells)):
        return cells if line.islower() or not split_label(line)[0] else [line]
    if 1 < len(cells) <= width and all(map(role_of, cells)) and role_of(cells[-1]) != "list":
        return [""] * (width - len(cells)) + cells  # A header need not name the rows' numbers.
    return [line]


def _delimited(source: Source, mark: str) -> Callable[[], _Rows]:
    """A quoted cell may span lines, unless a stray quote would swallow the rows after it."""

    def as_csv() -> _Rows:
        reader = csv.reader(source.raw_lines(), delimiter=mark, skipinitialspace=True, strict=True)
        number = 1
        for cells in reader:
            yield number, [cell.strip() for cell in cells] or [""]
            number = reader.line_num + 1

    def by_line() -> _Rows:
        for number, line in enumerate(source.raw_lines(), 1):
            cells = (line.strip().strip("|") if mark == "|" else line).split(mark, _MOST_CELLS)
            yield number, list(map(str.strip, cells))

    if mark == "|" or b'"' not in source.data:
        return by_line
    try:
        deque(as_csv(), maxlen=0)
    except csv.Error:
        return by_line
    return as_csv
