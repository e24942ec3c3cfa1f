"""What a coach knows of a doublet: its par, a hint, and where a chain lost steps."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial
from itertools import repeat
from typing import NamedTuple

from doublets_db.ladders.chain import Chain, chain_of
from doublets_db.ladders.graph import Graph

Route = tuple[str, ...]  # From where the player stands to the end. It is empty if there is no way.

_ROUTES_KEPT = 1024  # Par, the best chain and the review all start from the same one.


class ReviewedStep(NamedTuple):
    word: str
    steps_left: int | None  # None at a dead end.
    better: str | None  # A word that would have left fewer, if the step lost any.


_new_step = partial(tuple.__new__, ReviewedStep)  # Twice as quick as calling the class.


class Coach:
    """Goes by everyday words wherever they lead to the end, and otherwise by all the graph's.

    Everyday words are those of at most `everyday_rarity`; with None, all words are alike. A
    chain's own ends may be any words. Every word that it is given must be in the graph.
    """

    def __init__(self, graph: Graph, everyday_rarity: int | None = None) -> None:
        self._graph, self._rude = graph, frozenset(graph.spelled(graph.rude))
        self._everyday = None
        if everyday_rarity is not None:
            self._is_everyday = bytes(rarity <= everyday_rarity for rarity in graph.rarity)
            self._rare = [word for word, is_kept in enumerate(self._is_everyday) if not is_kept]
            self._everyday = graph.scratch_among(self._is_everyday)
        self._open_route = lru_cache(_ROUTES_KEPT)(self._route)

    def par(self, start: str, end: str) -> tuple[int, bool] | None:
        """The steps to match, and whether they are by everyday words."""
        route, is_everyday = self._open_route(start, end)
        return (len(route) - 1, is_everyday) if route else None

    def suggest(self, word: str, end: str, used: Collection[str] = ()) -> tuple[Chain, bool] | None:
        """The best chain from `word` around those `used`, and whether it is of everyday words.

        It takes more steps to go round a rude word, and has one only if every way does.
        """
        route, is_everyday = self._route(word, end, used) if used else self._open_route(word, end)
        if not self._rude.isdisjoint(route[1:-1]):
            polite = self._route(word, end, self._rude.union(used))
            route, is_everyday = polite if polite[0] else (route, is_everyday)
        return (chain_of(route), is_everyday) if route else None

    def review(self, words: Sequence[str], end: str) -> list[ReviewedStep]:
        """Each step of a chain. The steps left after a word never go back through earlier ones."""
        route, is_everyday = self._open_route(words[0], end)
        if route == tuple(words):  # Nothing was lost. This is twice as quick as the loop.
            return list(
                map(_new_step, zip(words[1:], reversed(range(len(words) - 1)), repeat(None)))
            )
        by_everyday = is_everyday  # Where par goes by all words, so does every step.
        steps = []
        for place, word in enumerate(words[1:], 1):
            before, was_everyday, better = route, is_everyday, None
            if len(before) > 1 and word == before[1] and was_everyday == by_everyday:
                route = before[1:]  # The rest of a best route is a best route.
            else:
                route, is_everyday = self._route(word, end, words[:place], by_everyday)
                measured = route
                if before and is_everyday and not was_everyday:
                    measured, _ = self._route(word, end, words[:place], False)  # Like with like.
                if len(before) > 1 and not 0 < len(measured) < len(before):
                    better = None if before[1] in self._rude and before[1] != end else before[1]
            steps.append(_new_step((word, len(route) - 1 if route else None, better)))
        return steps

    def _route(
        self, word: str, end: str, closed: Collection[str] = (), by_everyday: bool = True
    ) -> tuple[Route, bool]:
        """The best route, and whether it is of everyday words."""
        graph = self._graph
        here, goal = graph.numbers[word], graph.numbers[end]
        avoid = graph.numbered(closed) if closed else []
        if by_everyday and self._everyday:
            if self._is_everyday[here] and self._is_everyday[goal]:
                route = self._everyday.searcher.best_chain(here, goal, avoid)
            else:  # The everyday graph has no edge to this end.
                route = graph.best_chain(here, goal, avoid + self._rare)
            if route:
                return route, True
        return graph.scratch.searcher.best_chain(here, goal, avoid) or (), False
