"""Puzzles as records, and on a terminal."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from doublets_db.puzzles.puzzle import CollectedPuzzle, Puzzle
from doublets_db.render.formats import table_lines
from doublets_db.render.safety import for_one_line
from doublets_db.wording import counted

_COLUMNS = ("start", "end", "steps", "count", "grade", "chain")
_DETAILS = ("seed", "word_list", "judge", "prompt", "clues", "fewest_steps", "shortcut", "par")
KEYS = (*_COLUMNS, *_DETAILS, "day")


def puzzle_record(puzzle: Puzzle) -> dict[str, Any]:
    place = ("number", "set_number", "set_at") if isinstance(puzzle, CollectedPuzzle) else ()
    record = {key: getattr(puzzle, key) for key in (*KEYS, *place)}
    return record | {"day": puzzle.day and puzzle.day.isoformat()}


def puzzle_row(puzzle: Puzzle) -> dict[str, Any]:
    """For CSV, with the clues in one cell as a file of pairs has them."""
    clues = [clue or "" for clue in puzzle.clues]
    has_bars = any("|" in clue for clue in clues)
    cell = json.dumps(clues, ensure_ascii=False) if has_bars else "|".join(clues)
    return puzzle_record(puzzle) | {"clues": cell if any(clues) else None}


def puzzle_lines(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """A table, and then the clues of clued puzzles and any shortcuts."""
    if not puzzles:
        return
    columns = list(_COLUMNS)
    if any(puzzle.par not in (None, puzzle.steps) for puzzle in puzzles):
        columns.insert(columns.index("count"), "par")
    if any(puzzle.day for puzzle in puzzles):
        columns.insert(0, "day")
    if isinstance(puzzles[0], CollectedPuzzle):
        columns.insert(0, "set_number")
    if any(puzzle.prompt for puzzle in puzzles):
        columns.append("prompt")
    yield from table_lines(map(puzzle_record, puzzles), columns)
    for puzzle in puzzles:
        if puzzle.has_clues:
            yield ""
            room = max(map(len, puzzle.chain))
            for word, clue in zip(puzzle.chain, puzzle.clues, strict=True):
                yield f"{word:{room}}  {for_one_line(clue or '')}".rstrip()
        if not puzzle.is_fair:
            named = f": {' '.join(puzzle.shortcut)}" if puzzle.shortcut else ""
            steps = puzzle.fewest_steps if not puzzle.shortcut else len(puzzle.shortcut) - 1
            yield (
                f"{puzzle.start} → {puzzle.end} has a shortcut of {counted(steps, 'step')} in"
                f" {puzzle.judge}{named}."
            )
