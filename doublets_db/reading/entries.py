"""A word list's entries, in the file's order, with an account of all that is not a word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from doublets_db import limits
from doublets_db.advice import Remedy
from doublets_db.errors import InputError, LimitError
from doublets_db.reading.cells import every_word, is_marker, items_of, plain_text, split_label
from doublets_db.reading.columns import ALL, Choices, Columns, is_latin
from doublets_db.reading.formats import word_table
from doublets_db.reading.numbers import number_parser
from doublets_db.reading.sources import Source
from doublets_db.reading.tables import Marked
from doublets_db.wording import counted, quoted
from doublets_db.words.cleaning import Reason, flaw
from doublets_db.words.letters import ANY_LETTERS, Letters

# Lists are full of hyphens and apostrophes, but many of these show that a file was misunderstood.
_SIGNS_OF_MISREADING = (Reason.PHRASE, Reason.SYMBOL, Reason.DIGIT)
_HUNSPELL = re.compile(rb"(\xef\xbb\xbf)?\d+\r?\n")  # It opens with the number of its stems.
_TOTALS = {"Total", "Totals", "TOTAL"}
_PLAIN = b"abcdefghijklmnopqrstuvwxyz\r\n"
_LONGEST_ENTRY = 1000  # Enough to tell that an entry is no word, however long it is.


class Facts(NamedTuple):
    """What a source says of a word. A `raw_count` comes beside a ready-made rarity."""

    number: float | None = None
    raw_count: float | None = None
    definition: str = ""
    sentence: str = ""
    is_flagged: bool = False  # As a word never to be suggested.


# A line's number, the text as written and as cleaned, why it is no word if it isn't, and any facts.
Entry = tuple[int, str, str, Reason | None, Facts | None]


class Entries:
    """The entries of one source. Iterate over it once. Its sentences are read only if wanted."""

    def __init__(
        self,
        source: Source,
        choices: Choices,
        letters: Letters = ANY_LETTERS,
        wants_sentences: bool = False,
    ) -> None:
        if _HUNSPELL.match(source.data) and 10 * source.data.count(b"/") > source.line_count:
            raise InputError(
                f"{source.name} is a Hunspell dictionary, whose stems alone lack every plural."
                " Give its .dic and .aff files together.",
                "sources",
            )
        self._source, self._choice, self._letters = source, choices.column, letters
        self.name, self.line_count = source.name, source.line_count
        self._table = table = word_table(source, choices)
        self._columns = columns = Columns(table, source.name, choices, wants_sentences)
        self.encoding = None if source.is_zip else source.encoding.lower()
        self.scale, self.description, self.advice = columns.scale, columns.layout(), columns.advice
        self.unused = list(table.unused)  # It is complete once the entries have been read.
        self._number = number_parser(table.columns.get(columns.numbers, []))
        self._count = number_parser(table.columns.get(columns.counts, []))
        self._non_numbers = f"what is no number in {table.label(columns.numbers)}"
        self._words, self._misfits, self._example = 0, 0, ""

    def __iter__(self) -> Iterator[Entry]:
        if self._choice or self._source.data.translate(None, _PLAIN):
            return self._entries()
        # The largest lists are nothing but lower-case words, which need no judging.
        return ((line, text, text, None, None) for line, text in self._source.lines())

    def _entries(self) -> Iterator[Entry]:
        columns = self._columns
        described = {columns.numbers, columns.counts, columns.definitions, columns.sentences}
        used = {*columns.words, *described}
        seen = set(used)  # And those that prove to hold something that is not used.
        first, has_one_column = columns.words[0], len(columns.words) == 1 and self._choice != ALL
        for line, record in self._table.records():
            facts = self._facts(record) if len(record) > 1 else None
            text = record.get(first, "")
            if text in _TOTALS and columns.is_total(record):
                yield self._judged(line, Marked(text, Reason.TOTAL), None)
                continue
            if has_one_column and text.isalpha() and seen.issuperset(record):
                yield self._judged(line, text, facts)  # As most rows of most lists are.
                continue
            texts = columns.word_cells(record)
            if len(record) > len(texts) and self._choice != ALL:
                seen.update(name for name in record.keys() - seen if not is_marker(record[name]))
            for text in texts:
                for item in self._items(text):
                    yield self._judged(line, item, facts)
        self.unused += map(self._table.label, sorted(seen - used))
        self._check()

    def _facts(self, record: dict[str, str]) -> Facts:
        columns = self._columns
        cell = record.get(columns.numbers, "")
        number = self._number(cell) if cell else None
        if cell and number is None and self._non_numbers not in self.unused:
            self.unused.append(self._non_numbers)
        return Facts(
            number,
            self._count(record.get(columns.counts, "")) if columns.counts else None,
            _text(record.get(columns.definitions, "")) if columns.definitions else "",
            _text(record.get(columns.sentences, "")) if columns.sentences else "",
        )

    def _items(self, text: str) -> list[str]:
        if text.isalpha() or isinstance(text, Marked) or not text:
            return [text]
        label, rest = split_label(text)
        if self._choice == ALL and label.islower():
            label, rest = "", text
        items = every_word(rest) if self._choice == ALL or not rest else items_of(rest)
        return [Marked(label, Reason.HEADING), *items] if label else items

    def _judged(self, line: int, cell: str, facts: Facts | None) -> Entry:
        text = cell[:_LONGEST_ENTRY]
        word = text if text.isascii() and text.islower() else self._letters.clean(text)
        if isinstance(cell, Marked) and cell.reason:
            return line, text, word, cell.reason, facts
        reason = flaw(word)
        if not reason and self._columns.is_latin_glossary and not is_latin(word):
            reason = Reason.TRANSLATION
        if not reason:
            self._words += 1
        elif reason in _SIGNS_OF_MISREADING and any(map(str.isalpha, text)):
            self._misfits += 1
            self._example = self._example or f"{quoted(text)} on line {line:,}"
        return line, text, word, reason, facts

    def _check(self) -> None:
        """Refuse a source if half of it was skipped, or a fifth where its columns have no names.

        A name is good evidence, and real lists under one can be two fifths phrases.
        """
        misfits, words = self._misfits, self._words
        is_named = self._table.header or self._table.is_nested
        is_doubtful = not is_named and 4 * misfits > words and misfits > 2
        if (is_doubtful or misfits >= max(words, 1)) and not self._choice:
            raise self._columns.refusal(
                f"Can't tell which are the words in {self.name}: {misfits:,} of its"
                f" {counted(misfits + words, 'entry', 'entries')} would be skipped, such as"
                f" {self._example}."
            )


def too_many(cause: str, max_letters: int | None = None) -> LimitError:
    """Return the refusal of more words than a limit allows, with any length that would fit."""
    remedy = Remedy("max_letters", max_letters, lead="To keep only the shorter words,")
    return LimitError(f"{cause}, which is the limit.", "max_letters", remedy)


def _text(cell: str) -> str:
    return plain_text(cell[: limits.MAX_DEFINITION + 1])[: limits.MAX_DEFINITION].rstrip()
