"""A word list's entries, in the file's order, with an account of all that is not a word."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doublets_db import limits
from doublets_db.advice import Advice
from doublets_db.errors import InputError
from doublets_db.reading.cells import LABEL, every_word, items_of, plain_text
from doublets_db.reading.columns import Choices, Columns, Scale
from doublets_db.reading.formats import ALL, word_tables
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import MOST_COLUMNS, Table, Unread, cell_at, is_comment
from doublets_db.wording import counted, quoted
from doublets_db.words.cleaning import Reason, clean, flaw

# Lists are full of hyphens and apostrophes, but many of these show that a file was misunderstood.
_SIGNS_OF_MISREADING = (Reason.PHRASE, Reason.SYMBOL, Reason.DIGIT)
_HUNSPELL = re.compile(rb"(\xef\xbb\xbf)?\d+\r?\n")  # It opens with the number of its stems.
_LONGEST_ENTRY = 1000  # Enough to tell that an entry is no word, however long it is.


class Facts(NamedTuple):
    """What a source says of a word. A `raw_count` comes beside a ready-made rarity."""

    number: float | None = None
    raw_count: float | None = None
    definition: str = ""
    sentence: str = ""
    is_flagged: bool = False  # As a word never to be suggested.


# A line's number; a word as it is written, or else an `Unread` with its reason; and any facts.
Entry = tuple[int, str, Facts | None]


class Entries:
    """The entries of one source. Iterate over it once. Its sentences are read only if wanted."""

    def __init__(self, source: Source, choices: Choices, wants_sentences: bool = False) -> None:
        if _HUNSPELL.match(source.data) and 10 * source.data.count(b"/") > source.line_count:
            raise InputError(
                f"{source.name} is a Hunspell dictionary, whose stems alone lack every plural."
                " Give its .dic and .aff files together.",
                "sources",
            )
        self._name, self._is_chosen = source.name, bool(choices.column)
        self._takes_all = choices.column == ALL
        tables, column = word_tables(source, choices.column, choices.sheet)
        rest = choices._replace(column=column)
        filled = [table for table in tables if table.sample] or tables[:1]
        self._parts = [
            (table, Columns(table, source.name, rest, wants_sentences)) for table in filled
        ]
        columns = self._parts[0][1]
        self.scale: Scale | None = next((c.scale for _, c in self._parts if c.scale), None)
        self.description = _description(tables[0].kind, columns)
        self._unused = dict.fromkeys(tables[0].unused)
        self.advice: list[Advice] = columns.advice
        self._words, self._misfits, self._example = 0, 0, ""

    def __iter__(self) -> Iterator[Entry]:
        for table, columns in self._parts:
            is_bare = columns.width == 1
            for line, cells in table.read():
                # Most rows of most lists are one plain word.
                text = cells[0]
                is_plain = is_bare and text.isalpha() and text.isascii() and type(text) is str
                if is_plain and len(cells) == 1 and line > columns.last_heading:
                    self._words += 1
                    yield line, text, None
                elif any(cells):
                    yield from self._row(table, columns, line, cells)
        self._check()

    @property
    def unused(self) -> list[str]:
        """The columns, fields and sheets that were not read, once the entries have been."""
        return list(self._unused)

    def _row(
        self, table: Table, columns: Columns, line: int, cells: Sequence[str]
    ) -> Iterator[Entry]:
        texts, facts = list(filter(None, cells)), None
        is_heading = line <= columns.last_heading or (len(cells) > 1 and cells == columns.names)
        is_alone = len(texts) == 1 and columns.are_words_first and not columns.names
        if table.names is None and (is_heading or is_comment(cells)):
            reason = Reason.COMMENT if is_comment(cells) else Reason.HEADING
            texts = [Unread(" ".join(texts), reason)]
        elif columns.words is not None and not is_alone:
            texts, facts = [cell_at(cells, columns.words)], self._facts(columns, cells)
        for text in texts:
            for item in self._items(text):
                if columns.is_translation(item):
                    yield line, Unread(item, Reason.TRANSLATION), None
                else:
                    yield line, self._judged(line, item), facts

    def _facts(self, columns: Columns, cells: Sequence[str]) -> Facts:
        if columns.definitions == len(columns.names) - 1:
            # The last column takes any cells past the header's end: its commas were not quoted.
            cells = [
                *cells[: columns.definitions],
                ", ".join(filter(None, cells[columns.definitions :])),
            ]
        for index, cell in enumerate(cells[:MOST_COLUMNS]):
            if cell and index not in columns.used:
                self._unused.setdefault(columns.label(index))
        number = columns.number(cells, columns.numbers)
        if columns.numbers is not None and number is None and cell_at(cells, columns.numbers):
            self._unused.setdefault(f"what is no number in {columns.label(columns.numbers)}")
        return Facts(
            number,
            columns.number(cells, columns.counts),
            _text(cell_at(cells, columns.definitions)),
            _text(cell_at(cells, columns.sentences)),
        )

    def _items(self, text: str) -> Sequence[str]:
        if text.isalpha() or isinstance(text, Unread):
            return [text]
        label = LABEL.match(text)
        if label and (label[0] == text or self._takes_all):
            return [Unread(label[0], Reason.HEADING), *every_word(text[label.end() :])]
        return every_word(text) if self._takes_all else items_of(text)

    def _judged(self, line: int, text: str) -> str:
        if isinstance(text, Unread):
            return text
        if (reason := flaw(clean(text := text[:_LONGEST_ENTRY]))) is None:
            self._words += 1
            return text
        if reason in _SIGNS_OF_MISREADING and any(map(str.isalpha, text)):
            self._misfits += 1
            self._example = self._example or f"{quoted(text)} on line {line:,}"
        return Unread(text, reason)

    def _check(self) -> None:
        """Refuse a source if over a fifth of it was skipped, unless that is a stray or two."""
        misfits, words = self._misfits, self._words
        if 4 * misfits > words and (misfits > 2 or misfits >= words) and not self._is_chosen:
            raise self._parts[0][1].refusal(
                f"Can't tell which are the words in {self._name}: {misfits:,} of its"
                f" {counted(misfits + words, 'entry', 'entries')} would be skipped, such as"
                f" {self._example}."
            )


def _text(cell: str) -> str:
    return cell and plain_text(cell[: limits.MAX_DEFINITION + 1])[: limits.MAX_DEFINITION].rstrip()


def _description(kind: str, columns: Columns) -> str:
    if columns.words is None:
        return f"{kind}, words in every column"
    if columns.width == 1:
        return kind
    roles = {
        "words": columns.words,
        columns.scale: columns.numbers,
        "definitions": columns.definitions,
    }
    places = [
        f"{role} in {columns.label(index)}" for role, index in roles.items() if index is not None
    ]
    return ", ".join([kind, *places])
