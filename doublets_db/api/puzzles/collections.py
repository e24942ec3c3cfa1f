"""Named series of sets, in which no pair comes twice."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import Any, TypeVar, cast

from sqlalchemy import Connection

from doublets_db.advice import Referral, Remedy
from doublets_db.api.subject import Subject
from doublets_db.checks import checked_name
from doublets_db.errors import InputError
from doublets_db.phonics.lesson import PhonicsSet
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import CollectedPuzzle, CollectionSummary, Puzzle, PuzzleSet, Words
from doublets_db.puzzles.series import arranged
from doublets_db.sheets.options import SheetOptions
from doublets_db.store import collections
from doublets_db.wording import counted, quoted

_LONGEST_NAME = 100
_Set = TypeVar("_Set")


class Collections(Subject):
    """Named series of sets, in which no pair comes twice. Capitals don't matter in a name."""

    def __call__(self) -> list[CollectionSummary]:
        """List the collections, by name."""
        with self._store.reading() as connection:
            return collections.summaries(connection)

    def kind(self, name: str) -> str | None:
        """Return "doublets" or "phonics", or None if there is no such collection."""
        return next((it.kind for it in self() if _folded(it.name) == _folded(name)), None)

    def chains(self, name: str, kind: str = "doublets") -> list[Words]:
        """Return the collection's chains, or an empty list if it doesn't exist yet."""
        with self._store.reading() as connection:
            return collections.chains(connection, _stored_name(connection, name, kind))

    def sets(self, name: str, *, set_number: int | None = None) -> list[PuzzleSet]:
        """Return its sets with their options and titles, oldest first, or only one of them."""
        with self._store.reading() as connection:
            sets = collections.sets(connection, _stored_name(connection, name, "doublets"))
        return _chosen(sets, name, set_number)

    def phonics(self, name: str, *, set_number: int | None = None) -> list[PhonicsSet]:
        """Return the sets of a collection of word chains, oldest first, or only one of them."""
        with self._store.reading() as connection:
            sets = collections.phonics_sets(connection, _stored_name(connection, name, "phonics"))
        return _chosen(sets, name, set_number)

    def show(
        self,
        name: str,
        *,
        set_number: int | None = None,
        ramp: bool = False,
        daily_from: date | str | None = None,
    ) -> list[CollectedPuzzle]:
        """Return its puzzles as they were set, oldest first, or only those of one set.

        `ramp` and `daily_from` arrange them anew, as in `puzzles`, but store nothing.
        """
        sets = self.sets(name, set_number=set_number)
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
        find = self.phonics if self.kind(name) == "phonics" else self.sets
        first, *rest = (found.sheet for found in find(name, set_number=set_number))
        return {key: it for key, it in first.items() if all(one.get(key) == it for one in rest)}

    def add(
        self, name: str, puzzles: Iterable[Puzzle], *, sheet: Mapping[str, Any] | None = None
    ) -> int:
        """Store puzzles as the collection's next set, and return that set's number.

        A whole `PuzzleSet` keeps its options and notes. `sheet` has keywords of `puzzle_sheet`,
        such as the title, with which to print it again.
        """
        new = puzzles if isinstance(puzzles, PuzzleSet) else _as_set(list(puzzles))
        sheet = dict(new.sheet if sheet is None else sheet)
        SheetOptions(**sheet)
        with self._store.writing() as connection:
            name = _stored_name(connection, name, "doublets")
            taken = {frozenset((it[0], it[-1])) for it in collections.chains(connection, name)}
            for puzzle in new:
                if (pair := frozenset((puzzle.start, puzzle.end))) in taken:
                    raise InputError(
                        f"{puzzle.start} → {puzzle.end} would be in {quoted(name)} twice, so"
                        " nothing was added.",
                        "collection",
                    )
                taken.add(pair)
            if days := [puzzle.day for puzzle in new if puzzle.day]:
                _check_first_day(connection, name, min(days))
            kept = replace(new, sheet=sheet, options={**new.options, "collection": name})
            return collections.add_set(connection, name, kept)

    def add_phonics(
        self, name: str, chains: PhonicsSet, *, sheet: Mapping[str, Any] | None = None
    ) -> int:
        """Store word chains as the collection's next set, as `add` does puzzles."""
        SheetOptions(**(sheet or {}))
        with self._store.writing() as connection:
            name = _stored_name(connection, name, "phonics")
            taken = set(collections.chains(connection, name))
            if any(it.chain in taken or it.chain[::-1] in taken for it in chains):
                cause = f"A chain would be in {quoted(name)} twice, so nothing was added."
                raise InputError(cause, "collection")
            return collections.add_set(connection, name, replace(chains, sheet=dict(sheet or {})))

    def remove(self, name: str) -> int:
        """Remove a collection, and return how many puzzles it had."""
        with self._store.writing() as connection:
            stored = _stored_name(connection, name)
            count = len(collections.chains(connection, stored))
            collections.remove(connection, stored)
        if not count:
            raise _unknown(name)
        return count


def _check_first_day(connection: Connection, name: str, day: date) -> None:
    taken = [it.day for found in collections.sets(connection, name) for it in found if it.day]
    if taken and day <= max(taken):
        way = Remedy("daily_from", str(max(taken) + timedelta(1)), lead="To follow them,")
        raise InputError(f"{quoted(name)} has puzzles up to {max(taken)}.", "daily_from", way)


def _chosen(sets: list[_Set], name: str, set_number: int | None) -> list[_Set]:
    if not sets:
        raise _unknown(name)
    if set_number is None:
        return sets
    if not 1 <= set_number <= len(sets):
        raise InputError(f"{quoted(name)} has {counted(len(sets), 'set')}.", "set_number")
    return [sets[set_number - 1]]


def _stored_name(connection: Connection, typed: str, kind: str | None = None) -> str:
    """Return the name as its collection first had it, or as it was typed if there is none.

    A collection that is not of the given `kind` is refused.
    """
    name = checked_name("collection", typed, _LONGEST_NAME)
    for known in collections.summaries(connection):
        if _folded(known.name) == _folded(name):
            if kind not in (None, known.kind):
                cause = f"{quoted(known.name)} is a collection for {known.kind}, and not {kind}."
                raise InputError(cause, "collection")
            return known.name
    return name


def _folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _as_set(puzzles: list[Puzzle]) -> PuzzleSet:
    if not puzzles:
        raise InputError("There are no puzzles to add.", "puzzles")
    first = puzzles[0]
    options = {"number": len(puzzles), "word_list": first.word_list}
    return PuzzleSet(puzzles, first.seed, first.word_list, first.judge, (), (), options=options)


def _unknown(name: str) -> InputError:
    way = Referral("collections", lead="To list them,")
    return InputError(f"There is no collection named {quoted(name)}.", "collection", way)
