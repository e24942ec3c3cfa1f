"""Stored collections of puzzles."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select

from doublets_db.puzzles.puzzle import CollectedPuzzle, CollectionSummary, Puzzle, Words
from doublets_db.store.clock import now
from doublets_db.store.schema.collections import collected_puzzles

_COLUMNS = collected_puzzles.c
_SPACED = ("chain", "shortcut", "key_shortcut", "moves")  # Stored with spaces between the items.


def summaries(connection: Connection) -> list[CollectionSummary]:
    name = _COLUMNS.collection
    query = select(name, func.max(_COLUMNS.set_number), func.count(), func.max(_COLUMNS.set_at))
    return [
        CollectionSummary(*row) for row in connection.execute(query.group_by(name).order_by(name))
    ]


def chains(connection: Connection, name: str) -> list[Words]:
    query = select(_COLUMNS.chain).filter_by(collection=name)
    return [tuple(chain.split()) for chain in connection.scalars(query)]


def puzzles(connection: Connection, name: str) -> list[CollectedPuzzle]:
    query = select(collected_puzzles).filter_by(collection=name).order_by(_COLUMNS.number)
    return list(map(_puzzle, connection.execute(query)))


def add_set(connection: Connection, name: str, new: Sequence[Puzzle]) -> int:
    """Returns the number of the set."""
    query = select(func.max(_COLUMNS.number), func.max(_COLUMNS.set_number))
    number, set_number = (
        n or 0 for n in connection.execute(query.filter_by(collection=name)).one()
    )
    shared = {"collection": name, "set_number": set_number + 1, "set_at": now()}
    rows = [_row(it) | shared | {"number": n} for n, it in enumerate(new, number + 1)]
    connection.execute(insert(collected_puzzles), rows)
    return set_number + 1


def remove(connection: Connection, name: str) -> int:
    return connection.execute(delete(collected_puzzles).filter_by(collection=name)).rowcount


def _row(puzzle: Puzzle) -> dict[str, Any]:
    row = {field.name: getattr(puzzle, field.name) for field in fields(Puzzle)}
    row |= {name: row[name] and " ".join(row[name]) for name in _SPACED}
    row |= {"start_word": puzzle.start, "end_word": puzzle.end, "steps": puzzle.steps}
    return row | {"seed": str(puzzle.seed), "count": str(puzzle.count)}


def _puzzle(row: Row[Any]) -> CollectedPuzzle:
    values = {field.name: row._mapping[field.name] for field in fields(CollectedPuzzle)}
    values |= {name: values[name] and tuple(values[name].split()) for name in _SPACED}
    values |= {"clues": tuple(row.clues), "others": tuple(map(tuple, row.others))}
    values |= {"seed": int(row.seed) if row.seed.isdecimal() else row.seed}
    values["count"] = int(values["count"])
    return CollectedPuzzle(**values)
