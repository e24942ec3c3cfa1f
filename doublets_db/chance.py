"""Randomness that a seed repeats on any machine."""

import random
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def new_seed() -> int:
    """Short enough to read out or write on a sheet."""
    return random.SystemRandom().randrange(1_000_000)


class Chance:
    """Built on `random()` alone, the one method whose results Python promises not to change."""

    def __init__(self, seed: int | str) -> None:
        self._random = random.Random(seed).random

    def fraction(self) -> float:
        return self._random()

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self._random() * len(items))]

    def pick_weighted(self, items: Sequence[Item], running_totals: Sequence[int]) -> Item:
        return items[bisect_right(running_totals, self._random() * running_totals[-1])]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())
