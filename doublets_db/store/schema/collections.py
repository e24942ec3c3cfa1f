"""Stored sets of puzzles. A collection is the sets that bear its name, and a draft bears none."""

from sqlalchemy import JSON, Column, Index, Integer, Text

from doublets_db.store.schema.base import numbered_table

puzzle_sets = numbered_table(
    "puzzle_sets",
    Column("collection", Text),
    Column("set_number", Integer),
    Column("set_at", Text, nullable=False),  # For a draft, when it was last changed.
    Column("size", Integer, nullable=False),
    Column("details", JSON, nullable=False),  # The fields of `PuzzleSet` but its puzzles and id.
    Column("puzzles", JSON, nullable=False),  # An object for each, with the fields of `Puzzle`.
)
Index("puzzle_sets_by_name", puzzle_sets.c.collection, puzzle_sets.c.set_number, unique=True)
