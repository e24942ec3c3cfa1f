"""Which of a table's columns of numbers says how common its words are."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError
from doublets_db.words.cleaning import clean
from doublets_db.words.column_names import PLAIN_SCALE_NAMES, name_key, scale_named
from doublets_db.words.entries import NONE
from doublets_db.words.headed_table import MOST_NAMED, HeadedTable
from doublets_db.words.numbers import Scale, bare_scale, number_parser
from doublets_db.words.tables import cell_at


class Numbers(NamedTuple):
    column: int
    scale: Scale
    parse: Callable[[str], float | None]

    def of(self, cells: list[str]) -> float | None:
        return self.parse(cell_at(cells, self.column))


def commonness(table: HeadedTable, words: int) -> Numbers | None:
    """The column that the user chose, or else the one that is known to say it, if there is one."""
    count_column, rank_column = table.choices.count_column, table.choices.rank_column
    if rank_column:
        return _chosen(table, rank_column, "rank_column", Scale.RANK)
    if count_column == NONE:
        return None
    if count_column:
        chosen = _chosen(table, count_column, "count_column", Scale.COUNT)
        # Counts would turn a column that is simply headed "rank" upside down.
        return chosen._replace(scale=_plain_scale(table, chosen.column) or Scale.COUNT)
    scales = {i: _scale(table, i, words) for i in table.numeric if i != words}
    found = [_numbers(table, i, scale) for i, scale in scales.items() if scale]
    found = [numbers for numbers in found if _plain_scale(table, numbers.column)] or found
    best = next((s for s in (Scale.RARITY, Scale.COUNT) for n in found if n.scale is s), None)
    found = [numbers for numbers in found if best in (numbers.scale, None)]
    if not all(_agree(table, found[0], other) for other in found[1:]):
        option = "rank_column" if found[0].scale is Scale.RANK else "count_column"
        raise InputError(
            f"In {table.source_name}, {table.labels([n.column for n in found])} could each be"
            f" the {found[0].scale}.",
            option,
            *(Remedy(option, table.choice(n.column)) for n in found[:MOST_NAMED]),
            Remedy("count_column", NONE, lead="To use none of them,"),
        )
    return found[0] if found else None


def counts_beside(table: HeadedTable, numbers: Numbers | None) -> Numbers | None:
    """An export has both each word's rarity and the count that it came from."""
    if numbers and numbers.scale is Scale.RARITY:
        named = (i for i, name in enumerate(table.names) if name_key(name) == "count")
        return next((_numbers(table, i, Scale.COUNT) for i in named), numbers)
    return None


def other_readings(table: HeadedTable, words: int, taken: Numbers | None) -> tuple[Advice, ...]:
    """How to use numbers that were left, or to say otherwise of bare ones taken for ranks."""
    if table.choices.count_column or table.choices.rank_column:
        return ()
    if taken and taken.scale is Scale.RANK and not table.has_header:
        advice = Advice(
            f"The numbers in {table.label(taken.column)} were taken for ranks.",
            Remedy("count_column", table.choice(taken.column), lead="If higher is commoner,"),
            Remedy("count_column", NONE, lead="If they only number the words,"),
        )
        return (advice,)
    # A column with no name, under a header, is a data frame's index.
    left = [i for i in table.numeric if i != words and (table.name(i) or not table.has_header)]
    if taken or not left:
        return ()
    choice = table.choice(left[0]) if len(left) == 1 else None
    advice = Advice(
        f"The numbers in {table.labels(left)} are not known to say how common a word is.",
        Remedy("count_column", choice, lead="If higher is commoner,"),
        Remedy("rank_column", choice, lead="If lower is,"),
    )
    return (advice,)


def _scale(table: HeadedTable, index: int, words: int) -> Scale | None:
    """Under a header only the name counts. Without one, the numbers have to tell."""
    if table.has_header:
        return scale_named(table.name(index))
    if table.name(index) == "id":
        return None
    cells = table.filled(index)
    numbers = [number for number in map(number_parser(cells), cells) if number is not None]
    entries = [clean(cell_at(row, words)) for row in table.body]
    if numbers == list(map(len, entries)):
        return None
    scale = bare_scale(numbers)
    if scale is Scale.COUNT and all(cell[-1] in ".)" for cell in cells):
        scale = Scale.RANK  # No count is written "12."
    is_alphabetical = len(entries) > 10 and entries == sorted(entries)
    return None if scale is Scale.RANK and is_alphabetical and numbers == sorted(numbers) else scale


def _plain_scale(table: HeadedTable, index: int) -> Scale | None:
    return PLAIN_SCALE_NAMES.get(name_key(table.name(index)))


def _agree(table: HeadedTable, one: Numbers, other: Numbers) -> bool:
    """Whether two columns put the words in the same order, as a count and its share do."""
    pairs = sorted((one.of(cells) or 0, other.of(cells) or 0) for cells in table.body)
    return all(a[1] <= b[1] for a, b in pairwise(pairs))


def _numbers(table: HeadedTable, index: int, scale: Scale) -> Numbers:
    return Numbers(index, scale, number_parser(table.filled(index)))


def _chosen(table: HeadedTable, choice: str, option: str, scale: Scale) -> Numbers:
    index = table.chosen(choice, option)
    if index not in table.numeric:
        raise InputError(f"In {table.source_name}, {table.label(index)} is not numbers.", option)
    return _numbers(table, index, scale)
