"""Which of a table's rows are headings, and which columns hold the words and their counts."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.wording import listed, quoted
from doublets_db.words.cleaning import clean, is_word
from doublets_db.words.headings import (
    IDLE_NAMES,
    NAMES,
    SCALE_NAMES,
    WORD_NAMES,
    are_numbers,
    count_titles,
    find_header,
    name_key,
)
from doublets_db.words.numbers import Scale, look_like_ranks, number_parser
from doublets_db.words.tables import Table, cell_at, column_indexes


class Choices(NamedTuple):
    """What the user said: a column's number from 1 or its name, or "all" or "none"."""

    column: str | None = None
    count_column: str | None = None


class Counts(NamedTuple):
    column: int
    scale: Scale
    parse: Callable[[str], float | None]


class Columns:
    """One table's layout, judged from its sample."""

    def __init__(self, table: Table, source_name: str, choices: Choices) -> None:
        self._source_name, self._choices = source_name, choices
        rows = table.sample
        header = (
            None
            if table.names
            else find_header(rows, (c for c in choices if c and c not in ("all", "none")))
        )
        self.names = table.names or ([] if header is None else rows[header][1])
        headings = 0 if table.names else count_titles(rows) if header is None else header + 1
        self.body = [cells for _, cells in rows[headings:]]
        self.first_line = rows[headings][0] if self.body else 0
        self._indexes = column_indexes(self.body)

    @property
    def is_split(self) -> bool:
        """Whether most rows have several cells, as they do if the delimiter is the right one."""
        return 2 * sum(len(cells) > 1 for cells in self.body) > len(self.body)

    def label(self, index: int) -> str:
        name = cell_at(self.names, index)
        return f"column {index + 1} ({name})" if name else f"column {index + 1}"

    def words(self) -> int | None:
        """The column of words, or None if no column looks like one."""
        if self._choices.column:
            return self._chosen(self._choices.column, "--column")
        texts = [i for i in self._indexes if self._filled(i) and not self._is_numeric(i)]
        named = [i for i in texts if self._name(i) in WORD_NAMES]
        found = named or [i for i in texts if self._holds_words(i)]
        if len(found) > 1:
            raise InputError(
                f"In {self._source_name}, {listed(map(self.label, found[:5]))} could each be the"
                f" words: line {self.first_line} has {listed(map(quoted, self.body[0][:5]))}."
                " Choose with --column N, or take every word with --column all."
            )
        return found[0] if found else texts[0] if len(texts) == 1 else None

    def counts(self, words: int) -> Counts | None:
        """The column that says how common each word is, if there is one."""
        choice = self._choices.count_column
        if choice == "none":
            return None
        if choice:
            index = self._chosen(choice, "--count-column")
            if not self._is_numeric(index):
                raise InputError(f"{self.label(index)} of {self._source_name} is not numbers.")
            return self._counts(index)
        found = [self._counts(i) for i in self._indexes if i != words and self._is_numeric(i)]
        found = [counts for counts in found if not self._is_idle(counts, words)]
        found = [c for c in found if self._name(c.column) in SCALE_NAMES] or found
        best = next((s for s in (Scale.RARITY, Scale.COUNT) for c in found if c.scale is s), None)
        found = [counts for counts in found if best in (counts.scale, None)]
        if not all(self._agree(found[0], other) for other in found[1:]):
            raise InputError(
                f"In {self._source_name}, {listed(self.label(c.column) for c in found[:5])} could"
                " each be the counts. Choose with --count-column N, or --count-column none."
            )
        return found[0] if found else None

    def _chosen(self, choice: str, option: str) -> int:
        names = [name.lower() for name in self.names]
        if choice.lower() in names:
            return names.index(choice.lower())
        if choice.isdecimal() and len(choice) < 9 and int(choice) - 1 in self._indexes:
            return int(choice) - 1
        there_are = listed(map(self.label, self._indexes[:10] or [0]))
        raise InputError(f"{option} {choice} is not in {self._source_name}: it has {there_are}.")

    def _name(self, index: int) -> str:
        return name_key(cell_at(self.names, index))

    def _filled(self, index: int) -> list[str]:
        return [cell for cells in self.body if (cell := cell_at(cells, index))]

    def _is_numeric(self, index: int) -> bool:
        return are_numbers(self.body, index)

    def _holds_words(self, index: int) -> bool:
        filled = self._filled(index)
        if index and set(map(str.lower, filled)) <= {"true", "false"}:
            return False
        return 2 * sum(map(is_word, filled)) >= len(filled) >= len(self.body) / 10

    def _numbers(self, counts: Counts) -> list[float]:
        return [n for n in map(counts.parse, self._filled(counts.column)) if n is not None]

    def _counts(self, index: int) -> Counts:
        counts = Counts(index, Scale.COUNT, number_parser(self._filled(index)))
        numbers = self._numbers(counts)
        are_ordinals = all(cell[-1] in ".)" for cell in self._filled(index))
        guess = Scale.RANK if are_ordinals or look_like_ranks(numbers) else Scale.COUNT
        return counts._replace(scale=SCALE_NAMES.get(self._name(index), guess))

    def _is_idle(self, counts: Counts, words: int) -> bool:
        """Whether numbers are plainly not commonness: lengths, or an alphabetical list's lines."""
        name, numbers = self._name(counts.column), self._numbers(counts)
        if name in NAMES:
            return name in IDLE_NAMES
        entries = [clean(cell_at(cells, words)) for cells in self.body]
        numbers_lines = counts.scale is Scale.RANK and numbers == sorted(numbers)
        return numbers == list(map(len, entries)) or (
            numbers_lines and len(entries) > 10 and entries == sorted(entries)
        )

    def _agree(self, one: Counts, other: Counts) -> bool:
        """Whether two columns put the words in the same order, as a count and its share do."""
        pairs = sorted(
            (
                one.parse(cell_at(cells, one.column)) or 0,
                other.parse(cell_at(cells, other.column)) or 0,
            )
            for cells in self.body
        )
        return all(a[1] <= b[1] for a, b in pairwise(pairs))
