"""Sets that are stored while they are worked on, so that using one never sets it again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection

from doublets_db.api.puzzles.given_pairs import checked_text
from doublets_db.api.puzzles.puzzles import Puzzles
from doublets_db.api.subject import Subject
from doublets_db.checks import check_range
from doublets_db.errors import InputError, LimitError
from doublets_db.puzzles.puzzle import OwnPuzzle, Puzzle, PuzzleSet, Style
from doublets_db.sheets.options import SheetOptions
from doublets_db.store import collections

MOST_DRAFTS = 100
MOST_IN_A_DRAFT = 1000
# The options that still matter once a set's chains are known.
_LASTING = ("age", "avoid", "moves", "word_list", "judge", "open_ends", "daily_from")


class Drafts(Subject):
    """Sets in the making, each with its options, notes, edits and title. The latest 100 are kept.

    A draft's chains and style never change: `swap` and `restyle` return a new draft, so an id
    always means the same puzzles. Puzzles are numbered from 1.
    """

    def add(self, found: PuzzleSet) -> PuzzleSet:
        """Store a set, and return it with its `id`."""
        if len(found) > MOST_IN_A_DRAFT:
            raise LimitError(f"A draft has at most {MOST_IN_A_DRAFT:,} puzzles.", "number")
        with self._store.writing() as connection:
            return collections.add_draft(connection, found, MOST_DRAFTS)

    def show(self, draft_id: int) -> PuzzleSet:
        """Return a draft as it was left."""
        with self._store.reading() as connection:
            return _draft(connection, draft_id)

    def edit(
        self,
        draft_id: int,
        *,
        prompts: Mapping[int, str] | None = None,
        clues: Mapping[int, Mapping[str, str]] | None = None,
        sheet: Mapping[str, Any] | None = None,
    ) -> PuzzleSet:
        """Change a draft's text, and return the draft.

        `prompts` are by puzzle, and `clues` by puzzle and word. A word whose clue is empty is
        printed on its rung, or read aloud if it is a spelling word. `sheet` has keywords of
        `puzzle_sheet`, such as the title.
        """
        with self._store.writing() as connection:
            draft = _draft(connection, draft_id)
            puzzles = list(draft)
            for number, prompt in (prompts or {}).items():
                place = _place(draft, number)
                puzzles[place] = replace(puzzles[place], prompt=checked_text(prompt) or None)
            for number, by_word in (clues or {}).items():
                place = _place(draft, number)
                puzzles[place] = _with_clues(puzzles[place], by_word)
            draft = replace(draft, puzzles=puzzles, sheet={**draft.sheet, **(sheet or {})})
            SheetOptions(**draft.sheet)
            collections.update_draft(connection, draft)
        return draft

    def swap(self, draft_id: int, number: int) -> PuzzleSet:
        """Return a new draft with another puzzle in the place of one, and all else the same."""
        draft = self.show(draft_id)
        puzzles = list(draft)
        old = puzzles.pop(_place(draft, number))
        (new,) = Puzzles(self._workspace).puzzles(
            **draft.options, besides=puzzles, instead_of=old, record=False
        )
        puzzles.insert(number - 1, new)
        return self.add(replace(draft, puzzles=puzzles, swaps=draft.swaps + 1))

    def restyle(self, draft_id: int, style: Style) -> PuzzleSet:
        """Return a new draft of the same chains and text, as "plain", "clues" or "shuffle"."""
        draft = self.show(draft_id)
        if style not in ("plain", "clues", "shuffle"):
            raise InputError("The styles are plain, clues and shuffle.", "style")
        if any(puzzle.is_for_spelling for puzzle in draft):
            raise InputError(
                "A spelling ladder can be solved only with its clues in order.", "style"
            )
        styled: dict[str, Any] = {"clues": style == "clues", "shuffle": style == "shuffle"}
        lasting = {name: draft.options[name] for name in _LASTING if name in draft.options}
        again = Puzzles(self._workspace).puzzles(pairs=map(_as_given, draft), **lasting, **styled)
        if again.shortfalls:
            raise InputError(again.shortfalls[0].cause, "style")
        puzzles = [
            replace(new, seed=old.seed, day=old.day) for new, old in zip(again, draft, strict=True)
        ]
        options = {name: it for name, it in {**draft.options, **styled}.items() if it is not False}
        return self.add(replace(draft, puzzles=puzzles, options=options))


def _draft(connection: Connection, draft_id: int) -> PuzzleSet:
    check_range("draft_id", draft_id, noun="draft's id")
    if (draft := collections.find_draft(connection, draft_id)) is None:
        cause = f"That set is not stored. Outside collections, only the latest {MOST_DRAFTS} are."
        raise InputError(cause, "draft_id")
    return draft


def _place(draft: PuzzleSet, number: int) -> int:
    check_range("number", number, most=len(draft), noun="puzzle's number")
    return number - 1


def _with_clues(puzzle: Puzzle, by_word: Mapping[str, str]) -> Puzzle:
    clues = dict(zip(puzzle.chain, puzzle.clues, strict=True)) | puzzle.sheet_clues
    for word, clue in by_word.items():
        if word not in clues:
            raise InputError(f"{puzzle.start} → {puzzle.end} has no word {word!r}.", "clues")
        clues[word] = checked_text(clue) or None
    grids = tuple(
        grid._replace(hidden=tuple(it._replace(clue=clues[it.word]) for it in grid.hidden))
        for grid in puzzle.grids
    )
    return replace(puzzle, clues=tuple(clues[word] for word in puzzle.chain), grids=grids)


def _as_given(puzzle: Puzzle) -> OwnPuzzle:
    """Return a puzzle as `pairs` takes it. A cleared clue is "", so that it is not looked up."""
    blank = None if puzzle.style == "plain" else ""
    return OwnPuzzle(puzzle.chain, puzzle.prompt, [clue or blank for clue in puzzle.clues])
