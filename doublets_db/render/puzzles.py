"""Puzzles as records, and on a terminal."""

import json
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import Any

from doublets_db.puzzles.puzzle import CollectedPuzzle, Puzzle
from doublets_db.render.formats import table_lines
from doublets_db.render.safety import for_one_line
from doublets_db.sheets.wording import wording_for
from doublets_db.wording import counted
from doublets_db.words.language_data import language_data

_COLUMNS = ("start", "end", "steps", "count", "grade", "chain")
_DETAILS = ("seed", "word_list", "judge", "prompt", "clues", "fewest_steps", "shortcut")
KEYS = (*_COLUMNS, *_DETAILS, "par", "day", "instructions", "blanks", "grids")


def puzzle_record(puzzle: Puzzle) -> dict[str, Any]:
    place = ("number", "set_number", "set_at") if isinstance(puzzle, CollectedPuzzle) else ()
    record = {key: getattr(puzzle, key) for key in (*_COLUMNS, *_DETAILS, *place)}
    wording = wording_for(puzzle.language)
    return record | {
        "par": puzzle.par,
        "day": puzzle.day and puzzle.day.isoformat(),
        "instructions": wording.instructions(puzzle.chain) if puzzle.style == "clues" else None,
        "blanks": puzzle.blanks,
        "grids": [
            {"tiles": grid.tiles, "words": [it._asdict() for it in grid.hidden]}
            for grid in puzzle.grids
        ],
    }


def puzzle_row(puzzle: Puzzle) -> dict[str, Any]:
    """For CSV, with the clues in one cell as a file of pairs has them."""
    clues = [clue or "" for clue in puzzle.clues]
    has_bars = any("|" in clue for clue in clues)
    cell = json.dumps(clues, ensure_ascii=False) if has_bars else "|".join(clues)
    record = puzzle_record(puzzle)
    return record | {
        "clues": cell if any(clues) else None,
        "instructions": "|".join(record["instructions"] or ()) or None,
        "grids": json.dumps(record["grids"], ensure_ascii=False) if puzzle.grids else None,
    }


def puzzle_lines(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """A table, and then the clues of clued puzzles, any shortcuts, and any grids."""
    if not puzzles:
        return
    columns = list(_COLUMNS)
    if any(puzzle.par not in (None, puzzle.steps) for puzzle in puzzles):
        columns.insert(columns.index("count"), "par")
    if all(puzzle.is_for_spelling for puzzle in puzzles):
        columns = [column for column in columns if column not in ("count", "grade")]
    if any(puzzle.day for puzzle in puzzles):
        columns.insert(0, "day")
    if isinstance(puzzles[0], CollectedPuzzle):
        columns.insert(0, "set_number")
    if any(puzzle.prompt for puzzle in puzzles):
        columns.append("prompt")
    yield from table_lines((_as_written(puzzle, columns) for puzzle in puzzles), columns)
    for puzzle in puzzles:
        if puzzle.has_clues:
            yield ""
            spelling = language_data(puzzle.language).spelling
            clued = zip(map(spelling, puzzle.chain), puzzle.clues, strict=True)
            yield from _clue_lines(clued, set(map(spelling, puzzle.list_words or ())))
        for grid in puzzle.grids:
            yield "\nThe other words are in this grid:"
            yield from ("  " + " ".join(f"{tile:2}" for tile in row).rstrip() for row in grid.tiles)
            clues = {it.word: it.clue for it in grid.hidden}
            yield from _clue_lines(clues.items(), clues)
        if puzzle.fewest_steps and not puzzle.is_fair:
            named = f": {' '.join(puzzle.shortcut)}" if puzzle.shortcut else ""
            steps = puzzle.fewest_steps if not puzzle.shortcut else len(puzzle.shortcut) - 1
            yield (
                f"{puzzle.start} → {puzzle.end} has a shortcut of {counted(steps, 'step')} in"
                f" {puzzle.judge}{named}."
            )


def _as_written(puzzle: Puzzle, columns: Sequence[str]) -> dict[str, Any]:
    """Return a table's row. Its words are as a key has them, so a German noun has its capital."""
    chain = tuple(map(language_data(puzzle.language).spelling, puzzle.chain))
    row = {column: getattr(puzzle, column) for column in columns}
    return row | {"start": chain[0], "end": chain[-1], "chain": chain}


def _clue_lines(clues: Iterable[tuple[str, str | None]], marked: Container[str]) -> Iterator[str]:
    """The `marked` words are a spelling list's."""
    rows = [(f"{w}*", clue or "(read aloud)") if w in marked else (w, clue) for w, clue in clues]
    room = max(len(word) for word, _ in rows)
    for word, clue in rows:
        yield f"{word:{room}}  {for_one_line(clue or '')}".rstrip()
