"""Finding what would give more puzzles. No remedy is offered until it has been tried."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from doublets_db.advice import Remedy
from doublets_db.api.puzzles.maker import PuzzleMaker
from doublets_db.errors import InputError
from doublets_db.ladders.moves import Moves
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.words import builtin

# Given the changed options' maker and the effort that it may spend, says whether they do better.
Trial = Callable[[PuzzleMaker, Effort], bool]

_MOST_OFFERED = 3
# In the units of `Effort`. Moves that resize have one graph for all lengths, so it costs more.
_FOR_ONE_TRIAL, _FOR_NEW_WORDS, _FOR_NEW_WORDS_OF_ALL_LENGTHS = 150_000, 30_000, 300_000
_FOR_ANOTHER_GRAPH = 350_000


class Remedies:
    """Tries changes to one request's options, for as long as `effort` lasts."""

    def __init__(self, maker: PuzzleMaker, effort: Effort) -> None:
        self._maker, self._options, self.effort = maker, maker.options, effort
        self._makers: dict[Remedy, PuzzleMaker | None] = {}

    def drops(self, *names: str) -> list[Remedy]:
        """Return a remedy that drops each of these options that was given."""
        return [Remedy.drop(name) for name in names if getattr(self._options, name)]

    def working(self, candidates: Iterable[Remedy], helps: Trial) -> list[Remedy]:
        """Return the first few candidates that help, at most one for each option.

        If none does, return more moves or more words, or else several drops together.
        """
        found: dict[str, Remedy] = {}
        candidates = list(candidates)
        for remedy in candidates:
            is_wanted = len(found) < _MOST_OFFERED and remedy.option not in found
            if is_wanted and self._helps(remedy, helps):
                found[remedy.option] = remedy
        drops = [remedy for remedy in candidates if remedy.action == "drop"]
        return list(found.values()) or self._widening(helps) or self._together(drops, helps)

    def changed(self, remedy: Remedy) -> PuzzleMaker | None:
        """Return the maker for the options after a remedy, or None if they are refused."""
        if remedy not in self._makers:
            changes: dict[str, Any] = {
                it.option: getattr(PuzzleOptions, it.option) if it.action == "drop" else it.value
                for it in remedy.changes
            }
            try:
                maker = self._maker.with_options(replace(self._options, **changes))
            except InputError:
                maker = None
            self._makers[remedy] = maker
            if maker and maker.graphs is not self._maker.graphs:
                resizes = maker.options.allowed_moves.resizes
                self.effort.spend(_FOR_NEW_WORDS_OF_ALL_LENGTHS if resizes else _FOR_NEW_WORDS)
        return self._makers[remedy]

    def _helps(self, remedy: Remedy, helps: Trial) -> bool:
        if self.effort.is_spent or not (maker := self.changed(remedy)):
            return False
        effort = Effort(_FOR_ONE_TRIAL)
        does_help = helps(maker, effort)
        self.effort.spend(_FOR_ONE_TRIAL - effort.left)
        return does_help

    def _widening(self, helps: Trial) -> list[Remedy]:
        """These take a graph of their own, so the first that helps is enough."""
        options, answers, wider = self._options, self._maker.answers, []
        if not options.allowed_moves.resizes:
            names = Moves([*options.allowed_moves.names, "add-remove"]).names
            wider.append(Remedy("moves", ",".join(names)))
        if answers.name == builtin.ANSWERS and not options.age:
            wider.insert(0, Remedy("word_list", builtin.DEFAULT))
        for remedy in wider:
            is_new_graph = remedy.option == "moves" and remedy not in self._makers
            if is_new_graph and self.effort.left < _FOR_ANOTHER_GRAPH:
                continue
            if self._helps(remedy, helps):
                return [remedy]
        return []

    def _together(self, drops: list[Remedy], helps: Trial) -> list[Remedy]:
        """Drop everything, and then put back what need not go."""
        if len(drops) < 2 or not self._helps(_all_of(drops), helps):
            return []
        for drop in reversed(drops):
            rest = [other for other in drops if other != drop]
            if len(rest) > 1 and self._helps(_all_of(rest), helps):
                drops = rest
        return [_all_of(drops)]


def _all_of(remedies: list[Remedy]) -> Remedy:
    return replace(remedies[0], also=tuple(remedies[1:]))
