"""Ranking ladders, and choosing a set in which they differ."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import islice, pairwise, starmap
from typing import NamedTuple

from doublets_db.puzzles.graphs import PuzzleGraph
from doublets_db.puzzles.options import DEFAULT_NUMBER, PuzzleOptions
from doublets_db.puzzles.puzzle import Step, Words

# These add to the costs of a ladder's words, for which see `answer_words`.
_DULL_END = 90
_NO_PROMPT = 40  # In a theme, whose ends are never dull.
_UNUSED_MOVE = 8
_WORD_IN_COLLECTION = 3  # For each time that it was used, and as much again at an end.
_STEP_IN_COLLECTION = 8
_WORD_IN_SET = 6
_STEP_IN_SET = 60
_END_IN_SET = 40  # For each time that it was used.
_ALL_OF_ONE_LENGTH = 400  # Times the share of the set that has as many steps, if they should vary.


class RankedChain(NamedTuple):
    """A ladder that a set might take. The less its cost, the better it is."""

    cost: int
    chain: Words
    prompt: str | None = None
    grade: str | None = None  # If it has been measured.


def ranked(
    graph: PuzzleGraph, options: PuzzleOptions, chain: Words, prompt: str | None = None
) -> RankedChain:
    """Give a chain its cost, by its words, its ends and its moves."""
    ratings = graph.ratings
    cost = sum([ratings[word].cost for word in chain])
    if prompt is None and options.theme:
        cost += _NO_PROMPT
    elif prompt is None:
        cost += _DULL_END * (2 - ratings[chain[0]].is_good_end - ratings[chain[-1]].is_good_end)
    if len(options.allowed_moves.names) > 1:
        kinds = set(starmap(_move, pairwise(chain)))
        cost += _UNUSED_MOVE * (len(options.allowed_moves.names) - len(kinds))
    return RankedChain(cost, chain, prompt)


@lru_cache(maxsize=10_000)  # A pool's ladders share most of their steps.
def _move(before: str, after: str) -> str:
    return Step.between(before, after).move


class Chooser:
    """A set as it grows.

    It never takes a pair twice, nor one of `collected`, in either direction. No two of its
    ladders share an end, nor one with `besides`, more often than the options allow.
    """

    def __init__(
        self, options: PuzzleOptions, collected: Iterable[Words] = (), besides: Iterable[Words] = ()
    ) -> None:
        self._options, self._collected, self._besides = options, list(collected), list(besides)
        self.earlier = len(self._collected) + len(self._besides)
        self.ladders: list[RankedChain] = []
        self.placed: set[str] = set()  # The words on those ladders.
        self.used_ends: set[str] = set()
        self._pairs = {frozenset((chain[0], chain[-1])) for chain in self._collected}
        self._uses = Counter(word for chain in self._collected for word in chain)
        self._collected_steps = {step for chain in self._collected for step in _both_ways(chain)}
        self._words: set[str] = set()
        self._steps: set[tuple[str, str]] = set()
        self._end_uses: Counter[str] = Counter()
        self._lengths: Counter[int] = Counter()
        should_vary = options.ramp or len(options.step_range or ()) > 1
        self._length_cost = _ALL_OF_ONE_LENGTH if should_vary else 0
        self._size = options.number or DEFAULT_NUMBER
        for chain in self._besides:
            self._note(chain)

    def with_first(self, count: int) -> "Chooser":
        """The set as it was when it had so many ladders."""
        earlier = Chooser(self._options, self._collected, self._besides)
        for ladder in self.ladders[:count]:
            earlier.take(ladder)
        return earlier

    def is_open(self, start: str, end: str) -> bool:
        is_free = start not in self.used_ends and end not in self.used_ends
        return is_free and frozenset((start, end)) not in self._pairs

    def take(self, ladder: RankedChain) -> None:
        self.ladders.append(ladder)
        self.placed.update(ladder.chain)
        self._note(ladder.chain)

    def choose(self, ladders: Iterable[RankedChain], number: int, pool: int) -> None:
        """Take ladders until the set has `number`, each the best of a pool.

        A ladder's cost can only rise as the set grows, so only the cheapest is costed again.
        """
        coming = iter(ladders)
        while len(self.ladders) < number and (some := list(islice(coming, pool))):
            heap = [(ladder.cost, place) for place, ladder in enumerate(some)]
            heapify(heap)
            while heap and len(self.ladders) < number:
                cost, place = heappop(heap)
                ladder = some[place]
                if not self.is_open(ladder.chain[0], ladder.chain[-1]):
                    continue
                if (cost_now := ladder.cost + self._repetition(ladder.chain)) > cost:
                    heappush(heap, (cost_now, place))
                else:
                    self.take(ladder)

    def _repetition(self, chain: Words) -> int:
        return (
            _WORD_IN_COLLECTION * sum([self._uses.get(w, 0) for w in (*chain, chain[0], chain[-1])])
            + _STEP_IN_COLLECTION * len(self._collected_steps.intersection(pairwise(chain)))
            + _WORD_IN_SET * len(self._words.intersection(chain))
            + _STEP_IN_SET * len(self._steps.intersection(pairwise(chain)))
            + _END_IN_SET * (self._end_uses.get(chain[0], 0) + self._end_uses.get(chain[-1], 0))
            + self._length_cost * self._lengths[len(chain)] // self._size
        )

    def _note(self, chain: Words) -> None:
        self._pairs.add(frozenset((chain[0], chain[-1])))
        self._lengths[len(chain)] += 1
        if not self._options.share_ends:
            for end in {chain[0], chain[-1]} - {self._options.start, self._options.end}:
                self._end_uses[end] += 1
                if self._end_uses[end] >= self._options.uses_of_an_end:
                    self.used_ends.add(end)
            self._words.update(chain)
            self._steps.update(_both_ways(chain))


def _both_ways(chain: Words) -> list[tuple[str, str]]:
    return [*pairwise(chain), *pairwise(chain[::-1])]
