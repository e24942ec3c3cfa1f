"""Dealing boards that have a wanted number of words."""

from collections.abc import Iterable, Iterator
from math import inf
from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.boggle.board import Board
from doublets_db.boggle.dice import TileSource
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.rules import Rules
from doublets_db.boggle.scoring import MOST_FAST_CELLS, BoardScorer
from doublets_db.chance import Chance
from doublets_db.errors import GaveUpError, InputError
from doublets_db.wording import counted

_SEEDS = range(10**9)
_CELLS_BEFORE_GIVING_UP = 1_000_000
_LARGE_BOARDS_BEFORE_GIVING_UP = 100
# Shorter words turn up by chance in too many boards, and longer ones hardly ever.
_BLOCKED_LENGTHS = range(4, 7)
_FEWER, _MORE = Remedy("min_words", action="lower"), Remedy("max_words", action="raise")


class Deal(NamedTuple):
    board: Board
    score: int
    word_count: int
    seed: int  # Deals this same board first, with or without the range of words.
    next_seed: int  # Deals the boards that follow it.


def deals(
    dictionary: TrieDictionary,
    rules: Rules,
    source: TileSource,
    size: tuple[int, int],
    seed: int,
    min_words: int = 0,
    max_words: float = inf,
    blocked: Iterable[str] = (),
) -> Iterator[Deal]:
    """Boards without end, in which no row or column plainly reads as a `blocked` word.

    Raises `GaveUpError` if the next takes too many tries.
    """
    if min_words > max_words:
        raise InputError(
            f"No board has at least {min_words:,} words and at most {max_words:,}.",
            "min_words",
            _FEWER,
            _MORE,
        )
    if min_words > len(dictionary):
        raise InputError(
            f"No board can have {min_words:,} words, because the list has only"
            f" {len(dictionary):,}.",
            "min_words",
            _FEWER,
            Remedy("word_list", action="change"),
        )
    unwanted = [word for word in blocked if len(word) in _BLOCKED_LENGTHS]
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
            if min_words <= count <= max_words and not _shows(
                board := scorer.unpack(packed), unwanted
            ):
                yield Deal(board, score, count, this_seed, seed)
                break
        else:
            raise GaveUpError(
                f"Gave up after {counted(tries, 'deal')}, which had from {min(counts):,} to"
                f" {max(counts):,} words.",
                "min_words" if min_words > min(counts) else "max_words",
                _FEWER if min_words > min(counts) else _MORE,
            )


def _shows(board: Board, words: Iterable[str]) -> bool:
    text = " ".join("".join(line) for line in (*board.grid, *zip(*board.grid, strict=True)))
    return any(map(text.__contains__, words))
