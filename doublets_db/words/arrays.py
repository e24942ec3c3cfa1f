"""The table of words in the arrays and objects of JSON or of source code."""

import re
from collections.abc import Iterator
from itertools import chain, count, islice
from typing import Any

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.wording import listed, quoted
from doublets_db.words.cleaning import is_word
from doublets_db.words.column_names import LIST_NAMES, names_detail, names_words, scale_named
from doublets_db.words.entries import ALL, Choices
from doublets_db.words.tables import MOST_COLUMNS, Row, Table, as_cell

KEYS = "keys"  # As a column, the keys of an object whose values could also be the words.
_ITEMS_TRIED = 100
_MOST_NAMED = 5
_MOST_SENSES = 10


class Array(list[Any]):
    """An array that knows the line of each item."""

    def __init__(self) -> None:
        self.lines: list[int] = []


class Arrays:
    """Finds the table in one source's values. `choices` keeps what is left for its columns."""

    def __init__(self, kind: str, source_name: str, choices: Choices) -> None:
        self._kind, self._source_name, self.choices = kind, source_name, choices
        self._unused: list[str] = []

    def table(self, value: list[Any] | dict[str, Any]) -> Table:
        if isinstance(value, list):
            return self._rows([value], self._kind)
        if records := _as_records(value):
            return self._rows([records], self._kind)
        groups = self._groups(value)
        return self.named_table(value, groups) if groups else self._mapping(value, self._kind)

    def named_table(self, fields: dict[str, Any], names: list[str]) -> Table:
        """The table of the named fields, or of the one that the user chose."""
        if self.choices.column in fields and self.choices.column != ALL:
            names, self.choices = [str(self.choices.column)], self.choices._replace(column=None)
        self._unused += [f"the field {quoted(as_cell(key))}" for key in fields if key not in names]
        values = [fields[name] for name in names]
        if len(values) == 1 and isinstance(values[0], dict):
            return self.table(values[0])
        shown = [quoted(as_cell(name)) for name in names[:_MOST_NAMED]]
        shown += [f"{len(names) - _MOST_NAMED:,} more"] * (len(names) > _MOST_NAMED)
        kind = f"{self._kind}, the {'array' if len(names) == 1 else 'arrays'} {listed(shown)}"
        return self._rows([list(v) if isinstance(v, dict) else v for v in values], kind)

    def _groups(self, fields: dict[str, Any]) -> list[str]:
        """The fields that are lists of words. There are none if the keys are the words."""
        choice, keys = self.choices.column, list(islice(fields, _ITEMS_TRIED))
        if choice == KEYS and KEYS not in fields:
            self.choices = self.choices._replace(column=None)
            return []
        if len(fields) > _ITEMS_TRIED and 2 * sum(map(is_word, keys)) > len(keys):
            return []
        arrays = [key for key, value in fields.items() if _has_strings(value)]
        groups = [key for key, value in fields.items() if holds_words(value)]
        objects = [key for key in groups if isinstance(fields[key], dict)]
        objects = [key for key in objects if key.lower() not in LIST_NAMES]
        # Objects beside a list describe it, and objects with keys in common describe their words.
        inner_keys = [inner for key in objects for inner in fields[key]]
        if choice not in objects and (objects != groups or len(set(inner_keys)) < len(inner_keys)):
            groups = [key for key in groups if key not in objects]
        if choice in groups or choice == ALL:
            return groups
        if fields.get("words") == [] and not groups:
            return ["words"]
        named = [key for key in fields if _names_list(key) or names_words(key)]
        # An array of phrases under an ordinary word is that word's definitions.
        defined = [k for k in arrays if k not in groups + named and not _is_field_name(k)]
        if defined and _size(fields, defined) >= _size(fields, groups):
            if len(defined) > 1 or not set(groups) & set(named):
                return []
        else:
            groups += [key for key in arrays if key not in groups and key.lower() in LIST_NAMES]
            if set(groups) & set(named):
                groups = [key for key in groups if not names_detail(key)] or groups
            if set(groups) <= set(named):
                return groups
            is_long = _size(fields, groups) > (_MOST_SENSES if defined else len(fields) - 1)
            if len(groups) == 1 and is_long:
                return groups
        raise InputError(
            f"In {self._source_name}, the words could be the keys, or what is under"
            f" {listed((quoted(as_cell(key)) for key in groups[:_MOST_NAMED]), 'or')}.",
            "column",
            Remedy("column", KEYS, lead="To take the keys,"),
            Remedy("column", ALL, lead="To take what is under them all,"),
            Remedy("column", as_cell(groups[0]), lead="To take one,"),
            *(Remedy("column", as_cell(key)) for key in groups[1:_MOST_NAMED]),
        )

    def _rows(self, arrays: list[list[Any]], kind: str) -> Table:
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

        table = Table(kind, read, list(map(as_cell, names)) or None, has_comments=False)
        table.unused = self._unused
        return table

    def _mapping(self, mapping: dict[str, Any], kind: str) -> Table:
        if all(isinstance(value, dict) for value in mapping.values()) and any(mapping.values()):
            is_named = any(names_words(key) for key in next(iter(mapping.values())))
            head = "id" if is_named else "word"
            return self._rows([[{head: key} | value for key, value in mapping.items()]], kind)

        def read() -> Iterator[Row]:
            return ((n, list(map(as_cell, pair))) for n, pair in enumerate(mapping.items(), 1))

        keyed_by_word = any(map(is_word, islice(mapping, _ITEMS_TRIED)))
        names = ["word", "value"] if keyed_by_word else ["id", "word"]
        table = Table(kind, read, names, is_mapping=True, has_comments=False)
        table.unused = self._unused
        return table


def holds_words(value: object) -> bool:
    """Whether a value is an array of words or of their rows, or an object whose keys are words."""
    if isinstance(value, dict):
        keys = list(islice(value, _ITEMS_TRIED))
        if any(_names_list(key) and isinstance(value[key], list | dict) for key in keys):
            return any(_names_list(key) and _has_word_items(value[key]) for key in keys)
        if 3 * sum(map(_is_field_name, keys)) >= len(keys):
            return False
    return _has_word_items(value)


def _as_records(fields: dict[str, Any]) -> list[dict[str, Any]]:
    """The rows of an object whose keys all name columns: one record, or a column to each key."""
    if not all(map(_is_field_name, fields)) or sum(map(names_words, fields)) != 1:
        return []
    columns = {
        key: list(v.values()) if isinstance(v, dict) else v if isinstance(v, list) else [v]
        for key, v in fields.items()
    }
    words = next(columns[key] for key in fields if names_words(key))
    if not _has_word_items(words) or any(len(other) != len(words) for other in columns.values()):
        return []
    return [dict(zip(fields, row, strict=True)) for row in zip(*columns.values(), strict=True)]


def _has_word_items(value: object) -> bool:
    if not isinstance(value, list | dict):
        return False
    items = list(islice(value, _ITEMS_TRIED))
    rows = (i.values() if isinstance(i, dict) else i if isinstance(i, list) else [i] for i in items)
    return 2 * sum(any(type(v) is str and is_word(v) for v in row) for row in rows) > len(items)


def _size(fields: dict[str, Any], keys: list[str]) -> int:
    return sum(len(fields[key]) for key in keys)


def _has_strings(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(item, str) for item in value)


def _is_field_name(key: str) -> bool:
    return names_words(key) or names_detail(key) or scale_named(key) is not None


def _names_list(key: str) -> bool:
    """Whether a key names a list, as "valid", "5" and "a" do, and so is not itself an entry."""
    is_identifier = re.search(r"[\d_]|[a-z][A-Z]", key) is not None
    return key.lower() in LIST_NAMES or len(key) == 1 or is_identifier
