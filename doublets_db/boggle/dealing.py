"""Dealing boards that have a wanted number of words, and no unwanted one."""

from collections.abc import Iterable, Iterator
from itertools import islice
from math import inf
from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.boggle.board import Board, Size
from doublets_db.boggle.dice import Dice, TileSource
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.rules import Rules
from doublets_db.boggle.scoring import MOST_FAST_CELLS, BoardScorer
from doublets_db.boggle.screening import Screen
from doublets_db.chance import Chance
from doublets_db.errors import GaveUpError, InputError
from doublets_db.wording import counted

SEEDS = range(10**9)
_CELLS_BEFORE_GIVING_UP = 1_000_000
_LARGE_BOARDS_BEFORE_GIVING_UP = 50
_UNCLEAN_BOARDS_BEFORE_GIVING_UP = 20
# Advice offers a range that this many of a sample of boards lie in, so that dealing it succeeds.
_ENOUGH = 6


class Deal(NamedTuple):
    board: Board
    score: int
    word_count: int
    seed: int  # Deals this same board first, with or without the range of words.
    next_seed: int  # Deals the boards that follow it.


class Dealer:
    """Shakes boards of one size, and changes tiles until no `unwanted` word can be traced.

    Each try keeps the richest of so many `shakes`, unless the board is too large to score quickly.
    """

    def __init__(
        self,
        dictionary: TrieDictionary,
        rules: Rules,
        source: TileSource,
        size: Size,
        unwanted: Iterable[str] = (),
        shakes: int = 1,
    ) -> None:
        self._dictionary, self._source, self._screen = dictionary, source, Screen(unwanted)
        self._cells, self._columns = size[0] * size[1], size[1]
        self._scorer = BoardScorer(dictionary, rules, *size, source.tiles)
        self._shakes, self._most_tries = 1, _LARGE_BOARDS_BEFORE_GIVING_UP
        if self._cells <= MOST_FAST_CELLS:
            self._shakes = shakes
            self._most_tries = _CELLS_BEFORE_GIVING_UP // max(self._cells, 16) // shakes

    def deals(self, seed: int, min_words: int = 0, max_words: float = inf) -> Iterator[Deal]:
        """Yield boards without end. Raises `GaveUpError` if the next takes too many tries."""
        if min_words > max_words:
            cause = f"No board has at least {min_words:,} words and at most {max_words:,}."
            raise InputError(cause, "min_words", Remedy.drop("min_words"), Remedy.drop("max_words"))
        if min_words > len(self._dictionary):
            most = len(self._dictionary)
            cause = f"No board can have {min_words:,} words, because only {most:,} count."
            remedy = self._reachable_range(seed, min_words, max_words)
            raise InputError(cause, remedy.option, remedy)
        while True:
            deal = self._next(seed, min_words, max_words)
            yield deal
            seed = deal.next_seed

    def _next(self, seed: int, min_words: int, max_words: float) -> Deal:
        counts, unclean = set(), 0
        for _ in range(self._most_tries):
            chance = Chance(seed)
            tiles = self._shaken(chance)
            this_seed, seed = seed, chance.pick(SEEDS)
            # A small board is scored sooner than it is screened, which seldom changes it much.
            if self._cells <= MOST_FAST_CELLS:
                _, count = self._worth(tiles)
                if not min_words <= count <= max_words:
                    counts.add(count)
                    continue
            if not self._clear(tiles, chance):
                unclean += 1
                if unclean == _UNCLEAN_BOARDS_BEFORE_GIVING_UP:
                    raise GaveUpError("Gave up, since these tiles keep spelling offensive words.")
                continue
            score, count = self._worth(tiles)
            if min_words <= count <= max_words:
                return Deal(Board(tuple(tiles), self._columns), score, count, this_seed, seed)
            counts.add(count)
        remedy = self._reachable_range(seed, min_words, max_words)
        raise GaveUpError(
            f"Gave up after {counted(self._most_tries, 'deal')}, which had from {min(counts):,} to"
            f" {max(counts):,} words.",
            remedy.option,
            remedy,
        )

    def _shaken(self, chance: Chance) -> list[str]:
        boards = [self._source.draw(chance, self._cells) for _ in range(self._shakes)]
        return boards[0] if len(boards) == 1 else max(boards, key=lambda it: self._worth(it)[1])

    def _worth(self, tiles: list[str]) -> tuple[int, int]:
        (score,), (count,) = self._scorer.score([self._scorer.pack(tiles)])
        return score, count

    def _clear(self, tiles: list[str], chance: Chance) -> bool:
        def spoil(path: list[int]) -> None:
            cell = chance.pick(path)
            if isinstance(self._source, Dice):
                # Any cube may land on any cell, so the dice could still have given this board.
                other = chance.pick(range(self._cells))
                tiles[cell], tiles[other] = tiles[other], tiles[cell]
            else:
                (tiles[cell],) = self._source.draw(chance, 1)

        return self._screen.clear(tiles, self._columns, spoil)

    def _reachable_range(self, seed: int, min_words: int, max_words: float) -> Remedy:
        """Widen the range at one end, until a fair share of boards lie in it."""
        sample = islice(self.deals(seed), max(3 * _ENOUGH, self._most_tries // 100))
        counts = sorted(deal.word_count for deal in sample)
        low_enough = [count for count in counts if count <= max_words]
        if len(low_enough) >= _ENOUGH:
            return Remedy("min_words", low_enough[-_ENOUGH])
        return Remedy("max_words", [count for count in counts if count >= min_words][_ENOUGH - 1])
