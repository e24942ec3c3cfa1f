"""Searching for the board with the highest score.

A climb keeps a pool of boards, scores every board one change or one swap from them, and keeps the
best, until the pool stands still. This is the method of Dan Vanderkam's hybrid-boggle.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from heapq import nlargest
from itertools import combinations
from operator import itemgetter
from threading import local

from doublets_db.advice import Remedy
from doublets_db.boggle.board import Board, Size
from doublets_db.boggle.dice import LetterBag
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.rules import Rules
from doublets_db.boggle.scoring import MOST_FAST_CELLS, BoardScorer
from doublets_db.chance import Chance
from doublets_db.errors import InputError
from doublets_db.progress import SILENT, Progress

POOL = 250
CLIMBS = 5
_MOST_LETTERS = 40
_BOARDS_AT_A_TIME = 200  # Few enough that Ctrl-C is never kept waiting.


class Climber:
    """Searches boards of one size. `best` is always valid, so the search may be interrupted."""

    def __init__(self, dictionary: TrieDictionary, rules: Rules, size: Size, seed: int) -> None:
        self._cells = size[0] * size[1]
        if self._cells > MOST_FAST_CELLS:
            cause = f"The best board is sought for up to {MOST_FAST_CELLS} cells."
            raise InputError(cause, "size", Remedy("size", action="lower"))
        self._bag = LetterBag(
            dict(dictionary.letter_counts.most_common(_MOST_LETTERS)), rules.q_is_qu
        )
        self._new_scorer = partial(BoardScorer, dictionary, rules, *size, self._bag.tiles)
        self._per_thread = local()
        self._scorer = self._new_scorer()
        self._letters = self._scorer.pack(self._bag.tiles)
        self._symmetries = _symmetries(*size)
        self._chance = Chance(seed)
        first = self._random_board()
        self._best = self._scorer.score([first])[0][0], first
        self.boards_scored = 1

    @property
    def best(self) -> tuple[Board, int]:
        return self._scorer.unpack(self._best[1]), self._best[0]

    def search(self, pool: int = POOL, climbs: int = CLIMBS, progress: Progress = SILENT) -> None:
        threads = ThreadPoolExecutor(os.cpu_count())
        try:
            for climb in range(1, climbs + 1):
                self._climb(threads, pool, f"Climb {climb} of {climbs}", progress)
        finally:
            threads.shutdown(cancel_futures=True)

    def _climb(self, threads: ThreadPoolExecutor, size: int, task: str, progress: Progress) -> None:
        pool: list[tuple[int, str]] = []
        expanded: set[str] = set()
        tried: set[str] = set()
        fresh = {self._random_board() for _ in range(size)}
        while fresh:
            boards = sorted(fresh)
            chunks = [
                boards[i : i + _BOARDS_AT_A_TIME] for i in range(0, len(boards), _BOARDS_AT_A_TIME)
            ]
            for done, scored in enumerate(threads.map(self._score, chunks), 1):
                self.boards_scored += len(scored)
                self._best = max(self._best, *scored)
                # Only a board good enough for the pool is worth merging with its mirror images.
                floor = pool[-1][0] if len(pool) == size else -1
                if good := {(score, self._canonical(b)) for score, b in scored if score > floor}:
                    pool = nlargest(size, good.union(pool))
                progress.update(f"{task}, best {self._best[0]:,}", done, len(chunks))
            newcomers = [board for _, board in pool if board not in expanded]
            expanded.update(newcomers)
            near = {other for board in newcomers for other in self._near(board)}
            fresh, tried = near - tried, near

    def _score(self, boards: Sequence[str]) -> list[tuple[int, str]]:
        if not hasattr(self._per_thread, "scorer"):
            self._per_thread.scorer = self._new_scorer()
        return list(zip(self._per_thread.scorer.score(boards)[0], boards, strict=True))

    def _random_board(self) -> str:
        return self._scorer.pack(self._bag.draw(self._chance, self._cells))

    def _canonical(self, board: str) -> str:
        return min("".join(symmetry(board)) for symmetry in self._symmetries)

    def _near(self, board: str) -> Iterator[str]:
        for i in range(self._cells):
            before, after = board[:i], board[i + 1 :]
            yield from [before + letter + after for letter in self._letters]
        for i, j in combinations(range(self._cells), 2):
            yield board[:i] + board[j] + board[i + 1 : j] + board[i] + board[j + 1 :]


def _symmetries(rows: int, columns: int) -> list[Callable[[str], Iterable[str]]]:
    grid = [list(range(row * columns, (row + 1) * columns)) for row in range(rows)]
    grids = [grid, [list(line) for line in zip(*grid, strict=True)]] if rows == columns else [grid]
    return [
        itemgetter(*(cell for line in each[::down] for cell in line[::across]))
        for each in grids
        for down in (1, -1)
        for across in (1, -1)
    ]
