"""Numbers as spreadsheets write them, and how they become rarity."""

import re
from collections.abc import Callable, Iterable
from enum import StrEnum
from itertools import pairwise
from math import isfinite, log

from doublets_db.words.clean_words import RAREST

_NUMBER = re.compile(r"[-+−#]?[.,]?\d+(?:[.,'’_\s]\d+)*(?:[eE][-+]?\d+)?\s?[.):%]?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
_DECORATION = str.maketrans("−", "-", "#'’_):% \u00a0\u202f\u2009")


class Scale(StrEnum):
    """What a column of numbers says about its words."""

    COUNT = "counts"
    RANK = "ranks"
    RARITY = "rarity"


class Real(str):
    """A cell that its file stored as a number, so that its point is known to be a decimal point."""

    __slots__ = ()


def is_number(text: str) -> bool:
    return len(text) < 40 and _NUMBER.fullmatch(text) is not None


def number_parser(sample: Iterable[str]) -> Callable[[str], float | None]:
    """Reads one column. Its cells together settle whether 1.234 has a decimal point.

    >>> number_parser(["1.234", "56"])("1.234"), number_parser(["1.234", "0.5"])("1.234")
    (1234.0, 1.234)
    """
    plain = [_undecorated(cell) for cell in sample if is_number(cell) and type(cell) is not Real]
    fractions = [cell for cell in plain if not cell.isdigit() and not _GROUPED.fullmatch(cell)]
    points = [max(".,", key=cell.rfind) for cell in fractions if "." in cell or "," in cell]
    point = max(".,", key=points.count) if points else None

    def parse(cell: str) -> float | None:
        if not is_number(cell):
            return None
        text = _undecorated(cell)
        if not text.isdigit() and type(cell) is not Real:
            mark = point or (None if _GROUPED.fullmatch(text) else max(".,", key=text.rfind))
            text = "".join("." if c == mark else c for c in text if c == mark or c not in ".,")
        try:
            return number if isfinite(number := float(text)) else None
        except ValueError:
            return None

    return parse


def bare_scale(numbers: list[float]) -> Scale | None:
    """What numbers with no header are. None if they only number the rows, or groups of rows.

    >>> [str(bare_scale(n)) for n in ([1, 2, 3], [1, 5, 60], [3, 2, 1], [1, 1, 2], [1, 2, 1, 2])]
    ['ranks', 'ranks', 'counts', 'None', 'None']
    """
    if len(set(numbers)) < 2 or any(number % 1 for number in numbers):
        return Scale.COUNT
    first, ordered = numbers[0], sorted(numbers)
    if first in (0, 1) and first < numbers[1] and numbers == ordered:
        return Scale.RANK
    if len(numbers) > 2 and all(b - a in (0, 1) or b == first == 1 for a, b in pairwise(numbers)):
        return None
    is_shuffled = len(numbers) > 10 and numbers != ordered[::-1]
    is_range = ordered[0] in (0, 1) and all(b - a == 1 for a, b in pairwise(ordered))
    return Scale.RANK if is_shuffled and is_range else Scale.COUNT


def rarity_scale(numbers: list[float], scale: Scale) -> Callable[[float], int]:
    """Spreads the numbers' logarithms from 0, for the commonest, to RAREST."""
    if scale is Scale.RARITY:
        return lambda rarity: min(RAREST, max(0, round(rarity)))
    least, most = min(numbers), max(numbers)
    if scale is Scale.RANK:
        return _spread(lambda rank: log(rank - least + 1), least, most)
    if least < 0:  # Negative counts are logarithms already.
        return _spread(float, most, least)
    # A count of zero has no logarithm, so it stands at half the least that has.
    floor = min((count for count in numbers if count), default=1)
    return _spread(lambda count: log(count) if count else log(floor) - log(2), most, least)


def _spread(
    measure: Callable[[float], float], commonest: float, rarest: float
) -> Callable[[float], int]:
    origin = measure(commonest)
    width = measure(rarest) - origin
    if not width or not isfinite(width):
        return lambda number: 0
    return lambda number: round((measure(number) - origin) / width * RAREST)


def _undecorated(cell: str) -> str:
    return cell.translate(_DECORATION).rstrip(".")
