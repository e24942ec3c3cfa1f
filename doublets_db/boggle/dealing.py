"""Dealing boards that have a wanted number of words."""

import re
from collections.abc import Iterator
from functools import cache
from math import inf
from typing import NamedTuple

from doublets_db.boggle.board import Board
from doublets_db.boggle.dice import TileSource
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.rules import Rules
from doublets_db.boggle.scoring import MOST_FAST_CELLS, BoardScorer
from doublets_db.chance import Chance
from doublets_db.errors import GaveUpError, InputError
from doublets_db.wording import counted
from doublets_db.words.builtin import offensive_words

_SEEDS = range(10**9)
_CELLS_BEFORE_GIVING_UP = 1_000_000
_LARGE_BOARDS_BEFORE_GIVING_UP = 100


class Deal(NamedTuple):
    board: Board
    score: int
    word_count: int
    seed: int  # Deals this same board first, with or without the range of words.


def deals(
    dictionary: TrieDictionary,
    rules: Rules,
    source: TileSource,
    size: tuple[int, int],
    seed: int,
    min_words: int = 0,
    max_words: float = inf,
) -> Iterator[Deal]:
    """Boards without end. Raises `GaveUpError` if the next takes too many tries."""
    if min_words > max_words:
        raise InputError("--min-words is above --max-words.")
    if min_words > len(dictionary):
        raise InputError(
            f"No board can have {min_words:,} words, because the list has only"
            f" {len(dictionary):,}. Lower --min-words, or use a larger list."
        )
    cells = size[0] * size[1]
    scorer = BoardScorer(dictionary, rules, *size, source.tiles)
    is_fast = cells <= MOST_FAST_CELLS
    tries = _CELLS_BEFORE_GIVING_UP // max(cells, 16) if is_fast else _LARGE_BOARDS_BEFORE_GIVING_UP
    while True:
        counts = set()
        for _ in range(tries):
            chance = Chance(seed)
            packed = scorer.pack(source.draw(chance, cells))
            this_seed, seed = seed, chance.pick(_SEEDS)
            (score,), (count,) = scorer.score([packed])
            counts.add(count)
            if min_words <= count <= max_words and not _offends(board := scorer.unpack(packed)):
                yield Deal(board, score, count, this_seed)
                break
        else:
            raise GaveUpError(
                f"Gave up after {counted(tries, 'deal')}, which had from {min(counts):,} to"
                f" {max(counts):,} words. Widen --min-words and --max-words."
            )


def _offends(board: Board) -> bool:
    """Whether a row or column plainly reads as a blocked word."""
    lines = ["".join(line) for line in (*board.grid, *zip(*board.grid, strict=True))]
    return _blocked().search(" ".join(lines)) is not None


@cache
def _blocked() -> re.Pattern[str]:
    words = (w for w, label in offensive_words().items() if label == "blocked" and 3 < len(w) < 7)
    return re.compile("|".join(words))
