"""Named series of sets, in which no pair comes twice."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, cast

from sqlalchemy import Connection

from doublets_db.advice import Referral, Remedy
from doublets_db.api.subject import Subject
from doublets_db.checks import checked_name
from doublets_db.errors import InputError
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import CollectedPuzzle, CollectionSummary, Puzzle, PuzzleSet, Words
from doublets_db.puzzles.series import arranged
from doublets_db.sheets.options import SheetOptions
from doublets_db.store import collections
from doublets_db.store.collections import AnySet
from doublets_db.wording import ARROW, counted, quoted

_LONGEST_NAME = 100


class Collections(Subject):
    """Named series of sets, in which no pair or word chain comes twice.

    A collection is of one kind, "doublets" or "phonics". Capitals don't matter in its name.
    """

    def __call__(self) -> list[CollectionSummary]:
        """List the collections, by name."""
        with self._store.reading() as connection:
            return collections.summaries(connection)

    def chains(self, name: str, kind: str = "doublets") -> list[Words]:
        """Return the collection's chains, or an empty list if it doesn't exist yet."""
        with self._store.reading() as connection:
            return collections.chains(connection, _stored_name(connection, name, kind))

    def sets(self, name: str, *, set_number: int | None = None) -> list[AnySet]:
        """Return its sets with their options and titles, oldest first, or only one of them."""
        with self._store.reading() as connection:
            sets = collections.sets(connection, _stored_name(connection, name))
        if not sets:
            raise _unknown(name)
        if set_number is None:
            return sets
        if not 1 <= set_number <= len(sets):
            raise InputError(f"{quoted(name)} has {counted(len(sets), 'set')}.", "set_number")
        return [sets[set_number - 1]]

    def show(
        self,
        name: str,
        *,
        set_number: int | None = None,
        ramp: bool = False,
        daily_from: date | str | None = None,
    ) -> list[CollectedPuzzle]:
        """Return its doublets as they were set, oldest first, or only those of one set.

        `ramp` and `daily_from` arrange them anew, as in `puzzles`, but store nothing.
        """
        sets = self.sets(name, set_number=set_number)
        _check_kind(name, sets[0].kind, "doublets")
        puzzles = [cast(CollectedPuzzle, puzzle) for found in sets for puzzle in found]
        if not ramp and daily_from is None:
            return puzzles
        options = PuzzleOptions(ramp=ramp, daily_from=daily_from, seed=sets[0].seed)
        return arranged([replace(puzzle, day=None) for puzzle in puzzles], options)

    def check_first_day(self, name: str, day: date) -> None:
        """Raise `InputError` unless a series from this day would follow the collection's own."""
        with self._store.reading() as connection:
            _check_first_day(connection, _stored_name(connection, name, "doublets"), day)

    def sheet(self, name: str, *, set_number: int | None = None) -> dict[str, Any]:
        """Return the keywords of `puzzle_sheet` that one set was kept with, or that all share."""
        first, *rest = (found.sheet for found in self.sets(name, set_number=set_number))
        return {key: it for key, it in first.items() if all(one.get(key) == it for one in rest)}

    def add(
        self,
        name: str,
        puzzles: Iterable[Puzzle] | AnySet,
        *,
        sheet: Mapping[str, Any] | None = None,
    ) -> int:
        """Store puzzles, or a set of word chains, as the next set, and return that set's number.

        A whole `PuzzleSet` keeps its options and notes. `sheet` has keywords of `puzzle_sheet`,
        such as the title, with which to print it again.
        """
        new = puzzles if isinstance(puzzles, PuzzleSet) else _as_set(list(puzzles))
        if sheet is not None:
            new = replace(new, sheet=dict(sheet))
        SheetOptions(**new.sheet)
        with self._store.writing() as connection:
            name = _stored_name(connection, name, new.kind)
            _check_repeats(connection, name, new)
            if days := _days([new]):
                _check_first_day(connection, name, min(days))
            return collections.add_set(connection, name, new)

    def remove(self, name: str) -> int:
        """Remove a collection, and return how many puzzles it had."""
        with self._store.writing() as connection:
            stored = _stored_name(connection, name)
            count = len(collections.chains(connection, stored))
            collections.remove(connection, stored)
        if not count:
            raise _unknown(name)
        return count


def _check_repeats(connection: Connection, name: str, new: AnySet) -> None:
    """A doublet is known by its ends and a word chain by all its words, in either direction."""
    is_phonics = new.kind == "phonics"

    def known_by(chain: Words) -> Words:
        return chain if is_phonics else (chain[0], chain[-1])

    taken = set(map(known_by, collections.chains(connection, name)))
    for words in (known_by(puzzle.chain) for puzzle in new):
        if words in taken or words[::-1] in taken:
            cause = f"{ARROW.join(words)} would be in {quoted(name)} twice, so nothing was added."
            raise InputError(cause, "collection")
        taken.add(words)


def _days(sets: Iterable[AnySet]) -> list[date]:
    return [it.day for found in sets for it in found if isinstance(it, Puzzle) and it.day]


def _check_first_day(connection: Connection, name: str, day: date) -> None:
    taken = _days(collections.sets(connection, name))
    if taken and day <= max(taken):
        way = Remedy("daily_from", str(max(taken) + timedelta(1)), lead="To follow them,")
        raise InputError(f"{quoted(name)} has puzzles up to {max(taken)}.", "daily_from", way)


def _stored_name(connection: Connection, typed: str, kind: str | None = None) -> str:
    """Return the name as its collection first had it, or as it was typed if there is none.

    A collection that is not of the given `kind` is refused.
    """
    name = checked_name("collection", typed, _LONGEST_NAME)
    for known in collections.summaries(connection):
        if _folded(known.name) == _folded(name):
            _check_kind(known.name, known.kind, kind)
            return known.name
    return name


def _check_kind(name: str, kind: str, wanted: str | None) -> None:
    if wanted not in (None, kind):
        cause = f"{quoted(name)} is a collection for {kind}, and not {wanted}."
        raise InputError(cause, "collection")


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _as_set(puzzles: list[Puzzle]) -> PuzzleSet:
    if not puzzles:
        raise InputError("There are no puzzles to add.", "puzzles")
    first = puzzles[0]
    options = {"number": len(puzzles), "word_list": first.word_list}
    return PuzzleSet(puzzles, first.seed, first.word_list, first.judge, options=options)


def _unknown(name: str) -> InputError:
    way = Referral("collections", lead="To list them,")
    return InputError(f"There is no collection named {quoted(name)}.", "collection", way)
