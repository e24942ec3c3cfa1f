"""Stage 3 for a word list: which columns hold the words, their numbers and their definitions."""

import re
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError
from doublets_db.reading.cells import LABEL, has_words, items_of
from doublets_db.reading.headers import role_of
from doublets_db.reading.numbers import ends_with_sum, is_number, numbers_in
from doublets_db.reading.tables import ASIDE, KEYS, Table, mostly
from doublets_db.wording import abridged, listed, quoted

ALL, NONE = "all", "none"
_MOST_NAMED = 5
_LETTER = re.compile(r"[^\W\d_]")
_TAGS = {"yes", "no", "true", "false", "noun", "verb", "adjective", "adverb", "n", "v", "adj"}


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

    def names(self) -> set[str]:
        return {it.lower() for it in self[:3] if it and not it.isdecimal()} - {ALL, NONE}


class Columns:
    """Each role is given by the user's choice, or else by a name, or else by position.

    A role that no column has is given as `ASIDE`, which is never beside a word.
    """

    def __init__(self, table: Table, source: str, choices: Choices, wants_sentences: bool) -> None:
        self._table, self._source, self._choices = table, source, choices
        self._cells = cells = table.columns
        if not cells:
            lack = "has no array of words" if table.is_nested else "is empty"
            if table.header:
                lack = "has a header and no rows. If those are its words, put one on each line"
            raise InputError(f"{source} {lack}.", "sources")
        self._numeric = [name for name in cells if mostly(map(is_number, cells[name]))]
        others = cells.keys() - self._numeric
        self._texts = [it for it in cells if it in others and _LETTER.search("".join(cells[it]))]
        self._is_glossary = table.is_glossary or KEYS in cells
        self.advice: list[Advice] = []
        self.words = self._word_columns()
        self._word_set = set(self.words)
        # In JSON and code, what is in other records says nothing about these words.
        self._beside = table.sample(self.words[0]) if table.is_nested else cells
        self._numeric = [name for name in self._numeric if name in self._beside]
        self.numbers, self.scale = self._number_column()
        self.counts = self._named("counts") if self.scale is Scale.RARITY else ASIDE
        self.definitions = self._definition_column()
        self.sentences = self._named("sentence") if wants_sentences else ASIDE
        # In such a glossary, a line in another script is the end of a definition.
        self.is_latin_glossary = table.is_glossary and self._is_latin(self.words[0])
        self._has_free_cells = not table.header and self.words[:1] == self._texts[:1]
        self._summed = {name for name in self._numeric if ends_with_sum(cells[name])}
        self._is_lower = mostly(map(str.islower, cells.get(self.words[0], [])))

    def word_cells(self, record: dict[str, str]) -> list[str]:
        """Return the cells that hold words, or a blank for a row that should have had one."""
        if ASIDE in record or self._choices.column == ALL:
            return list(filter(None, record.values()))
        found = [cell for name, cell in record.items() if cell and name in self._word_set]
        if found or self._table.is_nested:
            return found
        cells = list(filter(None, record.values()))
        return cells if len(cells) == 1 and self._has_free_cells else [""]

    def is_total(self, record: dict[str, str]) -> bool:
        """Whether a row is a table's total, given that its word is "Total".

        It is if it has a column's sum, or if it alone has a capital and nothing describes it.
        """
        _, *later = record  # The first cell may be the row's number.
        if not later or self._choices.column == ALL:
            return False
        said = record.get(self.definitions, "") + record.get(self.sentences, "")
        return not self._summed.isdisjoint(later) or (self._is_lower and not _LETTER.search(said))

    def layout(self) -> str:
        kind, label = self._table.kind, self._table.label
        if list(self._cells) == ["1"]:
            return kind
        if self.words[1:] and self.words == list(self._cells) and not self._table.is_nested:
            return f"{kind}, words in every column"
        roles = (
            (self.scale, self.numbers),
            ("counts", self.counts),
            ("definitions", self.definitions),
        )
        places = [f"{role} in {label(name)}" for role, name in roles if name]
        return ", ".join([kind, f"words in {self._labels(self.words)}", *places])

    def refusal(self, cause: str) -> InputError:
        """Return an error that offers each column of words, and all of them together."""
        wordy = [name for name in self._texts if any(map(has_words, self._cells[name]))]
        remedies = [Remedy("column", self._as_option(name)) for name in wordy[:_MOST_NAMED]]
        if self._table.has_keys and KEYS not in wordy:
            remedies.append(Remedy("column", KEYS, lead="If they are the keys,"))
        remedies.append(Remedy("column", ALL, lead="To take every word,"))
        return InputError(cause, "column", *remedies)

    def _word_columns(self) -> list[str]:
        table, cells = self._table, self._cells
        if choice := self._choices.column:
            return list(cells) if choice == ALL else [self._chosen(choice, "column")]
        named = self._named("word")
        # Among other keys, "word" is just one more key, unless it is a field of records.
        is_a_key = named and table.has_keys and list(table.sample(named)) == [named]
        if named in self._texts and not table.lists and not is_a_key:
            return [named]
        texts = self._candidates()
        wordy = [name for name in texts if table.has_keys or self._is_wordy(name)]
        if lists := [name for name in wordy if name in table.lists or role_of(name) == "list"]:
            # Beside its lists, a table has notes and code has settings, but those are not longer.
            size = 0 if table.has_keys else sum(len(cells[name]) for name in lists)
            if all(len(cells[name]) <= size for name in set(wordy).difference(lists)):
                return lists
        elif wordy and wordy[0] == texts[0]:
            # The first text is the words, unless a later column is its rival.
            wordy[1:] = [name for name in wordy[1:] if self._could_be_more(name, wordy[0])]
        elif wordy and (table.is_nested or len(texts) > 2):
            wordy.insert(0, texts[0])  # Only in a table of two texts does the other one win.
        if len(wordy) < 2:
            return [*wordy, *texts, *cells][:1]
        if not (table.header or table.is_nested) and max(map(len, cells.values())) == 1:
            return texts  # One row is a list.
        examples = listed(dict.fromkeys(quoted(cells[name][-1]) for name in wordy[:2]))
        cause = f"In {self._source}, {self._labels(wordy)} could each be the words."
        raise self.refusal(f"{cause} They have {examples}.")

    def _candidates(self) -> list[str]:
        """Return the columns of text, less any that plainly describe the words of another."""
        lists = self._table.lists
        texts = [name for name in self._texts if role_of(name) not in ("definition", "sentence")]
        texts = [name for name in texts if name in lists or not self._is_tags(name)] or texts
        if self._table.is_nested:
            return [name for name in texts if role_of(name) != "detail"] or texts
        return texts

    def _is_wordy(self, name: str) -> bool:
        return mostly(has_words(cell) for cell in self._cells[name] if not LABEL.fullmatch(cell))

    def _is_latin(self, name: str) -> bool:
        return mostly(map(is_latin, self._cells.get(name, [])))

    def _is_tags(self, name: str) -> bool:
        return len(self._cells[name]) > 1 and set(map(str.lower, self._cells[name])) <= _TAGS

    def _could_be_more(self, name: str, first: str) -> bool:
        """Whether a later column of words could be more of the list, and not be about the first."""
        if self._is_latin(name) != self._is_latin(first):
            return False
        return not self._is_glossary or mostly(len(items_of(it)) > 1 for it in self._cells[name])

    def _number_column(self) -> tuple[str, Scale | None]:
        column, count_column, rank_column, _ = self._choices
        if column == ALL or (count_column == NONE and not rank_column):
            return ASIDE, None
        if choice := rank_column or count_column:
            option = "rank_column" if rank_column else "count_column"
            if (name := self._chosen(choice, option)) not in self._numeric:
                cause = f"In {self._source}, {self._table.label(name)} is not numbers."
                raise InputError(cause, option, Remedy.drop(option))
            # Counts would turn a column that is simply headed "rank" upside down.
            if rank_column or name.lower() in ("rank", "level"):
                return name, Scale.RANK
            return name, Scale.RARITY if name.lower() == "rarity" else Scale.COUNT
        for scale in Scale:
            if (named := self._named(scale)) in self._numeric:
                return named, scale
        bare = [name for name in self._numeric if name.isdecimal() and self._are_counts(name)]
        if len(bare) == 1:
            return bare[0], Scale.COUNT
        for name in self._numeric[:_MOST_NAMED]:
            cause = f"The numbers in {self._table.label(name)} may not say how common a word is."
            higher = Remedy("count_column", self._as_option(name), lead="If higher is commoner,")
            lower = Remedy("rank_column", self._as_option(name), lead="If lower is,")
            self.advice.append(Advice(cause, higher, lower))
        return ASIDE, None

    def _are_counts(self, name: str) -> bool:
        """Bare numbers are counts, unless they could number, rank or measure the words."""
        cells = self._cells[name]
        numbers = numbers_in(cells)
        lengths = list(map(len, self._cells.get(self.words[0], [])))
        if numbers == lengths or all(cell[-1] in ".)" for cell in cells):
            return False
        rises = all(b >= a or b == numbers[0] for a, b in pairwise(numbers))
        falls = numbers == sorted(numbers, reverse=True)
        return falls or not (rises or sorted(numbers) == list(range(1, len(numbers) + 1)))

    def _definition_column(self) -> str:
        others = [name for name in self._texts if name in self._beside]
        others = [name for name in others if name not in self._word_set]
        if (named := self._named("definition")) in others:
            return named
        for name in filter(str.isdecimal, others):
            is_phrases = mostly(" " in cell for cell in self._cells[name])
            if is_phrases or (self._is_glossary and not self._is_tags(name)):
                return name
        return ASIDE

    def _named(self, role: str) -> str:
        """Of the columns with a role, return the one with the shortest name, which is plainest."""
        found = (name for name in self._cells if role_of(name) == role)
        return min(found, key=lambda name: len(name.split()), default=ASIDE)

    def _labels(self, names: list[str]) -> str:
        return listed(abridged(names, _MOST_NAMED, self._table.label))

    def _as_option(self, name: str) -> str:
        """Return what a user types to choose a column: its name, or its number if easier."""
        is_awkward = name in (ALL, NONE) or not name.isidentifier()
        header = self._table.header
        return str(header.index(name) + 1) if is_awkward and name in header else name

    def _chosen(self, choice: str, option: str) -> str:
        names = [*self._table.header, *self._cells]
        places = self._table.header or (self._cells if self._table.is_nested else ())
        found = {str(n): name for n, name in enumerate(places, 1)} | {n.lower(): n for n in names}
        if choice.lower() in found:
            return choice if choice in names else found[choice.lower()]
        labels = self._labels(list(self._cells))
        cause = f"{self._source} has no column {quoted(choice)}. It has {labels}."
        if option == "column":
            raise self.refusal(cause)
        raise InputError(cause, option, Remedy.drop(option))


def is_latin(text: str) -> bool:
    return max(text) < "\u0370" or "\u1e00" <= max(text) < "\u1f00"
