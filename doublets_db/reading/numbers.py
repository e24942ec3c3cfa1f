"""Numbers as spreadsheets write them."""

import re
from collections.abc import Callable, Iterable
from math import isclose, isfinite

_LONGEST = 40
_NUMBER = re.compile(r"[-+−#]?[.,]?\d+(?:[.,'’_\s]\d+)*(?:[eE][-+]?\d+)?\s?[.):%]?")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[.,]\d{3})+")
_DECORATION = str.maketrans("−", "-", "#'’_):% \u00a0\u202f\u2009")


class Real(str):
    """A cell that its file stored as a number, so that its point is known to be a decimal point."""


def is_number(text: str) -> bool:
    return len(text) < _LONGEST and _NUMBER.fullmatch(text) is not None


def number_parser(sample: Iterable[str]) -> Callable[[str], float | None]:
    """Return a reader of one column. Its cells together settle whether 1.234 has a decimal point.

    >>> number_parser(["1.234", "56"])("1.234"), number_parser(["1.234", "0.5"])("1.234")
    (1234.0, 1.234)
    """
    plain = [_undecorated(cell) for cell in sample if is_number(cell) and type(cell) is not Real]
    fractions = [cell for cell in plain if not cell.isdigit() and not _GROUPED.fullmatch(cell)]
    points = [max(".,", key=cell.rfind) for cell in fractions if "." in cell or "," in cell]
    point = max(".,", key=points.count) if points else None

    def parse(cell: str) -> float | None:
        if cell.isdecimal() and len(cell) < _LONGEST:
            return float(cell)
        if not is_number(cell):
            return None
        text = _undecorated(cell)
        if type(cell) is not Real:
            mark = point or (None if _GROUPED.fullmatch(text) else max(".,", key=text.rfind))
            text = "".join("." if c == mark else c for c in text if c == mark or c not in ".,")
        try:
            return number if isfinite(number := float(text)) else None
        except ValueError:
            return None

    return parse


def numbers_in(cells: list[str]) -> list[float]:
    return [number for number in map(number_parser(cells), cells) if number is not None]


def ends_with_sum(cells: list[str]) -> bool:
    numbers = numbers_in(cells)
    return len(numbers) > 2 and isclose(sum(numbers[:-1]), numbers[-1])


def _undecorated(cell: str) -> str:
    return cell.translate(_DECORATION).rstrip(".")
