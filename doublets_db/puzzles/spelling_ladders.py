"""Clued ladders on which the words of a spelling list are blanks.

A ladder is built from the bottom, since a word with only one neighbour can stand nowhere else. It
begins at the list's most isolated word, climbs to the nearest other word of the list while there is
one within a few steps, and ends at a word that can be printed.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from heapq import heappop, heappush
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from doublets_db.chance import Chance
from doublets_db.puzzles.letter_steps import LetterSteps
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Words

_USUAL_SIZES = range(6, 13)  # Words on a ladder.
_FEWEST_WORDS = 4  # If no longer ladder holds a word.
_MOST_BETWEEN = 4  # Other words, between two of the list's.
_MOST_TRIES = 400  # Chains that one search may look at.
_TOPS_COMPARED = 8
_SPARE_TRIES = 100
# Costs, on the scale of a step's.
_USED_AGAIN, _SKIPPABLE, _DULL_START, _EXTRA_WORD = 8, 2, 3, 4
_LINK_LIMITS = 10, 16, 24  # For the steps from one of the list's words to the next.


class Candidate(NamedTuple):
    """What is known of a word that may go on a ladder."""

    cost: float
    is_good_start: bool
    forms: Set[str]  # Two words that share one differ only by an ending, an accent or a spelling.


class LadderBuilder:
    """Builds the ladders of one set. Inside it, a chain runs from the bottom rung upwards.

    `given_away` returns the forms of the words in a word's clue. No ladder has the ends of one of
    the `earlier` ones, or most of its steps.
    """

    def __init__(
        self,
        options: PuzzleOptions,
        candidates: Mapping[str, Candidate],
        given_away: Callable[[str], Set[str]],
        list_words: Words,
        earlier: Iterable[Words],
    ) -> None:
        moves = options.allowed_moves if options.moves else None
        self._steps_from = LetterSteps(candidates, moves).steps_from
        self._candidates, self._given_away = candidates, given_away
        self._list_words = list_words
        self._waiting: set[str] = set()  # Those of them that `ladders` has yet to place.
        self._earlier = [({it[0], it[-1]}, _steps_of(it)) for it in earlier]
        self._sizes, self._fewest = _USUAL_SIZES, _FEWEST_WORDS
        if steps := options.step_range:
            self._sizes, self._fewest = range(steps.start + 1, steps.stop + 1), steps.start + 1
        self._used: set[str] = set()

    def ladders(self) -> list[Words]:
        """Return ladders that hold as many of the list's words as can be, at the least cost.

        Long links between those words save ladders but wander, so several limits are tried.
        """
        earlier, plans = self._earlier, []
        order = sorted(self._list_words, key=lambda word: len(self._steps_from(word)))
        for limit in _LINK_LIMITS:
            self._waiting, self._used, self._earlier = set(order), set(), list(earlier)
            found = [self._ending_at(word, limit) for word in order if word in self._waiting]
            plan = list(filter(None, found))
            plans.append(
                (len(self._waiting), sum(map(self._total_cost, plan)), plan, self._earlier)
            )
        *_, best, self._earlier = min(plans, key=lambda plan: plan[:2])
        self._waiting, self._used = set(), set().union(*best)
        return best

    def spare_ladders(self, number: int, chance: Chance) -> list[Words]:
        """Return up to `number` ladders that end at any good word, to fill a set up."""
        ends = [word for word, it in self._candidates.items() if it.is_good_start]
        linked = filter(self._steps_from, chance.shuffled(ends))
        some = islice(linked, _SPARE_TRIES + 2 * number)
        return list(islice(filter(None, map(self._ending_at, some)), number))

    def _ending_at(self, last: str, limit: float = _LINK_LIMITS[-1]) -> Words | None:
        """Add a ladder to the set, if one can end at this word. No link costs more than `limit`."""
        chain: Words = (last,)
        while longer := self._to_list_word(chain, limit):
            chain = longer
        if not (whole := self._topped(chain)):
            return None
        self._waiting.difference_update(whole)
        self._used.update(whole)
        self._earlier.append(({whole[0], whole[-1]}, _steps_of(whole)))
        return whole[::-1]

    def _total_cost(self, ladder: Words) -> float:
        steps = sum(self._steps_from(before)[after] for before, after in pairwise(ladder))
        return steps + _EXTRA_WORD * sum(word not in self._list_words for word in ladder)

    def _to_list_word(self, chain: Words, limit: float) -> Words | None:
        """Extend a chain to the nearest waiting word above which the ladder can be finished."""
        wanted = self._waiting.difference(chain)
        near = {other for word in wanted for other in self._steps_from(word)}
        most = min(len(chain) + _MOST_BETWEEN + 1, self._sizes[-1] - 1)

        def may_lead_there(word: str, room: int) -> bool:
            if word in wanted or room > 2 or (room and word in near):
                return True
            return room == 2 and not near.isdisjoint(self._steps_from(word))

        climbs = takewhile(lambda it: it[0] <= limit, self._climbs(chain, most, may_lead_there))
        found = (it for _, it in climbs if it[-1] in wanted)
        return next((it for it in found if self._topped(it)), None) if near else None

    def _topped(self, chain: Words) -> Words | None:
        """Add the word that is printed at the top, and any more that the ladder's size needs."""
        least = max(self._sizes[0], len(chain) + 1)
        for size in range(least, max(self._fewest - 1, len(chain)), -1):
            climbs = self._climbs(chain, min(size + 1, self._sizes[-1]), lambda *_: True, size)
            tops = (
                (cost + _DULL_START * (not self._candidates[it[-1]].is_good_start), it)
                for cost, it in climbs
                if len(it) >= size and self._is_whole(it)
            )
            if best := min(islice(tops, _TOPS_COMPARED), default=None):
                return best[1]
        return None

    def _is_whole(self, chain: Words) -> bool:
        """A child could copy a word of the list from a printed word that holds it."""
        top, steps = chain[-1], _steps_of(chain)
        if any(word == top or (len(word) > 3 and word in top) for word in self._list_words):
            return False
        return not any(
            ends == {chain[0], top} or 2 * len(steps & its) > min(len(steps), len(its))
            for ends, its in self._earlier
        )

    def _climbs(
        self, chain: Words, most: int, is_worth_trying: Callable[[str, int], bool], aim: int = 0
    ) -> Iterator[tuple[float, Words]]:
        """Yield longer chains of up to `most` words, with their costs, the cheapest first.

        `is_worth_trying` takes a word and the room above it. Chains short of `aim` words are
        charged for the rest.
        """
        queue = [(0.0, 0.0, chain)]
        seen: set[tuple[str, int]] = set()
        while queue and len(seen) < _MOST_TRIES:
            _, cost, path = heappop(queue)
            if (state := (path[-1], len(path))) in seen:
                continue
            if len(path) > len(chain):
                if not (is_worth_trying(path[-1], most - len(path)) and self._fits(path)):
                    continue
                yield cost, path
            seen.add(state)
            if len(path) < most:
                to_come = 3 * max(0, aim - len(path) - 1)
                skippable = self._steps_from(path[-2]) if path[1:] else {}
                for word, step in self._steps_from(path[-1]).items():
                    if (word, len(path) + 1) not in seen:
                        total = cost + step + self._cost(word, word in skippable)
                        heappush(queue, (total + to_come, total, (*path, word)))

    def _cost(self, word: str, is_skippable: bool) -> float:
        if word in self._waiting:
            return 0
        repetition = _USED_AGAIN * (word in self._used) + _SKIPPABLE * is_skippable
        return self._candidates[word].cost + repetition

    def _fits(self, chain: Words) -> bool:
        """Whether the top word is no form of another, and neither's clue gives the other away."""
        forms, in_clue = self._candidates[chain[-1]].forms, self._given_away(chain[-1])
        return all(
            forms.isdisjoint(its := self._candidates[word].forms)
            and in_clue.isdisjoint(its)
            and forms.isdisjoint(self._given_away(word))
            for word in chain[:-1]
        )


def _steps_of(chain: Words) -> set[frozenset[str]]:
    return set(map(frozenset, pairwise(chain)))
