from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from doublets_db.api.subject import Subject

if TYPE_CHECKING:
    from doublets_db.api.given_words import GivenWords
    from doublets_db.api.puzzles.options import GivenPuzzles
    from doublets_db.puzzles.puzzle import CollectedPuzzle, CollectionSummary, Puzzle, PuzzleSet


class Setting(Subject):
    """Setting puzzles."""

    def puzzles(
        self,
        *,
        length: int | None = None,
        steps: int | None = None,
        number: int | None = None,
        seed: int | str | None = None,
        start: str | None = None,
        end: str | None = None,
        unique: bool = False,
        grade: str | None = None,
        avoid: GivenWords = (),
        related: bool = False,
        age: int | None = None,
        with_words: GivenWords | None = None,
        pairs: GivenPuzzles | None = None,
        encoding: str | None = None,
        moves: str | Iterable[str] = "change",
        clues: bool | None = None,
        shuffle: bool = False,
        share_ends: bool = False,
        besides: Iterable[Puzzle | Sequence[str]] = (),
        instead_of: Puzzle | None = None,
        collection: str | None = None,
        record: bool = True,
        word_list: str | None = None,
        judge: str | None = None,
    ) -> PuzzleSet:
        """Set doublets. If fewer can be set than were asked for, the result's `shortfalls` say why.

        `clues` is by default true only if `pairs` has clues. `besides` has the other puzzles of a
        sheet, as puzzles or chains, with which the new ones share no end. With `instead_of` too,
        one puzzle is set to take that one's place. The set is new to `collection`, and is added to
        it unless `record` is false.
        """
        from doublets_db.api.given_words import given_words
        from doublets_db.api.puzzles import collections
        from doublets_db.api.puzzles.job import PuzzleJob, puzzle_lists
        from doublets_db.api.puzzles.options import PuzzleRequest

        request = PuzzleRequest(
            length=length,
            steps=steps,
            number=number,
            seed=seed,
            start=start,
            end=end,
            unique=unique,
            grade=grade,
            avoid=given_words(avoid),
            related=related,
            age=age,
            with_words=None if with_words is None else given_words(with_words),
            pairs=pairs,
            encoding=encoding,
            moves=moves if isinstance(moves, str) else tuple(moves),
            clues=clues,
            shuffle=shuffle,
            share_ends=share_ends,
            besides=besides,
        )
        workspace = self._workspace
        collected = None if collection is None else collections.chains(workspace, collection)
        lists = puzzle_lists(workspace, word_list, judge)
        if instead_of:
            request = request.instead_of(instead_of, lists[1].clean)
        found = PuzzleJob(*lists, request, collected, workspace.progress).run()
        if collection is not None and record and found.puzzles:
            collections.add(workspace, collection, found.puzzles)
        return found

    def puzzle_sheet(
        self,
        puzzles: Iterable[Puzzle],
        *,
        title: str | None = None,
        paper: str = "a4",
        per_page: int | None = None,
    ) -> bytes:
        """A PDF of the puzzles, each in the style in which it was set, and then their key."""
        from doublets_db.extras import require_extra

        require_extra("print", "A sheet")
        from doublets_db.sheets.puzzle_sheet import puzzle_sheet

        return puzzle_sheet(list(puzzles), title, paper, per_page)


class Collections(Subject):
    """Named series of puzzles, in which no pair comes twice. Call it to list them."""

    def __call__(self) -> list[CollectionSummary]:
        from doublets_db.api.puzzles import collections

        return collections.summaries(self._workspace)

    def show(self, name: str, *, set_number: int | None = None) -> list[CollectedPuzzle]:
        """Its puzzles as they were set, oldest first, or only those of one set."""
        from doublets_db.api.puzzles import collections

        return collections.show(self._workspace, name, set_number)

    def add(self, name: str, puzzles: Iterable[Puzzle]) -> int:
        """Store puzzles as the collection's next set, and return that set's number."""
        from doublets_db.api.puzzles import collections

        return collections.add(self._workspace, name, list(puzzles))

    def remove(self, name: str) -> int:
        """Returns how many puzzles it had."""
        from doublets_db.api.puzzles import collections

        return collections.remove(self._workspace, name)
