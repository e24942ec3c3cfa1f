"""The table of words in the arrays and objects of JSON or of source code.

One walk gathers the values by the key that they are under. `Arrays` then applies the rules that
docs/word-lists.md gives for JSON and for source code, in the same order.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count, islice
from typing import Any

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.wording import abridged, listed, quoted
from doublets_db.words.cleaning import is_word
from doublets_db.words.column_names import LIST_NAMES, names_column, names_detail, names_words
from doublets_db.words.entries import ALL, Choices
from doublets_db.words.tables import MOST_COLUMNS, Row, Table, as_cell

KEYS = "keys"  # As a column, the keys of an object whose values could also be the words.
_ITEMS_TRIED = 100
_MOST_NAMED = 5
_DEEPEST = 10


class Array(list[Any]):
    """An array that knows the line of each item."""

    def __init__(self) -> None:
        self.lines: list[int] = []


class Parts(dict[str, list[Any]]):
    """A document's values by the key that they are under. What holds arrays of words is opened."""

    def __init__(self, document: Any, chosen: str | None) -> None:
        for name, value in _walk(document, chosen):
            self.setdefault(name, []).append(value)
        sizes = {name: _words_in(values) for name, values in self.items()}
        self.arrays = {name: size for name, size in sizes.items() if size}  # Those of words.
        self.objects = {name: len(v[0]) for name, v in self.items() if isinstance(v[0], dict)}

    def words_under(self, names: Iterable[str]) -> int:
        return sum(self.arrays.get(name, 0) for name in names)

    def may_be_definitions(self) -> bool:
        """Whether the arrays have as many phrases as words."""
        others = (v for n in self if n not in self.arrays and not names_column(n) for v in self[n])
        phrases = sum(type(item) is str for v in others if isinstance(v, list) for item in v)
        return phrases >= max(1, self.words_under(self))


class Arrays:
    """Finds the table in one source's values. `choices` keeps what is left for its columns."""

    def __init__(self, kind: str, source_name: str, choices: Choices) -> None:
        self._kind, self._source_name, self.choices = kind, source_name, choices
        self._unused: list[str] = []

    def table(self, value: Any) -> Table:
        choice = self.choices.column
        if choice == ALL:
            return self._every_string(value)
        if isinstance(value, list) and not _holds_arrays(value):
            return self._rows([value])
        fields = value if isinstance(value, dict) else {}
        if records := _as_records(fields):
            return self._rows([records])
        if fields and ((choice == KEYS and KEYS not in fields) or _is_dictionary(fields)):
            return self._keys(fields)
        parts = Parts(value, choice)
        if names := self._chosen(parts) or _lists(parts, fields):
            return self._take(names, parts)
        has_lists = any(_names_list(n) and isinstance(parts[n][0], list) for n in parts)
        if not has_lists and (not parts.arrays or parts.may_be_definitions()):
            largest = _largest(parts.objects)
            is_named = len(largest) == 1 and _names_list(largest[0])
            if _are_alike(list(fields.values())) and not (is_named and len(fields) == 1):
                return self._keys(fields)
            if is_named:
                return self._take(largest, parts)
        raise self._doubt([*parts.arrays] or [*parts.objects] or [*parts], has_keys=bool(fields))

    def table_in_code(self, literals: dict[str, Any], assigned: list[str]) -> Table:
        """Every assigned array of words, unless one that is left is as large as them all."""
        if self.choices.column == ALL:
            return self._every_string(*(literals[name] for name in assigned))
        parts = Parts(literals, self.choices.column)
        if names := self._chosen(parts):
            return self._take(names, parts)
        names = [n for n in parts.arrays if n in assigned or (n not in literals and _names_list(n))]
        left = [size for name, size in parts.arrays.items() if name not in names]
        if parts.words_under(names) > max(left, default=0):
            return self._take(names, parts)
        objects = [name for name in assigned if isinstance(literals[name], dict)]
        if len(objects) == 1 and parts.arrays.keys().isdisjoint(literals):
            return self._take(objects, {name: [value] for name, value in literals.items()})
        raise self._doubt(sorted(parts.arrays, key=lambda n: -parts.arrays[n]) or objects)

    def _chosen(self, parts: Parts) -> list[str]:
        """The key that `column` names, unless it could be meant for a column of the keys' table."""
        if (choice := self.choices.column) is None or choice not in parts:
            return []
        if not (parts.arrays or isinstance(parts[choice][0], list | dict)):
            return []
        self.choices = self.choices._replace(column=None)
        return [choice]

    def _take(self, names: list[str], parts: dict[str, list[Any]]) -> Table:
        left = parts.keys() - names
        self._unused += [f"the field {quoted(as_cell(name))}" for name in parts if name in left]
        values = [value for name in names for value in parts[name]]
        if len(values) == 1 and isinstance(values[0], dict):
            return self.table(values[0])
        shown = abridged(names, _MOST_NAMED, lambda name: quoted(as_cell(name)))
        self._kind += f", the {'array' if len(names) == 1 else 'arrays'} {listed(shown)}"
        return self._rows([value if isinstance(value, list) else [value] for value in values])

    def _doubt(self, names: list[str], has_keys: bool = False) -> InputError:
        names = [as_cell(name) for name in names[:_MOST_NAMED]]
        if not names:
            return InputError(f"{self._source_name} spells out no array of words.")
        return InputError(
            f"In {self._source_name}, the words could be {'the keys, or ' * has_keys}what is under"
            f" {listed(map(quoted, names), 'or')}.",
            "column",
            *[Remedy("column", KEYS, lead="To take the keys,")] * has_keys,
            Remedy("column", ALL, lead="To take what is under them all,"),
            Remedy("column", names[0], lead="To take one,"),
            *(Remedy("column", name) for name in names[1:]),
        )

    def _every_string(self, *values: Any) -> Table:
        """With the keys too, where they would be read as the words or there is nothing else."""
        strings: list[str] = []
        for value in values:
            found = list(_strings(value))
            with suppress(InputError):
                usual = Arrays(self._kind, self._source_name, Choices()).table(value)
                found += (cells[0] for _, cells in usual.rows()) if usual.is_keyed else ()
            strings += found or _strings(value, with_keys=True)
        self._unused.append("any names of arrays and fields")
        return self._rows([strings])

    def _rows(self, arrays: list[list[Any]]) -> Table:
        records = (item for item in chain(*arrays) if isinstance(item, dict))
        names = list(dict.fromkeys(key for record in records for key in record))
        is_flat = not any(isinstance(item, list | dict) for item in chain(*arrays))
        if len(names) > MOST_COLUMNS:
            self._unused.append(f"the fields after the first {MOST_COLUMNS}")
            del names[MOST_COLUMNS:]

        def values(item: object) -> list[Any]:
            if isinstance(item, dict):
                return [item.get(name) for name in names]
            return item if isinstance(item, list) else [item]

        def read() -> Iterator[Row]:
            # A row is known by its number, and only in a flat array can two share a line.
            known = [array.lines for array in arrays if is_flat and isinstance(array, Array)]
            lines = chain(*known) if len(known) == len(arrays) else count(1)
            for line, item in zip(lines, chain(*arrays), strict=False):
                yield line, list(map(as_cell, values(item)))

        shown = list(map(as_cell, names)) or None
        return Table(self._kind, read, shown, has_comments=False, unused=self._unused)

    def _keys(self, mapping: dict[str, Any]) -> Table:
        """A row for each key. Where the keys are only numbers, the words are in the values."""
        if self.choices.column == KEYS:
            self.choices = self.choices._replace(column=None)

        def read() -> Iterator[Row]:
            return ((n, list(map(as_cell, pair))) for n, pair in enumerate(mapping.items(), 1))

        if all(isinstance(value, dict) for value in mapping.values()) and any(mapping.values()):
            head = "id" if _has_word_field(next(iter(mapping.values()))) else "word"
            table = self._rows([[{head: key} | value for key, value in mapping.items()]])
        else:
            head = "word" if any(map(is_word, islice(mapping, _ITEMS_TRIED))) else "id"
            names = [head, "value" if head == "word" else "word"]
            table = Table(self._kind, read, names, has_comments=False, unused=self._unused)
            table.is_mapping = True
        table.is_keyed = head == "word"
        return table


def _lists(parts: Parts, fields: dict[str, Any]) -> list[str]:
    """The arrays that are named as lists, or else an object's only array. Empty, if in doubt."""
    named = [name for name in parts if _names_list(name) and isinstance(parts[name][0], list)]
    others = [n for n in parts.arrays if n not in named and not (named and names_detail(n))]
    if parts.may_be_definitions():
        return []
    if named:
        return [] if others else named
    is_alone = len(others) == 1 and others[0] in fields
    return others if is_alone and parts.words_under(others) >= len(fields) else []


def _largest(sizes: dict[str, int]) -> list[str]:
    most = max(sizes.values(), default=0)
    return [name for name, size in sizes.items() if size == most]


def _walk(value: Any, chosen: str | None, name: str = "") -> Iterator[tuple[str, Any]]:
    """The values inside `value`, each under its key. What holds arrays of words is opened too."""
    for key, item in value.items() if isinstance(value, dict) else ((name, v) for v in value):
        if key != chosen and _holds_arrays(item):
            yield from _walk(item, chosen, key)
        else:
            yield key, item


def _holds_arrays(value: Any, depth: int = 0) -> bool:
    """Whether there is an array of words inside, other than details of some one word."""
    if depth > _DEEPEST:
        return False
    if isinstance(value, list):
        records = (item for item in value[:_ITEMS_TRIED] if isinstance(item, dict))
        return any(_holds_arrays(record, depth + 1) for record in records)
    if not isinstance(value, dict) or _has_word_field(value) or _is_dictionary(value):
        return False
    fields = (item for key, item in value.items() if not names_detail(key))
    return any(_words_in([item]) or _holds_arrays(item, depth + 1) for item in fields)


def _words_in(values: list[Any]) -> int:
    """The items of the arrays among `values`, if at least half are words or rows with one."""
    arrays = [value for value in values if isinstance(value, list)]
    items = list(islice(chain(*arrays), _ITEMS_TRIED))
    rows = (i.values() if isinstance(i, dict) else i if isinstance(i, list) else [i] for i in items)
    words = sum(any(type(cell) is str and is_word(cell) for cell in row) for row in rows)
    return sum(map(len, arrays)) if 2 * words >= len(items) else 0


def _strings(value: Any, with_keys: bool = False) -> Iterator[str]:
    """In order. `with_keys` adds the keys of plain values."""
    stack = [value]
    while stack:
        if isinstance(item := stack.pop(), str):
            yield item
        elif isinstance(item, list):
            stack += reversed(item)
        elif isinstance(item, dict):
            for key, inner in reversed(item.items()):
                stack.append(key if with_keys and not isinstance(inner, list | dict) else inner)


def _as_records(fields: dict[str, Any]) -> list[dict[str, Any]]:
    """The rows of an object whose keys all name columns: one record, or a column to each key."""
    if not all(map(names_column, fields)) or sum(map(names_words, fields)) != 1:
        return []
    columns = [list(v.values()) if isinstance(v, dict) else v for v in fields.values()]
    if not all(isinstance(column, list) and len(column) == len(columns[0]) for column in columns):
        return [fields] if _has_word_field(fields) else []
    rows = [dict(zip(fields, row, strict=True)) for row in zip(*columns, strict=True)]
    return rows if len(fields) > 1 and any(map(_has_word_field, rows)) else []


def _has_word_field(record: dict[str, Any]) -> bool:
    return any(type(v) is str and names_words(key) and is_word(v) for key, v in record.items())


def _is_dictionary(fields: dict[str, Any]) -> bool:
    keys = islice(fields, _ITEMS_TRIED)
    return len(fields) > _ITEMS_TRIED and 2 * sum(map(is_word, keys)) > _ITEMS_TRIED


def _are_alike(values: list[Any]) -> bool:
    """Whether values are of one type and, if they are objects, have fields and not words."""
    kinds = {float if isinstance(v, int) else type(v) for v in values if v is not None}
    keys = [key for value in values[:_ITEMS_TRIED] if isinstance(value, dict) for key in value]
    are_fields = not keys or len(set(keys)) < len(keys) or any(map(names_column, keys))
    return len(kinds) <= 1 and are_fields


def _names_list(key: str) -> bool:
    """Whether a key names a list, as "valid", "5" and "a" do, and so is not itself an entry."""
    is_identifier = re.search(r"[\d_]|[a-z][A-Z]", key) is not None
    return key.lower() in LIST_NAMES or len(key) <= 1 or is_identifier
