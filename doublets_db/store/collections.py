"""Stored sets of puzzles. A collection is the sets that bear its name, and a draft bears none."""

from dataclasses import asdict, fields, replace
from datetime import date
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection, Row, delete, func, insert, select, update

from doublets_db.advice import Advice, Remedy
from doublets_db.boggle.board import HiddenWord
from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.puzzles.puzzle import (
    CollectedPuzzle,
    CollectionSummary,
    Item,
    Puzzle,
    PuzzleSet,
    WordGrid,
    Words,
)
from doublets_db.store.clock import now
from doublets_db.store.schema import numbered_table

puzzle_sets = numbered_table(
    "puzzle_sets",
    sa.Column("collection", sa.Text),
    sa.Column("set_number", sa.Integer),
    sa.Column("set_at", sa.Text, nullable=False),  # For a draft, when it was last changed.
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("details", sa.JSON, nullable=False),  # The fields of its set, but the puzzles and id.
    sa.Column("puzzles", sa.JSON, nullable=False),  # An object for each, with its fields.
    sa.Index("puzzle_sets_by_name", "collection", "set_number", unique=True),
)
_COLUMNS = puzzle_sets.c
_ADVICE = ("shortfalls", "notes")  # The fields of a set that hold it.

AnySet = PuzzleSet[Puzzle] | PuzzleSet[PhonicsChain]


def summaries(connection: Connection) -> list[CollectionSummary]:
    name = _COLUMNS.collection
    kind = func.coalesce(_COLUMNS.details["kind"].as_string(), "doublets")
    query = select(name, func.count(), func.sum(_COLUMNS.size), func.max(_COLUMNS.set_at), kind)
    query = query.where(name.is_not(None)).group_by(name).order_by(name)
    return [CollectionSummary(*row) for row in connection.execute(query)]


def chains(connection: Connection, name: str) -> list[Words]:
    sets = connection.scalars(select(_COLUMNS.puzzles).filter_by(collection=name))
    return [tuple(puzzle["chain"]) for puzzles in sets for puzzle in puzzles]


def sets(connection: Connection, name: str) -> list[AnySet]:
    query = select(puzzle_sets).filter_by(collection=name).order_by(_COLUMNS.set_number)
    found: list[AnySet] = []
    earlier = 0
    for row in connection.execute(query):
        if row.details.get("kind") == "phonics":
            found.append(_set(row, [PhonicsChain(**_with_tuples(it)) for it in row.puzzles]))
            continue
        place = {"set_number": row.set_number, "set_at": row.set_at}
        numbered = enumerate(map(_puzzle_fields, row.puzzles), earlier + 1)
        puzzles: list[Puzzle] = [CollectedPuzzle(**it, **place, number=n) for n, it in numbered]
        found.append(_set(row, puzzles))
        earlier += row.size
    return found


def add_set(connection: Connection, name: str, new: AnySet) -> int:
    """Return the number of the set."""
    query = select(func.count()).where(_COLUMNS.collection == name)
    number = connection.execute(query).scalar_one() + 1
    connection.execute(insert(puzzle_sets).values(collection=name, set_number=number, **_row(new)))
    return number


def remove(connection: Connection, name: str) -> None:
    connection.execute(delete(puzzle_sets).filter_by(collection=name))


def find_draft(connection: Connection, draft_id: int) -> PuzzleSet | None:
    row = connection.execute(select(puzzle_sets).filter_by(id=draft_id, collection=None)).first()
    return _set(row, [Puzzle(**_puzzle_fields(it)) for it in row.puzzles]) if row else None


def add_draft(connection: Connection, new: PuzzleSet, most: int) -> PuzzleSet:
    """Store a draft, and delete all but the `most` that were last changed."""
    draft_id = connection.execute(insert(puzzle_sets).values(_row(new))).lastrowid
    others = select(_COLUMNS.id).filter_by(collection=None).where(_COLUMNS.id != draft_id)
    stale = others.order_by(_COLUMNS.set_at.desc(), _COLUMNS.id.desc()).offset(most - 1)
    connection.execute(delete(puzzle_sets).where(_COLUMNS.id.in_(stale)))
    return replace(new, id=draft_id)


def update_draft(connection: Connection, draft: PuzzleSet) -> None:
    connection.execute(update(puzzle_sets).filter_by(id=draft.id).values(_row(draft)))


def _row(found: AnySet) -> dict[str, Any]:
    details = {name: value for name, value in vars(found).items() if name not in ("puzzles", "id")}
    details["kind"] = found.kind
    for name in _ADVICE:
        details[name] = [
            {"cause": it.cause, "remedies": list(map(asdict, it.remedies))} for it in details[name]
        ]
    puzzles = list(map(_stored_fields, found))
    return {"set_at": now(), "size": len(found), "details": details, "puzzles": puzzles}


def _stored_fields(puzzle: Puzzle | PhonicsChain) -> dict[str, Any]:
    """A puzzle that is copied from a collection leaves its place there behind."""
    if isinstance(puzzle, PhonicsChain):
        return asdict(puzzle)
    stored = {field.name: getattr(puzzle, field.name) for field in fields(Puzzle)}
    return stored | {"day": puzzle.day and puzzle.day.isoformat()}


def _set(row: Row[Any], puzzles: list[Item]) -> PuzzleSet[Item]:
    details = _with_tuples(row.details)
    details.pop("kind", None)
    for name in _ADVICE:
        details[name] = tuple(
            Advice(it["cause"], *map(_remedy, it["remedies"])) for it in details.get(name, ())
        )
    if row.collection:
        details["options"] = details.get("options", {}) | {"collection": row.collection}
    return PuzzleSet(puzzles, **details, id=row.id)


def _puzzle_fields(stored: dict[str, Any]) -> dict[str, Any]:
    day = stored.get("day")
    grids = tuple(
        WordGrid(tiles, tuple(map(HiddenWord._make, hidden)), others)
        for tiles, hidden, others in _with_tuples(stored.get("grids", ()))
    )
    return {**_with_tuples(stored), "day": day and date.fromisoformat(day), "grids": grids}


def _remedy(stored: dict[str, Any]) -> Remedy:
    return replace(Remedy(**stored), also=tuple(map(_remedy, stored["also"])))


def _with_tuples(value: Any) -> Any:
    """JSON turns tuples into lists, and this turns them back."""
    if isinstance(value, list):
        return tuple(map(_with_tuples, value))
    if isinstance(value, dict):
        return {key: _with_tuples(item) for key, item in value.items()}
    return value
