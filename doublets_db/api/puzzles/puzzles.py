"""Setting puzzles."""

from dataclasses import replace

from doublets_db.api.puzzles.collections import Collections
from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.api.puzzles.new_puzzles import set_new, set_replacement
from doublets_db.api.puzzles.own_puzzles import answer_own
from doublets_db.api.puzzles.spelling_sheet import SpellingSetter
from doublets_db.api.subject import Subject, takes
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import PuzzleSet


class Puzzles(Subject):
    """Setting puzzles."""

    @takes(PuzzleOptions)
    def puzzles(self, options: PuzzleOptions) -> PuzzleSet:
        """Set doublets. `PuzzleOptions` explains each keyword.

        If fewer can be set than were asked for, the result's `shortfalls` say why. If none can,
        this raises `NoPuzzleError`.
        """
        collections, name = Collections(self._workspace), options.collection
        collected = [] if name is None else collections.chains(name)
        if name is not None and options.first_day and not options.instead_of:
            collections.check_first_day(name, options.first_day)
        options = replace(options, besides=list(options.besides))
        maker = PuzzleMaker(self._workspace, options)
        if options.instead_of:
            found = set_replacement(maker, options.instead_of, options.besides, collected)
        elif maker.options.is_spelling_sheet:
            earlier = [*collected, *maker.besides]
            found = SpellingSetter(maker, maker.spelling_words, earlier).whole_set()
        elif maker.own_puzzles:
            found = answer_own(maker, collected)
        else:
            found = set_new(maker, collected)
        if name is not None and options.record:
            collections.add(name, found)
        return found
