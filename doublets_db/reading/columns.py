"""Stage 3 for a word list: which columns hold the words, their numbers and their definitions."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import pairwise, zip_longest
from typing import NamedTuple

from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError
from doublets_db.reading.cells import LABEL, has_words, items_of
from doublets_db.reading.formats import ALL
from doublets_db.reading.headers import header_place, is_title, role_of
from doublets_db.reading.numbers import is_number, number_parser
from doublets_db.reading.tables import Row, Table, cell_at
from doublets_db.wording import abridged, listed, quoted

NONE = "none"
_MOST_NAMED = 5


class Scale(StrEnum):
    """What a column of numbers says about its words. The first that a table has is used."""

    RARITY = "rarity"
    COUNT = "counts"
    RANK = "ranks"


class Choices(NamedTuple):
    """What the user said about a source. A column is its number from 1, or its name."""

    column: str | None = None  # Or ALL.
    count_column: str | None = None  # Or NONE.
    rank_column: str | None = None
    sheet: str | None = None


class Columns:
    """Each role comes from the user's choice, or else from the header, or else from position.

    A role is a column's index. Where `words` is None, every cell holds words.
    """

    def __init__(
        self, table: Table, source_name: str, choices: Choices, wants_sentences: bool
    ) -> None:
        self._table, self._source_name, self._choices = table, source_name, choices
        self.names = list(table.names or [])
        self.last_heading = 0  # The line of the header, or of the last title.
        self._rows = self._body()
        self.width = max(len(cells) for _, cells in self._rows)
        self._cells = _by_column(self._rows, skips_lone_cells=not table.is_glossary)
        self._numeric: dict[int, Callable[[str], float | None]] = {}
        self._texts: list[int] = []
        for index, cells in self._cells.items():
            if _mostly(is_number, cells):
                self._numeric[index] = number_parser(cells)
            elif any(letter.isalpha() for cell in cells for letter in cell[:100]):
                self._texts.append(index)
        self.advice: list[Advice] = []
        self.words = self._word_column()
        self.are_words_first = self.words is None or [self.words] == self._texts[:1]
        self._has_latin_words = _mostly(_is_latin, self._cells.get(self.words or 0, []))
        self.numbers, self.scale = self._number_column()
        self.counts = self._named("counts") if self.scale is Scale.RARITY else None
        self.definitions = self._definition_column()
        self.sentences = self._named("sentence") if wants_sentences else None
        self.used = {self.words, self.numbers, self.counts, self.definitions, self.sentences}

    def number(self, cells: Sequence[str], index: int | None) -> float | None:
        return self._numeric[index](cell_at(cells, index)) if index in self._numeric else None

    def is_translation(self, item: str) -> bool:
        """Whether an item in a glossary with no header is in another script than its words."""
        is_other_script = item.isalpha() and not _is_latin(item[0])
        is_glossary = self.definitions is not None and not self.names
        return is_other_script and is_glossary and self._has_latin_words

    def label(self, index: int) -> str:
        name = cell_at(self.names, index)
        return f"column {index + 1} ({name[:40]})" if name else f"column {index + 1}"

    def refusal(self, cause: str) -> InputError:
        """Return an error that offers each column of words, and all of them together."""
        wordy = [i for i in self._cells if any(map(has_words, self._cells[i]))][:_MOST_NAMED]
        remedies = [Remedy("column", self._choice(index)) for index in wordy]
        if self._texts:
            remedies.append(Remedy("column", ALL, lead="To take every word,"))
        return InputError(cause, "column", *remedies)

    def _body(self) -> list[Row]:
        """Take note of any titles and header, and return the rest of the sample."""
        table, name, takes_all = self._table, self._source_name, self._choices.column == ALL
        if not (rows := table.sample):
            raise InputError(f"{name} is empty.", "sources")
        if table.names is not None:
            return rows
        chosen = {it.lower() for it in self._choices[:3] if it and not it.isdecimal()}
        place = header_place(table, chosen - {ALL, NONE})
        if place is not None and rows[place + 1 :]:
            self.last_heading, self.names = rows[place][0], list(rows[place][1])
            return rows[place + 1 :]
        if place is not None and not takes_all:
            cause = f"{name} has the header {quoted(' '.join(rows[place][1]))}, but no rows."
            raise InputError(cause, "column", Remedy("column", ALL, lead="If those are its words,"))
        while rows[1:] and not takes_all and is_title(rows[0][1]):
            self.last_heading, rows = rows[0][0], rows[1:]
        return rows

    def _word_column(self) -> int | None:
        table, choice = self._table, self._choices.column
        if choice:
            return None if choice == ALL else self._chosen(choice, "column")
        for role in "word", "list":
            if (index := self._named(role)) in self._texts:
                return index
        is_one_row = len(self._rows) == 1 and not (self.names or self._numeric or table.is_glossary)
        if is_one_row and self.width > 1 and not table.needs_choice:
            return None
        texts = [i for i in self._texts if role_of(cell_at(self.names, i)) != "definition"]
        wordy = [index for index in texts if self._is_wordy(index)]
        if wordy and wordy[0] == texts[0]:
            wordy[1:] = [index for index in wordy[1:] if self._could_be_more(index, wordy[0])]
        if table.needs_choice and table.names is None:
            line, cells = self._rows[-1]
            raise self.refusal(
                f"Can't tell which are the words in {self._source_name}: line {line:,} is"
                f" {quoted(' '.join(cells))}."
            )
        if len(wordy) > 1:
            labels = listed(abridged(list(map(self.label, wordy)), _MOST_NAMED))
            raise self.refusal(f"In {self._source_name}, {labels} could each be the words.")
        return [*wordy, *texts, 0][0]

    def _is_wordy(self, index: int) -> bool:
        cells = [cell for cell in self._cells[index] if not LABEL.fullmatch(cell)]
        return _mostly(has_words, cells)

    def _could_be_more(self, index: int, first: int) -> bool:
        """Whether a later column of words could be more of the list, and not be about the first."""
        cells = self._cells[index]
        if _mostly(_is_latin, cells) != _mostly(_is_latin, self._cells[first]):
            return False
        if self._table.is_glossary:
            return _mostly(lambda cell: len(items_of(cell)) > 1, cells)
        return 2 * len(set(cells)) > len(cells)  # A column that repeats itself holds categories.

    def _number_column(self) -> tuple[int | None, Scale | None]:
        _, count_column, rank_column, _ = self._choices
        if self.words is None or (count_column == NONE and not rank_column):
            return None, None
        if choice := rank_column or count_column:
            option = "rank_column" if rank_column else "count_column"
            index = self._chosen(choice, option)
            if index not in self._numeric:
                cause = f"In {self._source_name}, {self.label(index)} is not numbers."
                raise InputError(cause, option, Remedy(option, action="drop"))
            # Counts would turn a column that is simply headed "rank" upside down.
            name = cell_at(self.names, index).lower()
            if rank_column or name in ("rank", "level"):
                return index, Scale.RANK
            return index, Scale.RARITY if name == "rarity" else Scale.COUNT
        for scale in Scale:
            if (named := self._named(scale)) in self._numeric:
                return named, scale
        bare = [i for i in self._numeric if not cell_at(self.names, i) and self._are_counts(i)]
        if bare and all(self._agree(bare[0], other) for other in bare[1:]):
            return bare[0], Scale.COUNT
        for index in list(self._numeric)[:_MOST_NAMED]:
            if cell_at(self.names, index) or not self.last_heading:
                cause = f"The numbers in {self.label(index)} may not say how common a word is."
                higher = Remedy("count_column", self._choice(index), lead="If higher is commoner,")
                lower = Remedy("rank_column", self._choice(index), lead="If lower is,")
                self.advice.append(Advice(cause, higher, lower))
        return None, None

    def _are_counts(self, index: int) -> bool:
        """Bare numbers are counts, unless they could number, rank or measure the words."""
        cells = self._cells[index]
        numbers = [n for n in map(self._numeric[index], cells) if n is not None]
        lengths = list(map(len, self._cells.get(self.words or 0, [])))
        if numbers == lengths or all(cell[-1] in ".)" for cell in cells):
            return False
        rises = all(b >= a or b == numbers[0] for a, b in pairwise(numbers))
        falls = numbers == sorted(numbers, reverse=True)
        return falls or not (rises or sorted(numbers) == list(range(1, len(numbers) + 1)))

    def _agree(self, one: int, other: int) -> bool:
        """Whether two columns put the words in the same order, as a count and its share do."""
        columns = ([n or 0 for n in map(self._numeric[i], self._cells[i])] for i in (one, other))
        return all(a[1] <= b[1] for a, b in pairwise(sorted(zip(*columns, strict=False))))

    def _definition_column(self) -> int | None:
        if self.words is None:
            return None
        others = [index for index in self._texts if index != self.words]
        if self.names:
            return named if (named := self._named("definition")) in others else None
        if self._table.is_glossary:
            others = [index for index in others if not set(self._cells[index]) <= {"true", "false"}]
        else:
            others = [
                index for index in others if _mostly(lambda cell: " " in cell, self._cells[index])
            ]
        return others[0] if others else None

    def _named(self, role: str) -> int | None:
        """Of the columns with a role, return the one with the shortest name, which is plainest."""
        found = [
            i for i, name in enumerate(self.names) if role_of(name) == role and i in self._cells
        ]
        return min(found, key=lambda index: len(self.names[index].split()), default=None)

    def _choice(self, index: int) -> str:
        name = cell_at(self.names, index)
        is_usable = (
            name.isidentifier() and name not in (ALL, NONE) and self.names.index(name) == index
        )
        return name if is_usable else str(index + 1)

    def _chosen(self, choice: str, option: str) -> int:
        names = [name.lower() for name in self.names]
        if choice.isdecimal() and len(choice) < 4 and 1 <= int(choice) <= self.width:
            return int(choice) - 1
        if choice.lower() in names:
            return names.index(choice.lower())
        labels = listed(abridged(list(map(self.label, range(self.width))), 2 * _MOST_NAMED))
        cause = f"{self._source_name} has no column {quoted(choice)}. It has {labels}."
        raise InputError(cause, option, Remedy(option, action="drop"))


def _by_column(rows: list[Row], skips_lone_cells: bool) -> dict[int, list[str]]:
    """Return each column's filled cells. A lone cell among wider rows may be in any column."""
    wide = [row for row in rows if len(row[1]) > 1] if skips_lone_cells else []
    columns = enumerate(zip_longest(*(cells for _, cells in wide or rows)))
    return {index: list(filter(None, cells)) for index, cells in columns if any(cells)}


def _mostly(test: Callable[[str], bool], cells: list[str]) -> bool:
    return 2 * sum(map(test, cells)) >= len(cells) > 0


def _is_latin(cell: str) -> bool:
    return max(cell) < "\u0370"
