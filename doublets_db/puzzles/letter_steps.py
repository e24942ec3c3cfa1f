"""Steps that change, add or drop a run of letters, such as accident → dent and reign → sign.

They join too many words for a fair puzzle, so they are only for ladders whose clues fix each rung.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from doublets_db.ladders.moves import Moves

# The most letters that a step may take away or put in: at an end of a word, and inside it.
_LONGEST_AT_END, _LONGEST_INSIDE = 5, 2
_LEAST_KEPT = 3  # By a step of several letters.
# The share of a word that it keeps: more if it is inside the word or swaps letters, or does both.
_LEAST_SHARES = 0.4, 0.5, 0.7
_ONE_LETTER = 1.0  # The cost of the smallest step.


class LetterSteps:
    """The steps between some words. If `moves` are given, only those are steps."""

    def __init__(self, words: Iterable[str], moves: Moves | None = None) -> None:
        self._words, self._moves = dict.fromkeys(words), moves
        self._sharing: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._steps: dict[str, dict[str, float]] = {}
        for word in self._words:
            for kept in self._pieces(word):
                self._sharing[kept].append(word)

    def steps_from(self, word: str) -> dict[str, float]:
        """Return each word that is a step away, with a cost that is lower for a clearer step."""
        if word not in self._steps:
            costs = self._steps[word] = {}
            for head, tail in self._pieces(word):
                for other in self._sharing[head, tail]:
                    if other != word and (cost := self._cost(word, other, head, tail)):
                        costs[other] = min(cost, costs.get(other, cost))
        return self._steps[word]

    def _pieces(self, word: str) -> Iterator[tuple[str, str]]:
        """Yield each beginning and end that a step may keep, and the key to any anagrams."""
        size = len(word)
        for run in range(min(size, 2 if self._moves else _LONGEST_AT_END + 1)):
            if run > 1 and size - run < _LEAST_KEPT:
                break
            for start in range(size - run + 1) if run <= _LONGEST_INSIDE else (0, size - run):
                yield word[:start], word[start + run :]
        if self._moves:
            yield "".join(sorted(word)), " "

    def _cost(self, word: str, other: str, head: str, tail: str) -> float | None:
        if self._moves:
            return _ONE_LETTER if self._moves.joins(word, other) else None
        kept = len(head) + len(tail)
        shorter, longer = sorted((len(word), len(other)))
        if longer - kept == 1:
            return _ONE_LETTER
        share, is_inside, is_swap = kept / longer, bool(head and tail), shorter > kept
        if kept < _LEAST_KEPT or share < _LEAST_SHARES[is_inside + is_swap]:
            return None
        cost = _ONE_LETTER + 3 * (1 - share) + is_swap + 2 * is_inside
        # A whole word is easy to see in another, and a scrap such as "ght" is not.
        if head + tail not in self._words:
            cost += 3 if kept == _LEAST_KEPT else 1
        return cost
