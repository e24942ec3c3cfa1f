"""The ways in which a word list is laid out. The first in `LAYOUTS` that fits a source reads it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property
from itertools import islice, takewhile
from typing import Any

from doublets_db.advice import Remedy, WayOut
from doublets_db.errors import InputError, LimitError
from doublets_db.wording import quoted
from doublets_db.words.arrays import Arrays
from doublets_db.words.cleaning import Reason
from doublets_db.words.column_names import names_column, names_words
from doublets_db.words.columns import Columns
from doublets_db.words.entries import ALL, Choices, Entry, Facts, Layout, every_word, unclear
from doublets_db.words.json_files import json_values, starts_like_json
from doublets_db.words.numbers import is_number
from doublets_db.words.source_code import language_of, literals
from doublets_db.words.sources import Line, Source
from doublets_db.words.tables import (
    Table,
    Unread,
    delimited_tables,
    is_comment,
    is_entry,
    sample_lines,
    spaced_table,
    split_table,
)
from doublets_db.words.typed import NUMBERED_LABEL, unmarked
from doublets_db.words.workbooks import sheet_table

_TOKEN = re.compile(r"[^\s,;]+")
_BETWEEN_DELIMITERS = re.compile(r"[^,;\t]+")
_HUNSPELL_STEM = re.compile(r"[^\s/]+/\S")
_PARTS = "n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|pl"
_PART_OF_SPEECH = re.compile(rf"({_PARTS})\.|[(\[]({_PARTS}|noun|verb|adjective|adverb)\.?[)\]]")
_DEFINITION = re.compile(rf"^(?i:an?|the|to) |\[({_PARTS})\b")
_LABELLED = re.compile(r"\w+(: | - \w+ \w)")
_NOTED = re.compile(r"([^()]*[^()\s]) \([^\W\d][^()]*\)")
_BRACKETS = ("[]", "()", "{}")
_HEADWORD = re.compile(r"\w[\w'’-]*")
_TITLE_LINES = 2
_ENTRIES_TRIED = 2_000
_ENOUGH_OF_A_LINE = 1000


class Question:
    """A source, what the user said of it, and the first lines, from which text is judged."""

    def __init__(self, source: Source, choices: Choices) -> None:
        self.source, self.choices = source, choices

    @cached_property
    def lines(self) -> list[str]:
        if not (lines := sample_lines(self.source)):
            raise InputError(f"{self.source.name} is empty, or holds only comments.")
        return lines

    @cached_property
    def body(self) -> list[str]:
        """The lines less any that may be titles, which are no evidence of a layout."""
        return self.lines[min(_TITLE_LINES, len(self.lines) // 2) :]

    @cached_property
    def json(self) -> Any:
        return json_values(self.source)

    @cached_property
    def language(self) -> str | None:
        return language_of(self.source, "\n".join(self.lines))

    @cached_property
    def literals(self) -> tuple[dict[str, Any], list[str]]:
        return literals(self.source, self.language or "")

    def lines_after(self, headings: tuple[Line, ...]) -> Iterator[Line]:
        lines, left_out = self.source.lines(), dict(headings)
        return (line for line in lines if line[0] not in left_out) if headings else lines

    def unclear(self, line: str) -> InputError:
        return unclear(self.source, *next(each for each in self.source.lines() if each[1] == line))

    def columns(self, table: Table) -> Columns:
        return Columns(table, self.source.name, self.choices)


def find_layout(question: Question) -> Layout:
    for reader in LAYOUTS:
        if layout := reader(question):
            return layout
    raise question.unclear(question.body[0])


def with_working_remedies(error: InputError, question: Question) -> InputError:
    """Each column that a refusal offers is tried, and is offered only if it gives words."""

    def works(column: str) -> bool:
        trial = copy(question)
        trial.choices = question.choices._replace(column=column)
        try:
            entries = islice(find_layout(trial).entries, _ENTRIES_TRIED)
            return any(is_entry(text) for _, text, _ in entries)
        except InputError as other:
            return other.field != "column" and bool(other.remedies)  # It leads to another question.

    remedies: list[WayOut] = []
    lead = ""
    for way in error.remedies:
        if isinstance(way, Remedy) and way.option == "column" and way.value:
            lead = way.lead or lead
            if works(str(way.value)):
                remedies.append(replace(way, lead=lead))
                lead = ""
        else:
            remedies.append(way)
    return InputError(error.cause, error.field, *remedies)


def workbook(question: Question) -> Layout | None:
    source, choices = question.source, question.choices
    if source.is_zip:
        return _whole_table(source, sheet_table(source, choices.sheet), choices)
    if choices.sheet is not None:
        cause = f"{source.name} is not an xlsx workbook, so it has no sheets."
        raise InputError(cause, "sheet", Remedy("sheet", action="drop"))
    return None


def json_document(question: Question) -> Layout | None:
    source = question.source
    if not starts_like_json(source):
        return None
    try:
        value = question.json
    except LimitError:
        raise
    except InputError as error:
        try:  # Single quotes, comments and a last comma make it code.
            if layout := source_code(question):
                return layout
        except InputError as other:
            if other.remedies:
                raise
        raise error
    arrays = Arrays("JSON", source.name, question.choices)
    return _whole_table(source, arrays.table(value), arrays.choices)


def source_code(question: Question) -> Layout | None:
    source = question.source
    if question.language is None:
        return None
    found, assigned = question.literals
    if not found:
        cause = f"{source.name} looks like {question.language}, but spells out no array of words."
        raise InputError(cause)
    arrays = Arrays(question.language, source.name, question.choices)
    table = arrays.table_in_code(found, assigned or list(found))
    table.unused.append("any comments and other code")
    return _whole_table(source, table, arrays.choices)


def hunspell_stems_alone(question: Question) -> Layout | None:
    """With its affix file, it would have gone to `hunspell` instead."""
    (first, *rest), data = question.lines, question.source.data
    if not first.isdecimal():
        return None
    # It may open with thousands of names, which have no flags.
    if any(map(_HUNSPELL_STEM.match, rest)) or 10 * data.count(b"/") > data.count(b"\n"):
        raise InputError(
            f"{question.source.name} is a Hunspell dictionary, whose stems alone lack every plural."
            " Give it as NAME.dic, with its NAME.aff or in the same folder as that."
        )
    return None


def every_word_of_text(question: Question) -> Layout | None:
    if question.choices.column != ALL:
        return None
    tables = map(question.columns, delimited_tables(question.source, question.lines))
    headings = next((c.headings for c in tables if c.is_split and c.has_header), ())

    def texts() -> Iterator[Line]:
        for number, line in question.lines_after(headings):
            if is_comment([line]):
                yield number, Unread(line, Reason.COMMENT)
            elif label := NUMBERED_LABEL.match(line):
                yield from (
                    (number, Unread(label[0], Reason.HEADING)),
                    (number, line[label.end() :]),
                )
            else:
                yield number, line

    return Layout("every word of each line", every_word(texts()), [], headings=headings)


def words_with_definitions(question: Question) -> Layout | None:
    """`AA rough lava [n -S]`, or `cat n. a pet`. It precedes tables, since prose has commas."""
    defined = [line for line in question.body if _is_defined(line)]
    if not defined or question.choices.columns not in ([], ["1"], ["none"]):
        return None
    fitting = len(defined) + sum(map(is_entry, question.body))
    if 2 * len(defined) <= fitting or 10 * fitting < 9 * len(question.body):
        return None
    # Capitals alone are no proof: `MONDAY rain pain tail`.
    if not question.choices.column and not any(map(_reads_as_definition, question.lines)):
        raise question.unclear(defined[0])
    # "NASPA Word List" has the form of an entry.
    has_titled_entries = any(line.split(maxsplit=1)[1].istitle() for line in defined)
    titles = [] if has_titled_entries else question.lines[: -len(question.body)]
    titles = [line for line in titles if line.partition(" ")[2].istitle()]

    def entries() -> Iterator[Entry]:
        for number, line in question.source.lines():
            if line not in titles and _is_defined(line, strictly=False):
                word, definition = unmarked(line).split(maxsplit=1)
                yield number, word, Facts(definition=definition)
            else:
                yield number, line, None

    return Layout("words with definitions", entries(), [])


def one_line(question: Question) -> Layout | None:
    if len(question.lines) > 1 or question.choices.columns:
        return None
    (line,) = question.lines
    start = line[:_ENOUGH_OF_A_LINE]
    if any(map(is_number, _TOKEN.findall(start))) or _LABELLED.match(start):
        return None
    pattern = _BETWEEN_DELIMITERS if any(mark in line for mark in ",;\t") else _TOKEN
    names = [name.strip() for name in _BETWEEN_DELIMITERS.findall(start)]
    if pattern is _BETWEEN_DELIMITERS and all(map(names_column, names)):
        raise InputError(
            f"{question.source.name} has the header {quoted(line)}, but no rows.",
            "column",
            Remedy("column", ALL, lead="If those are its words,"),
        )

    def entries() -> Iterator[Entry]:
        for number, text in question.source.lines():
            inner = text[1:-1] if text[0] + text[-1] in _BRACKETS else text
            pieces = (match[0].strip() for match in pattern.finditer(inner))
            for piece in [text] if is_comment([text]) else filter(None, pieces):
                yield number, _bare(piece), None

    return Layout("one line of words", entries(), [])


def delimited_table(question: Question) -> Layout | None:
    for table in delimited_tables(question.source, question.lines):
        columns = question.columns(table)
        # A chosen column is one of the likeliest table, and would mean something else in another.
        if columns.is_split and ((layout := columns.layout()) or question.choices.column):
            return layout
    return None


def numbers_beside_words(question: Question) -> Layout | None:
    """Spaces part only the numbers at each end of a line, so that a phrase stays whole."""

    def numbers_at_ends(line: str) -> tuple[int, int]:
        tokens = line[:_ENOUGH_OF_A_LINE].split()
        before, after = (len(list(takewhile(is_number, end))) for end in (tokens, tokens[::-1]))
        return before, after

    if not any(" " in line for line in question.lines):
        return None
    before, after = Counter(map(numbers_at_ends, reversed(question.lines))).most_common(1)[0][0]

    def split(line: str) -> list[str]:
        tokens = line.split()
        stop = len(tokens) - after
        if stop > before and all(map(is_number, tokens[:before] + tokens[stop:])):
            return [*tokens[:before], " ".join(tokens[before:stop]), *tokens[stop:]]
        # A header's names are counted from the right, since pandas gives its row numbers none.
        is_header = line in question.lines[:3] and 0 < stop <= before + 1
        if is_header and names_words(tokens[stop - 1]) and tokens[-1].lower() != "list":
            return [*[""] * (before + 1 - stop), *tokens]
        return [*[""] * before, line]

    columns = question.columns(split_table(question.source, "space-separated", split))
    return columns.layout() if columns.is_split else None


def chosen_among_spaces(question: Question) -> Layout | None:
    """Spaces part every column only if the user chose one, since they are also in phrases."""
    if question.choices.columns in ([], ["none"]):
        return None
    return question.columns(spaced_table(question.source)).layout()


def one_word_a_line(question: Question) -> Layout | None:
    """Any other lines are skipped, so they must be few, and none may be a list of words."""
    others = [line for line in question.lines if not _is_one_token(line)]
    alone = len(question.lines) - len(others)
    in_body = len(question.body) - sum(map(_is_one_token, question.body))
    if 2 * in_body > len(question.body) or sum(map(str.islower, others)) >= alone:
        return None
    for line in others:
        pieces = re.split("[,;:\t]", line[:_ENOUGH_OF_A_LINE])
        if re.search("[,;\t]", line) and sum(p.islower() and is_entry(p) for p in pieces) > 1:
            raise question.unclear(line)
    table, unused = split_table(question.source, "", lambda line: [line]), list[str]()
    headings = tuple((n, cells[0]) for n, cells in table.sample[:1] if table.is_ruled)

    def entries() -> Iterator[Entry]:
        for number, line in question.lines_after(headings):
            if not line.isalpha() and (noted := _NOTED.fullmatch(line := _bare(line))):
                line, unused[:] = noted[1], ["notes in brackets"]
            yield number, line, None

    return Layout("one word a line", entries(), unused, headings=headings)


LAYOUTS: tuple[Callable[[Question], Layout | None], ...] = (
    workbook,
    json_document,
    source_code,
    hunspell_stems_alone,
    every_word_of_text,
    words_with_definitions,
    one_line,
    delimited_table,
    numbers_beside_words,
    chosen_among_spaces,
    one_word_a_line,
)


def _whole_table(source: Source, table: Table, choices: Choices) -> Layout:
    """For a format that declares its own cells, so that no other layout could fit."""
    if not table.sample:
        raise InputError(f"{source.name} is empty.")
    if layout := Columns(table, source.name, choices).layout():
        return layout
    line, cells = table.sample[0]
    raise unclear(source, line, " ".join(cells))


def _is_defined(line: str, strictly: bool = True) -> bool:
    if " " not in line:
        return False
    word, _, rest = unmarked(line[:_ENOUGH_OF_A_LINE]).partition(" ")
    rest = rest.lstrip(" ")
    if not rest or not (is_entry(word) or _HEADWORD.fullmatch(word)):
        return False
    if strictly and (rest[0] in "\t-–—=:|,;" or is_number(rest.split()[0])):  # That is a table.
        return False
    # A lone capital begins many a title: "A list of words".
    is_in_capitals = len(word) > 1 and word.isupper() and not rest.isupper()
    return is_in_capitals or _PART_OF_SPEECH.match(rest) is not None


def _reads_as_definition(line: str) -> bool:
    rest = unmarked(line[:_ENOUGH_OF_A_LINE]).partition(" ")[2].lstrip()
    return bool(_PART_OF_SPEECH.match(rest) or _DEFINITION.search(rest))


def _is_one_token(line: str) -> bool:
    return line.isalpha() or _TOKEN.fullmatch(unmarked(_bare(line))) is not None


def _bare(text: str) -> str:
    """A lone cell without the quotes and empty neighbours that a spreadsheet gave it."""
    if text.isalpha():
        return text
    cell = text.strip(",; \t") or text
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
