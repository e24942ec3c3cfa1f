"""Named series of puzzles, in which no pair comes twice."""

from collections.abc import Iterable

from doublets_db.advice import Referral
from doublets_db.api.subject import Subject
from doublets_db.checks import checked_name
from doublets_db.errors import InputError
from doublets_db.puzzles.puzzle import CollectedPuzzle, CollectionSummary, Puzzle, Words
from doublets_db.store import collections
from doublets_db.wording import counted, quoted

_LONGEST_NAME = 100


class Collections(Subject):
    """Named series of puzzles, in which no pair comes twice."""

    def __call__(self) -> list[CollectionSummary]:
        """List the collections, by name."""
        with self._workspace.store.reading() as connection:
            return collections.summaries(connection)

    def chains(self, name: str) -> list[Words]:
        """Return the collection's chains, or an empty list if it doesn't exist yet."""
        with self._workspace.store.reading() as connection:
            return collections.chains(connection, _checked(name))

    def show(self, name: str, *, set_number: int | None = None) -> list[CollectedPuzzle]:
        """Return its puzzles as they were set, oldest first, or only those of one set."""
        with self._workspace.store.reading() as connection:
            puzzles = collections.puzzles(connection, _checked(name))
        if not puzzles:
            raise _unknown(name)
        if chosen := [puzzle for puzzle in puzzles if set_number in (None, puzzle.set_number)]:
            return chosen
        sets = counted(puzzles[-1].set_number, "set")
        raise InputError(f"{quoted(name)} has {sets}.", "set_number")

    def add(self, name: str, puzzles: Iterable[Puzzle]) -> int:
        """Store puzzles as the collection's next set, and return that set's number."""
        name, puzzles = _checked(name), list(puzzles)
        if not puzzles:
            raise InputError("There are no puzzles to add.", "puzzles")
        with self._workspace.store.writing() as connection:
            taken = {frozenset((it[0], it[-1])) for it in collections.chains(connection, name)}
            for puzzle in puzzles:
                if (pair := frozenset((puzzle.start, puzzle.end))) in taken:
                    raise InputError(
                        f"{puzzle.start} → {puzzle.end} would be in {quoted(name)} twice, so"
                        " nothing was added. Set the puzzles again.",
                        "collection",
                    )
                taken.add(pair)
            return collections.add_set(connection, name, puzzles)

    def remove(self, name: str) -> int:
        """Remove a collection, and return how many puzzles it had."""
        with self._workspace.store.writing() as connection:
            removed = collections.remove(connection, _checked(name))
        if not removed:
            raise _unknown(name)
        return removed


def _checked(name: str) -> str:
    return checked_name("collection", name, _LONGEST_NAME)


def _unknown(name: str) -> InputError:
    way = Referral("collections", lead="To list them,")
    return InputError(f"There is no collection named {quoted(name)}.", "collection", way)
