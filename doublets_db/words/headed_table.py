"""A table's sample, parted into headings and body, with a name for each of its columns."""

from itertools import islice

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.wording import listed, quoted
from doublets_db.words.column_names import names_words
from doublets_db.words.entries import ALL, NONE, Choices
from doublets_db.words.headers import are_numbers, count_titles, find_header
from doublets_db.words.tables import Table, cell_at, column_indexes

MOST_NAMED = 5


class HeadedTable:
    """Columns are known by their index, from 0. `numeric` and `texts` have the filled ones."""

    def __init__(self, table: Table, source_name: str, choices: Choices) -> None:
        self.table, self.source_name, self.choices = table, source_name, choices
        rows, chosen = table.sample, {name.lower() for name in choices.columns} - {ALL, NONE}
        header = None if table.names else find_header(table, names_words, chosen)
        headings = 0 if table.names else count_titles(table) if header is None else header + 1
        self.names = table.names or ([] if header is None else rows[header][1])
        self.has_header = header is not None or bool(table.names and not table.is_mapping)
        self.headings = tuple((n, " ".join(cells).strip()) for n, cells in rows[:headings])
        self.body = [cells for _, cells in rows[headings:]]
        self._indexes = column_indexes(self.body)
        self.numeric = [i for i in self._indexes if are_numbers(self.body, i)]
        self.texts = [i for i in self._indexes if i not in self.numeric and self.filled(i)]

    @property
    def is_split(self) -> bool:
        """Whether most rows have several cells, as they do with the right delimiter."""
        return 2 * sum(len(cells) > 1 for cells in self.body) > len(self.body)

    @property
    def width(self) -> int:
        """The columns that have a name, or that most rows reach."""
        widths = sorted(map(len, self.body))
        return len(self.names) or widths[(len(widths) - 1) // 2]

    def name(self, index: int) -> str:
        return cell_at(self.names, index)

    def filled(self, index: int) -> list[str]:
        return [cell for cells in self.body if (cell := cell_at(cells, index))]

    def chosen(self, choice: str, option: str) -> int:
        """The column that the user means by a name or a number."""
        names = [name.lower() for name in self.names]
        if choice.lower() in names:
            return names.index(choice.lower())
        if choice.isdecimal() and len(choice) < 9 and int(choice) - 1 in self._indexes:
            return int(choice) - 1
        raise InputError(
            f"{self.source_name} has no column {quoted(choice)}: it has"
            f" {listed(map(self.label, self._indexes[:10] or [0]))}.",
            option,
            Remedy(option, action="change"),
        )

    def choice(self, index: int) -> str:
        """What the user would give to choose a column."""
        name = self.name(index)
        is_clear = name.isalpha() and name not in (ALL, NONE) and self.chosen(name, "") == index
        return name if is_clear else str(index + 1)

    def label(self, index: int) -> str:
        name = self.name(index)
        return f"column {index + 1} ({quoted(name)[1:-1]})" if name else f"column {index + 1}"

    def labels(self, indexes: list[int]) -> str:
        return listed(map(self.label, indexes[:MOST_NAMED]))

    def first_row(self) -> str:
        line, cells = self.table.sample[len(self.headings)]
        return f"line {line} has {listed(map(quoted, islice(filter(None, cells), MOST_NAMED)))}"
