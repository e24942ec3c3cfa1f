"""Finding what would give more puzzles. No remedy is offered until it has been tried."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from doublets_db.advice import Remedy, fewest_needed, together
from doublets_db.api.puzzles.request import CheckedRequest
from doublets_db.errors import InputError
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Words
from doublets_db.words import builtin

# Given the changed request and the effort that it may spend, gives what it gains, or False.
Trial = Callable[[CheckedRequest, Effort], Words | bool]

_MOST_OFFERED = 3
# In the units of `Effort`. Moves that resize have one graph for all lengths, so it costs more.
_FOR_ONE_TRIAL, _FOR_NEW_WORDS, _FOR_NEW_WORDS_OF_ALL_LENGTHS = 150_000, 30_000, 300_000
_FOR_ANOTHER_GRAPH = 350_000


class Remedies:
    """Tries changes to one request's options, for as long as `effort` lasts."""

    def __init__(self, request: CheckedRequest, effort: Effort) -> None:
        self._request, self._options, self.effort = request, request.options, effort
        self._requests: dict[Remedy, CheckedRequest | None] = {}

    def drops(self, *names: str) -> list[Remedy]:
        """Return a remedy that drops each of these options that was given."""
        return [Remedy.drop(name) for name in names if getattr(self._options, name)]

    def working(self, candidates: Sequence[Remedy], helps: Trial) -> list[Remedy]:
        """Return the first few candidates that help, at most one for each option.

        If none does, return more moves or more words, or else several drops together.
        """
        found: dict[str, Remedy] = {}
        for remedy in candidates:
            is_wanted = len(found) < _MOST_OFFERED and remedy.option not in found
            if is_wanted and self._helps(remedy, helps):
                found[remedy.option] = remedy
        if ways := list(found.values()) or self._widening(helps):
            return ways
        drops = [remedy for remedy in candidates if remedy.action == "drop"]
        needed = fewest_needed(drops, lambda some: self._helps(together(some), helps))
        return [together(needed)] if needed else []

    def changed(self, remedy: Remedy) -> CheckedRequest | None:
        """Return the request as a remedy leaves it, or None if that is refused."""
        if remedy not in self._requests:
            changes: dict[str, Any] = {
                it.option: getattr(PuzzleOptions, it.option) if it.action == "drop" else it.value
                for it in remedy.changes
            }
            try:
                request = self._request.with_options(replace(self._options, **changes))
            except InputError:
                request = None
            self._requests[remedy] = request
            if request and request.graphs is not self._request.graphs:
                resizes = request.options.allowed_moves.resizes
                self.effort.spend(_FOR_NEW_WORDS_OF_ALL_LENGTHS if resizes else _FOR_NEW_WORDS)
        return self._requests[remedy]

    def _helps(self, remedy: Remedy, helps: Trial) -> bool:
        if self.effort.is_spent or not (request := self.changed(remedy)):
            return False
        effort = Effort(_FOR_ONE_TRIAL)
        does_help = bool(helps(request, effort))
        self.effort.spend(_FOR_ONE_TRIAL - effort.left)
        return does_help

    def _widening(self, helps: Trial) -> list[Remedy]:
        """These take a graph of their own, so the first that helps is enough."""
        options, answers, wider = self._options, self._request.answers, []
        if answers.name == builtin.ANSWERS and not options.age:
            wider.append(Remedy("word_list", builtin.DEFAULT))
        if not options.allowed_moves.resizes:
            wider.append(options.allowed_moves.adding("add-remove"))
        for remedy in wider:
            is_new_graph = remedy.option == "moves" and remedy not in self._requests
            if is_new_graph and self.effort.left < _FOR_ANOTHER_GRAPH:
                continue
            if self._helps(remedy, helps):
                return [remedy]
        return []
