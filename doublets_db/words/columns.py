"""Which of a table's columns hold the words, how common they are, and their definitions."""

from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError
from doublets_db.wording import counted, listed, quoted
from doublets_db.words.cleaning import clean
from doublets_db.words.column_names import (
    PLAIN_SCALE_NAMES,
    name_key,
    names_definition,
    names_words,
    scale_named,
)
from doublets_db.words.entries import ALL, NONE, Choices, Entry, Facts, Layout
from doublets_db.words.headers import are_numbers, count_titles, find_header, is_label
from doublets_db.words.numbers import Scale, look_like_ranks, number_parser
from doublets_db.words.tables import Row, Table, cell_at, column_indexes, is_comment, is_entry

_MOST_NAMED = 5


class Numbers(NamedTuple):
    column: int
    scale: Scale
    parse: Callable[[str], float | None]

    def of(self, cells: list[str]) -> float | None:
        return self.parse(cell_at(cells, self.column))


class Columns:
    """One table, judged from its sample. Where two readings are as likely, it asks."""

    def __init__(self, table: Table, source_name: str, choices: Choices) -> None:
        self._table, self._source_name, self._choices = table, source_name, choices
        rows, chosen = table.sample, {name.lower() for name in choices.columns} - {ALL, NONE}
        header = None if table.names else find_header(rows, names_words, chosen)
        headings = 0 if table.names else count_titles(rows) if header is None else header + 1
        self._names = table.names or ([] if header is None else rows[header][1])
        self.has_header = header is not None or bool(table.names and not table.is_mapping)
        self.headings = tuple((n, " ".join(cells).strip()) for n, cells in rows[:headings])
        self._body = [cells for _, cells in rows[headings:]]
        self._indexes = column_indexes(self._body)
        self._numeric = [i for i in self._indexes if are_numbers(self._body, i)]
        self._texts = [i for i in self._indexes if i not in self._numeric and self._filled(i)]

    @property
    def is_split(self) -> bool:
        """Whether most rows have several cells, as they do with the right delimiter."""
        return 2 * sum(len(cells) > 1 for cells in self._body) > len(self._body)

    def layout(self) -> Layout | None:
        """None if no column looks like the words."""
        table = self._table
        if self._choices.column == ALL:
            cells = ((n, cell, None) for n, row in self._rows() for cell in row if cell)
            return Layout(f"{table.kind}, every cell", cells, table.unused, None, self.headings)
        words = self._words()
        if words is None:
            return None
        numbers, definitions = self._commonness(words), self._definitions(words)
        counts = self._counts_beside(numbers)
        roles = {words: "words"} | {n.column: n.scale.value for n in (counts, numbers) if n}
        if definitions is not None:
            roles[definitions] = "definitions"
        parts = (f"{role} in {self._label(index)}" for index, role in roles.items())
        return Layout(
            ", ".join([table.kind, *parts]),
            self._entries(words, numbers, counts, definitions, set(roles)),
            table.unused,
            numbers and numbers.scale,
            self.headings,
            () if numbers else self._advice(words),
        )

    def _rows(self) -> Iterator[Row]:
        headings = {line for line, _ in self.headings}
        return (row for row in self._table.rows() if row[0] not in headings)

    def _entries(
        self,
        words: int,
        numbers: Numbers | None,
        counts: Numbers | None,
        definitions: int | None,
        used: set[int],
    ) -> Iterator[Entry]:
        table, unused = self._table, set[int]()
        first_unused = min(set(range(len(used) + 1)) - used)
        # A definition that ends the row runs on over any delimiters that were not quoted.
        last, not_numbers = max(used), 0
        runs_on = table.joiner and last == definitions and last + 1 >= self._width()
        for line, cells in self._rows():
            if table.has_comments and is_comment(cells):
                yield line, " ".join(cells), None
                continue
            if runs_on and len(cells) > last + 1:
                cells[definitions:] = [table.joiner.join(filter(None, cells[definitions:]))]
            if len(cells) > first_unused:
                unused.update(i for i, cell in enumerate(cells) if cell and i not in used)
            number = numbers and numbers.of(cells)
            not_numbers += bool(numbers and number is None and cell_at(cells, numbers.column))
            facts = Facts(
                number,
                counts and counts.of(cells),
                "" if definitions is None else cell_at(cells, definitions),
            )
            yield line, cell_at(cells, words), facts
        table.unused[:0] = map(self._label, sorted(unused))
        if numbers and not_numbers:
            cells_of = f"{counted(not_numbers, 'cell')} of {self._label(numbers.column)}"
            table.unused.append(f"{cells_of} with no number")

    def _words(self) -> int | None:
        if self._choices.column:
            index = self._chosen(self._choices.column, "column")
            is_hopeless = self._table.is_prose and not any(map(is_entry, self._filled(index)))
            return None if is_hopeless else index
        named = [i for i in self._texts if names_words(self._name(i))]
        found = named or [i for i in self._texts if self._holds_words(i)]
        if len(found) > 1:
            raise InputError(
                f"In {self._source_name}, {self._labels(found)} could each be the words:"
                f" {self._first_row()}.",
                "column",
                *(Remedy("column", self._choice(i)) for i in found[:_MOST_NAMED]),
                Remedy("column", ALL, lead="To take every word,"),
            )
        if not found:
            return self._texts[0] if len(self._texts) == 1 else None
        if not self._names:
            if self._is_cut_from_text(found[0]):
                return None
            self._check_first_row(found[0])
            if self._table.is_mapping:
                self._check_labels()
        return found[0]

    def _is_cut_from_text(self, words: int) -> bool:
        """Whether the delimiter is only punctuation, as in `cat a pet, feline` or `f(a,b,c)`."""
        before = [cell for i in self._texts if i < words for cell in self._filled(i)]
        if self._table.is_prose:
            return any(any(map(str.isalpha, cell)) for cell in before)
        unclosed = sum(sum(map(c.count, "([{")) > sum(map(c.count, ")]}")) for c in before)
        return bool(self._table.joiner) and 2 * unclosed > len(before)

    def _check_first_row(self, words: int) -> None:
        first = self._body[0]
        others = [i for i in column_indexes([first]) if first[i] and i != words]
        are_labels = all(is_label(first[i]) and i not in self._numeric for i in others)
        if others and are_labels and names_words(name := cell_at(first, words)):
            raise InputError(
                f"The first row of {self._source_name} could be a header, or the word"
                f" {quoted(name)}: {self._first_row()}.",
                "column",
                Remedy("column", name, lead="If it is a header,"),
                Remedy("column", str(words + 1), lead="If it is a word,"),
            )

    def _check_labels(self) -> None:
        """`pets: cat, dog` has the same form as `cat: pet, feline`."""
        values = [cell.split(",") for cell in self._filled(1)]
        if 2 * sum(len(v) > 1 and all(map(is_entry, v)) for v in values) > len(values):
            raise InputError(
                f"Either column of {self._source_name} could be the words: {self._first_row()}.",
                "column",
                Remedy("column", "1", lead="If the second defines the first,"),
                Remedy("column", ALL, lead="To take every word,"),
            )

    def _commonness(self, words: int) -> Numbers | None:
        """The column that says how common each word is, if there is one."""
        count_column, rank_column = self._choices.count_column, self._choices.rank_column
        if rank_column:
            return self._chosen_numbers(rank_column, "rank_column", Scale.RANK)
        if count_column:
            if count_column == NONE:
                return None
            chosen = self._chosen_numbers(count_column, "count_column", Scale.COUNT)
            # Counts would turn a column that is simply headed "rank" upside down.
            plain = PLAIN_SCALE_NAMES.get(name_key(self._name(chosen.column)))
            return chosen._replace(scale=plain or Scale.COUNT)
        scales = {i: self._scale(i, words) for i in self._numeric if i != words}
        found = [self._numbers(i, scale) for i, scale in scales.items() if scale]
        found = [n for n in found if name_key(self._name(n.column)) in PLAIN_SCALE_NAMES] or found
        best = next((s for s in (Scale.RARITY, Scale.COUNT) for n in found if n.scale is s), None)
        found = [numbers for numbers in found if best in (numbers.scale, None)]
        if not all(self._agree(found[0], other) for other in found[1:]):
            option = "rank_column" if found[0].scale is Scale.RANK else "count_column"
            raise InputError(
                f"In {self._source_name}, {self._labels([n.column for n in found])} could each be"
                f" the {found[0].scale}.",
                option,
                *(Remedy(option, self._choice(n.column)) for n in found[:_MOST_NAMED]),
                Remedy("count_column", NONE, lead="To use none of them,"),
            )
        return found[0] if found else None

    def _scale(self, index: int, words: int) -> Scale | None:
        """Under a header only the name counts. Without one, the numbers have to tell."""
        if self.has_header:
            return scale_named(self._name(index))
        if self._name(index) == "id":
            return None
        parse, cells = number_parser(self._filled(index)), self._filled(index)
        numbers = [number for number in map(parse, cells) if number is not None]
        entries = [clean(cell_at(cells, words)) for cells in self._body]
        if numbers == list(map(len, entries)):
            return None
        if not look_like_ranks(numbers) and not all(cell[-1] in ".)" for cell in cells):
            return Scale.COUNT
        is_alphabetical = len(entries) > 10 and entries == sorted(entries)
        return None if is_alphabetical and numbers == sorted(numbers) else Scale.RANK

    def _counts_beside(self, numbers: Numbers | None) -> Numbers | None:
        """An export has both each word's rarity and the count that it came from."""
        if numbers and numbers.scale is Scale.RARITY:
            named = (i for i, name in enumerate(self._names) if name_key(name) == "count")
            return next((self._numbers(i, Scale.COUNT) for i in named), numbers)
        return None

    def _advice(self, words: int) -> tuple[Advice, ...]:
        named = [i for i in self._numeric if i != words and self.has_header and self._name(i)]
        if not named or self._choices.count_column:
            return ()
        choice = self._choice(named[0]) if len(named) == 1 else None
        advice = Advice(
            f"The numbers in {self._labels(named)} are not known to say how common a word is.",
            Remedy("count_column", choice, lead="If higher is commoner,"),
            Remedy("rank_column", choice, lead="If lower is,"),
        )
        return (advice,)

    def _definitions(self, words: int) -> int | None:
        if self.has_header:
            named = (i for i, name in enumerate(self._names) if names_definition(name))
            return next((i for i in named if i != words and i not in self._numeric), None)
        others = [i for i in self._texts if i != words and i < self._width()]
        found = [i for i in others if self._holds_definitions(i)]
        return found[0] if len(found) == 1 else None

    def _holds_words(self, index: int) -> bool:
        filled = self._filled(index)
        is_usual = 2 * sum(map(is_entry, filled)) >= len(filled) >= len(self._body) / 10
        return is_usual and not self._holds_truths(index)

    def _holds_definitions(self, index: int) -> bool:
        filled = self._filled(index)
        texts = [cell for cell in filled if any(map(str.isalpha, cell))]
        if self._table.is_mapping and index:
            return 2 * len(texts) > len(filled) and not self._holds_truths(index)
        return 2 * sum(" " in cell for cell in texts) > len(filled)

    def _holds_truths(self, index: int) -> bool:
        return index > 0 and set(map(str.lower, self._filled(index))) <= {"true", "false"}

    def _width(self) -> int:
        """The columns that have a name, or that most rows reach."""
        widths = sorted(map(len, self._body))
        return len(self._names) or widths[(len(widths) - 1) // 2]

    def _agree(self, one: Numbers, other: Numbers) -> bool:
        """Whether two columns put the words in the same order, as a count and its share do."""
        pairs = sorted((one.of(cells) or 0, other.of(cells) or 0) for cells in self._body)
        return all(a[1] <= b[1] for a, b in pairwise(pairs))

    def _numbers(self, index: int, scale: Scale) -> Numbers:
        return Numbers(index, scale, number_parser(self._filled(index)))

    def _chosen_numbers(self, choice: str, option: str, scale: Scale) -> Numbers:
        index = self._chosen(choice, option)
        if index not in self._numeric:
            raise InputError(
                f"In {self._source_name}, {self._label(index)} is not numbers.", option
            )
        return self._numbers(index, scale)

    def _chosen(self, choice: str, option: str) -> int:
        names = [name.lower() for name in self._names]
        if choice.lower() in names:
            return names.index(choice.lower())
        if choice.isdecimal() and len(choice) < 9 and int(choice) - 1 in self._indexes:
            return int(choice) - 1
        raise InputError(
            f"{self._source_name} has no column {quoted(choice)}: it has"
            f" {listed(map(self._label, self._indexes[:10] or [0]))}.",
            option,
            Remedy(option, action="change"),
        )

    def _choice(self, index: int) -> str:
        """What the user would give to choose a column."""
        name = self._name(index)
        is_clear = name.isalpha() and name not in (ALL, NONE) and self._chosen(name, "") == index
        return name if is_clear else str(index + 1)

    def _first_row(self) -> str:
        line, cells = self._table.sample[len(self.headings)]
        return f"line {line} has {listed(map(quoted, islice(filter(None, cells), _MOST_NAMED)))}"

    def _label(self, index: int) -> str:
        name = self._name(index)
        return f"column {index + 1} ({quoted(name)[1:-1]})" if name else f"column {index + 1}"

    def _labels(self, indexes: list[int]) -> str:
        return listed(map(self._label, indexes[:_MOST_NAMED]))

    def _name(self, index: int) -> str:
        return cell_at(self._names, index)

    def _filled(self, index: int) -> list[str]:
        return [cell for cells in self._body if (cell := cell_at(cells, index))]
