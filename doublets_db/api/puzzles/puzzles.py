"""Setting puzzles."""

from dataclasses import replace

from doublets_db.api.puzzles.collections import Collections
from doublets_db.api.puzzles.new_puzzles import set_new, set_replacement
from doublets_db.api.puzzles.own_puzzles import answer_own
from doublets_db.api.puzzles.request import CheckedRequest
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
        request = CheckedRequest(self._workspace, options, collected)
        if options.instead_of:
            found = set_replacement(request, options.instead_of, options.besides)
        elif request.options.is_spelling_sheet:
            found = SpellingSetter(request, request.spelling_list.words).whole_set()
        elif request.own_puzzles:
            found = answer_own(request)
        else:
            found = set_new(request)
        if name is not None and options.record:
            collections.add(name, found)
        return found
