"""A table as a word list: the column of its words, and that of their definitions."""

from collections.abc import Callable, Iterator

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.wording import counted
from doublets_db.words.cleaning import Reason
from doublets_db.words.column_names import names_definition, names_words
from doublets_db.words.entries import ALL, Entry, Facts, Layout, every_word
from doublets_db.words.headed_table import MOST_NAMED, HeadedTable
from doublets_db.words.headers import TRUTHS, is_label
from doublets_db.words.number_columns import Numbers, commonness, counts_beside, other_readings
from doublets_db.words.tables import Row, Unread, cell_at, column_indexes, is_comment, is_entry


class Columns(HeadedTable):
    """Where two readings are as likely, it asks."""

    def layout(self) -> Layout | None:
        """None if no column has the words."""
        table = self.table
        if self.choices.column == ALL:
            cells = every_word((line, cell) for line, row in self._rows() for cell in row)
            return Layout(f"{table.kind}, every word", cells, table.unused, None, self.headings)
        if (words := self._words()) is None:
            return None
        numbers, definitions = commonness(self, words), self._definitions(words)
        counts = counts_beside(self, numbers)
        roles = {words: "words"} | {n.column: n.scale.value for n in (counts, numbers) if n}
        if definitions is not None:
            roles[definitions] = "definitions"
        parts = (f"{role} in {self.label(index)}" for index, role in roles.items())
        return Layout(
            ", ".join([table.kind, *parts]),
            self._entries(words, numbers, counts, definitions, set(roles)),
            table.unused,
            numbers and numbers.scale,
            self.headings,
            other_readings(self, words, numbers),
        )

    def _rows(self) -> Iterator[Row]:
        headings = {line for line, _ in self.headings}
        return (row for row in self.table.rows() if row[0] not in headings)

    def _entries(
        self,
        words: int,
        numbers: Numbers | None,
        counts: Numbers | None,
        definitions: int | None,
        used: set[int],
    ) -> Iterator[Entry]:
        table, unused = self.table, set[int]()
        first_unused = min(set(range(len(used) + 1)) - used)
        # A definition that ends the row runs on over any delimiters that were not quoted.
        last, not_numbers = max(used), 0
        runs_on = table.joiner and last == definitions and last + 1 >= self.width
        for line, cells in self._rows():
            if table.has_comments and is_comment(cells):
                yield line, " ".join(cells), None
                continue
            if cells == self.names and not table.names:
                yield line, Unread(" ".join(cells).strip(), Reason.HEADING), None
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
        table.unused[:0] = map(self.label, sorted(unused))
        if numbers and not_numbers:
            cells_of = f"{counted(not_numbers, 'cell')} of {self.label(numbers.column)}"
            table.unused.append(f"{cells_of} with no number")

    def _words(self) -> int | None:
        """The column that is chosen, or named for words, or the only text, or mostly words."""
        if choice := self.choices.column:
            found = [self.chosen(choice, "column")]
        else:
            found = [i for i in self.texts if names_words(self.name(i)) or len(self.texts) == 1]
            found = found or list(filter(self._holds_words, self.texts))
        if not any(is_entry(cell) for index in found for cell in self.filled(index)):
            return None
        header = ""
        if not choice and not self.names:
            if self._is_cut_from_text(found[0]):
                return None
            if self.table.is_mapping and self._mostly(1, _is_list):
                found = [0, 1]  # `pets: cat, dog` has the same form as `cat: pet, feline`.
            header = self._possible_header(found)
        if header or len(found) > 1:
            raise self._doubt(found, header)
        return found[0]

    def _doubt(self, found: list[int], header: str) -> InputError:
        remedies = [Remedy("column", header, lead="If that row is a header,")] if header else []
        if len(found) == 1:
            cause = f"The first row of {self.source_name} could be a header, or a word"
            remedies.append(Remedy("column", self.choice(found[0]), lead="If it is a word,"))
        else:
            cause = f"In {self.source_name}, {self.labels(found)} could each be the words"
            if len(self.body) > 1:  # Or a column would be just one word.
                first, *rest = map(self.choice, found[:MOST_NAMED])
                remedies.append(Remedy("column", first, lead="To take one column,"))
                remedies += [Remedy("column", choice) for choice in rest]
            remedies.append(Remedy("column", ALL, lead="To take every word,"))
        return InputError(f"{cause}: {self.first_row()}.", "column", *remedies)

    def _is_cut_from_text(self, words: int) -> bool:
        """Whether the delimiter is only punctuation, as in `cat a pet, feline` or `f(a,b,c)`."""
        before = [cell for i in self.texts if i < words for cell in self.filled(i)]
        if self.table.is_prose:
            return any(any(map(str.isalpha, cell)) for cell in before)
        unclosed = sum(sum(map(c.count, "([{")) > sum(map(c.count, ")]}")) for c in before)
        return bool(self.table.joiner) and 2 * unclosed > len(before)

    def _possible_header(self, found: list[int]) -> str:
        """A name such as "word" in a first row that has only brief cells, yet is no sure header."""
        first = self.body[0]
        filled = [i for i in column_indexes([first]) if first[i]]
        are_labels = all(is_label(first[i]) and i not in self.numeric for i in filled)
        if len(self.body) < 2 or len(filled) < 2 or not are_labels:
            return ""
        return next(filter(names_words, (cell_at(first, i) for i in found)), "")

    def _definitions(self, words: int) -> int | None:
        """The column named for them. With no header: a key's value, or the column of phrases."""
        others = [i for i in self.texts if i != words and i < self.width]
        if self.has_header:
            named = (i for i, name in enumerate(self.names) if names_definition(name))
            return next((i for i in named if i != words and i not in self.numeric), None)
        if self.table.is_mapping and others == [1]:
            return 1 if self._mostly(1, _is_text) and not self._holds_truths(1) else None
        found = [i for i in others if self._mostly(i, lambda cell: " " in cell and _is_text(cell))]
        return found[0] if len(found) == 1 else None

    def _holds_words(self, index: int) -> bool:
        filled = self.filled(index)
        is_usual = 2 * sum(map(is_entry, filled)) >= len(filled) >= len(self.body) / 10
        return is_usual and not self._holds_truths(index)

    def _holds_truths(self, index: int) -> bool:
        return index > 0 and set(map(str.lower, self.filled(index))) <= TRUTHS

    def _mostly(self, index: int, test: Callable[[str], bool]) -> bool:
        filled = self.filled(index)
        return 2 * sum(map(test, filled)) > len(filled)


def _is_text(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _is_list(cell: str) -> bool:
    return "," in cell and all(map(is_entry, cell.split(",")))
