"""Setting puzzles, and printing them."""

from collections.abc import Iterable

from doublets_db.api.puzzles.collections import Collections
from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.api.puzzles.new_puzzles import set_new, set_replacement
from doublets_db.api.puzzles.own_puzzles import answer_own
from doublets_db.api.subject import Subject, takes
from doublets_db.extras import require_extra
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Puzzle, PuzzleSet


class Puzzles(Subject):
    """Setting puzzles, and printing them."""

    @takes(PuzzleOptions)
    def puzzles(self, options: PuzzleOptions) -> PuzzleSet:
        """Set doublets. `PuzzleOptions` explains each keyword.

        If fewer can be set than were asked for, the result's `shortfalls` say why.
        """
        collections, name = Collections(self._workspace), options.collection
        collected = [] if name is None else collections.chains(name)
        maker = PuzzleMaker(self._workspace, options)
        if options.instead_of:
            found = set_replacement(maker, options.instead_of, collected)
        elif maker.own_puzzles:
            found = answer_own(maker, collected)
        else:
            found = set_new(maker, collected)
        if name is not None and options.record and found.puzzles:
            collections.add(name, found)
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
        require_extra("print", "A sheet")
        from doublets_db.sheets.puzzle_sheet import puzzle_sheet

        return puzzle_sheet(list(puzzles), title, paper, per_page)
