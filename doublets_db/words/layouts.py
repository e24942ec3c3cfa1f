"""The ways in which a word list is laid out. The first in `LAYOUTS` that fits a source reads it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import takewhile

from doublets_db.advice import Remedy
from doublets_db.errors import InputError, LimitError
from doublets_db.wording import quoted
from doublets_db.words.arrays import Arrays, holds_words
from doublets_db.words.column_names import names_detail, names_words, scale_named
from doublets_db.words.columns import Columns
from doublets_db.words.entries import ALL, Choices, Entry, Facts, Layout, unclear
from doublets_db.words.json_files import json_values, starts_like_json
from doublets_db.words.numbers import is_number
from doublets_db.words.source_code import language_of, literals
from doublets_db.words.sources import Line, Source
from doublets_db.words.tables import (
    Table,
    delimited_tables,
    is_comment,
    is_entry,
    sample_lines,
    spaced_table,
    split_table,
)
from doublets_db.words.typed import unmarked
from doublets_db.words.workbooks import sheet_table

_TOKEN = re.compile(r"[^\s,;]+")
_BETWEEN_DELIMITERS = re.compile(r"[^,;\t]+")
_HUNSPELL_STEM = re.compile(r"[^\s/]+/\S")
_PARTS = "n|v|vb|vt|vi|adj|adv|prep|conj|pron|interj|pl"
_PART_OF_SPEECH = re.compile(rf"({_PARTS})\.|[(\[]({_PARTS}|noun|verb|adjective|adverb)\.?[)\]]")
_BRACKETS = ("[]", "()", "{}")
_HEADWORD = re.compile(r"\w[\w'’-]*")
_TITLE_LINES = 2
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

    def columns(self, table: Table) -> Columns:
        return Columns(table, self.source.name, self.choices)


def find_layout(source: Source, choices: Choices) -> Layout:
    question = Question(source, choices)
    for reader in LAYOUTS:
        if layout := reader(question):
            return layout
    raise unclear(source, *next(line for line in source.lines() if line[1] == question.body[0]))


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
        value = json_values(source)
    except LimitError:
        raise
    except InputError as error:
        try:  # Single quotes, comments and a last comma make it code.
            if layout := source_code(question):
                return layout
        except InputError:
            pass
        raise error
    arrays = Arrays("JSON", source.name, question.choices)
    return _whole_table(source, arrays.table(value), arrays.choices)


def source_code(question: Question) -> Layout | None:
    source = question.source
    language = language_of(source, "\n".join(question.lines))
    if language is None:
        return None
    found, arrays = literals(source, language), Arrays(language, source.name, question.choices)
    names = [name for name, value in found.items() if holds_words(value)]
    # An object's keys are the words only where no array is.
    names = [name for name in names if isinstance(found[name], list)] or names[:1]
    if not names and question.choices.column not in found:
        raise InputError(f"{source.name} looks like {language}, but spells out no array of words.")
    table = arrays.named_table(found, names)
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


def every_word(question: Question) -> Layout | None:
    if question.choices.column != ALL:
        return None
    tables = map(question.columns, delimited_tables(question.source, question.lines))
    headings = next((c.headings for c in tables if c.is_split and c.has_header), ())
    lines = (line for line in question.source.lines() if line[0] not in dict(headings))
    return Layout("every word of each line", _pieces(lines, _TOKEN), [], headings=headings)


def words_with_definitions(question: Question) -> Layout | None:
    """`AA rough lava [n -S]`, or `cat n. a pet`. It precedes tables, since prose has commas."""
    defined = [line for line in question.body if _is_defined(line)]
    fitting = len(defined) + sum(map(is_entry, question.body))
    if question.choices.columns not in ([], ["1"], ["none"]) or 2 * len(defined) <= fitting:
        return None
    if 10 * fitting < 9 * len(question.body):
        return None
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
    is_one_entry = any(map(is_number, _TOKEN.findall(start))) or re.match(
        r"\w+(: | - \w+ \w)", start
    )
    if is_one_entry:
        return None
    lines = (
        (n, text[1:-1] if text[0] + text[-1] in _BRACKETS else text)
        for n, text in question.source.lines()
    )
    if not any(mark in line for mark in ",;\t"):
        return Layout("one line of words", _pieces(lines, _TOKEN), [])
    names = [name.strip() for name in _BETWEEN_DELIMITERS.findall(start)]
    if all(names_words(name) or names_detail(name) or scale_named(name) for name in names):
        raise InputError(
            f"{question.source.name} has the header {quoted(line)}, but no rows.",
            "column",
            Remedy("column", ALL, lead="If those are its words,"),
        )
    return Layout("one line of words", _pieces(lines, _BETWEEN_DELIMITERS), [])


def delimited_table(question: Question) -> Layout | None:
    for table in delimited_tables(question.source, question.lines):
        columns = question.columns(table)
        if columns.is_split and (layout := columns.layout()):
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
        is_header = (
            line in question.lines[:3] and stop == before + 1 and names_words(tokens[before])
        )
        is_title = tokens[-1].lower() == "list"
        return tokens if is_header and not is_title else [*[""] * before, line]

    columns = question.columns(split_table(question.source, "space-separated", split))
    return columns.layout() if columns.is_split else None


def chosen_among_spaces(question: Question) -> Layout | None:
    """Spaces part every column only if the user chose one, since they are also in phrases."""
    if question.choices.columns in ([], ["none"]):
        return None
    return question.columns(spaced_table(question.source)).layout()


def one_word_a_line(question: Question) -> Layout | None:
    lines, body = question.lines, question.body
    alone = sum(map(_is_one_token, lines))
    if 2 * alone <= len(lines) and 2 * sum(map(_is_one_token, body)) < len(body):
        return None
    # Lines of several words would be skipped, so they must not be most of the list.
    rows = (_BETWEEN_DELIMITERS.findall(line[:_ENOUGH_OF_A_LINE]) for line in lines)
    if sum(len(row) for row in rows if len(row) > 1 and all(map(is_entry, row))) > alone:
        return None
    if sum(line.islower() and not _is_one_token(line) for line in lines) >= alone:
        return None
    return Layout("one word a line", ((n, _bare(s), None) for n, s in question.source.lines()), [])


LAYOUTS: tuple[Callable[[Question], Layout | None], ...] = (
    workbook,
    json_document,
    source_code,
    hunspell_stems_alone,
    every_word,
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


def _pieces(lines: Iterator[Line], pattern: re.Pattern[str]) -> Iterator[Entry]:
    for number, line in lines:
        pieces = [line] if is_comment([line]) else (m[0].strip() for m in pattern.finditer(line))
        yield from ((number, _bare(piece), None) for piece in pieces if piece)


def _is_defined(line: str, strictly: bool = True) -> bool:
    word, _, rest = unmarked(line[:_ENOUGH_OF_A_LINE]).partition(" ")
    rest = rest.lstrip(" ")
    if not rest or not (is_entry(word) or _HEADWORD.fullmatch(word)):
        return False
    if strictly and (rest[0] in "\t-–—=:|,;" or is_number(rest.split()[0])):  # That is a table.
        return False
    # A lone capital begins many a title: "A list of words".
    is_in_capitals = len(word) > 1 and word.isupper() and not rest.isupper()
    return is_in_capitals or _PART_OF_SPEECH.match(rest) is not None


def _is_one_token(line: str) -> bool:
    return _TOKEN.fullmatch(unmarked(_bare(line))) is not None


def _bare(text: str) -> str:
    """A lone cell without the quotes and empty neighbours that a spreadsheet gave it."""
    if text.isalpha():
        return text
    cell = text.strip(",; \t") or text
    return cell[1:-1] if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell
