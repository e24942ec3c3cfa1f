"""Named series of puzzles, in which no pair comes twice."""

from collections.abc import Sequence

from doublets_db.advice import Referral
from doublets_db.api.workspace import Workspace
from doublets_db.errors import InputError
from doublets_db.puzzles.puzzle import CollectedPuzzle, CollectionSummary, Puzzle, Words
from doublets_db.store import collections
from doublets_db.wording import counted, quoted

_LONGEST_NAME = 100


def summaries(workspace: Workspace) -> list[CollectionSummary]:
    with workspace.store.reading() as connection:
        return collections.summaries(connection)


def chains(workspace: Workspace, name: str) -> list[Words]:
    """None, for a collection that has yet to be begun."""
    with workspace.store.reading() as connection:
        return collections.chains(connection, _checked(name))


def show(workspace: Workspace, name: str, set_number: int | None) -> list[CollectedPuzzle]:
    with workspace.store.reading() as connection:
        puzzles = collections.puzzles(connection, _checked(name))
    if not puzzles:
        raise _unknown(name)
    if chosen := [puzzle for puzzle in puzzles if set_number in (None, puzzle.set_number)]:
        return chosen
    raise InputError(f"{quoted(name)} has {counted(puzzles[-1].set_number, 'set')}.", "set_number")


def add(workspace: Workspace, name: str, puzzles: Sequence[Puzzle]) -> int:
    name = _checked(name)
    if not puzzles:
        raise InputError("There are no puzzles to add.", "puzzles")
    with workspace.store.writing() as connection:
        taken = {frozenset((it[0], it[-1])) for it in collections.chains(connection, name)}
        for puzzle in puzzles:
            if (pair := frozenset((puzzle.start, puzzle.end))) in taken:
                raise InputError(
                    f"{puzzle.start} → {puzzle.end} would be in {quoted(name)} twice, so nothing"
                    " was added. Set the puzzles again.",
                    "collection",
                )
            taken.add(pair)
        return collections.add_set(connection, name, puzzles)


def remove(workspace: Workspace, name: str) -> int:
    with workspace.store.writing() as connection:
        removed = collections.remove(connection, _checked(name))
    if not removed:
        raise _unknown(name)
    return removed


def _checked(name: str) -> str:
    name = name.strip()
    if not 1 <= len(name) <= _LONGEST_NAME or not name.isprintable():
        cause = f"A collection's name is from 1 to {_LONGEST_NAME} printable characters."
        raise InputError(cause, "collection")
    return name


def _unknown(name: str) -> InputError:
    way = Referral("collections", lead="To list them,")
    return InputError(f"There is no collection named {quoted(name)}.", "collection", way)
