"""What a coach knows of a doublet: its par, a hint, and where a chain lost steps."""

from collections.abc import Collection, Sequence, Set
from functools import lru_cache
from typing import NamedTuple

from doublets_db.kernels.routes import NO_ROUTE, find_routes
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.graph import Graph

_WORDS_OF_ROUTES_KEPT = 20_000_000  # 160 MB at most, and only a batch with many ends fills it.


class ReviewedStep(NamedTuple):
    word: str
    steps_left: int | None  # None at a dead end.
    better: str | None  # A word that would have left fewer, if the step lost any.


class Route(NamedTuple):
    words: list[int]  # From where the player stands to the end.
    is_everyday: bool


class Coach:
    """Goes by everyday words wherever they lead to the end, and otherwise by all the graph's.

    Everyday words are those of at most `everyday_rarity`; with None, all words are alike. A
    chain's own ends may be any words. Every word that it is given must be in the graph.
    """

    def __init__(self, graph: Graph, everyday_rarity: int | None = None) -> None:
        self._graph = graph
        self._passable = {False: b"\1" * len(graph.words)}
        if everyday_rarity is not None:
            everyday = bytes(rarity <= everyday_rarity for rarity in graph.rarity)
            self._passable = {True: everyday, **self._passable}
        self._kept_routes = lru_cache(_WORDS_OF_ROUTES_KEPT // len(graph.words))(self._routes)

    def par(self, start: str, end: str) -> tuple[int, bool] | None:
        """The steps to match, and whether they are by everyday words."""
        route = self._route(self._graph.numbers[start], self._graph.numbers[end])
        return route and (len(route.words) - 1, route.is_everyday)

    def suggest(self, word: str, end: str, used: Collection[str] = ()) -> tuple[Chain, bool] | None:
        """The best chain from `word` around those `used`, and whether it is of everyday words.

        It takes more steps to go round a rude word, and has one only if every way does.
        """
        graph = self._graph
        here, goal, closed = graph.numbers[word], graph.numbers[end], set(graph.numbered(used))
        route = self._route(here, goal, closed)
        if route and not graph.rude.isdisjoint(route.words[1:-1]):
            route = self._route(here, goal, closed | graph.rude) or route
        return route and (Chain(graph.spelled(route.words)), route.is_everyday)

    def review(self, words: Sequence[str], end: str) -> list[ReviewedStep]:
        """Each step of a chain. The steps left after a word never go back through earlier ones."""
        graph = self._graph
        first, *path = graph.numbered(words)
        goal, used = graph.numbers[end], {first}
        before, steps = self._route(first, goal), []
        # Where par goes by all words, so does every step.
        by_everyday = bool(before and before.is_everyday)
        for word in path:
            after = measured = self._route(word, goal, used, by_everyday)
            if before and after and after.is_everyday and not before.is_everyday:
                measured = self._route(word, goal, used, False)  # Like is compared with like.
            better = None
            if before and (not measured or len(measured.words) >= len(before.words)):
                choice = before.words[1]
                better = None if choice in graph.rude and choice != goal else graph.words[choice]
            steps.append(ReviewedStep(graph.words[word], after and len(after.words) - 1, better))
            used.add(word)
            before = after
        return steps

    def _route(
        self, word: int, end: int, closed: Set[int] = frozenset(), by_everyday: bool = True
    ) -> Route | None:
        for is_everyday in self._passable if by_everyday else [False]:
            # Most routes don't go near the closed words, so the open one is tried first.
            path = _follow(*self._kept_routes(end, is_everyday), word)
            if path and not closed.isdisjoint(path[1:-1]):
                path = _follow(*self._routes(end, is_everyday, closed), word)
            if path:
                return Route(path, is_everyday)
        return None

    def _routes(
        self, end: int, is_everyday: bool, closed: Collection[int] = ()
    ) -> tuple[Sequence[int], Sequence[int]]:
        graph, passable = self._graph, bytearray(self._passable[is_everyday])
        for word in closed:
            passable[word] = False
        steps, following = find_routes(graph.offsets, graph.targets, graph.weights, passable, end)
        return steps, following


def _follow(steps: Sequence[int], following: Sequence[int], word: int) -> list[int]:
    if steps[word] == NO_ROUTE:
        return []
    path = [word]
    for _ in range(steps[word]):
        word = following[word]
        path.append(word)
    return path
