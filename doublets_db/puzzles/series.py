"""The order of a set: from easy to hard, or a puzzle a day."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from itertools import accumulate
from typing import TypeVar

from doublets_db.chance import Chance
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.options import REST_DAYS, PuzzleOptions
from doublets_db.puzzles.puzzle import Puzzle

_Puzzle = TypeVar("_Puzzle", bound=Puzzle)
_WEEK = ("easy", "easy", "easy", "medium", "medium", "medium", "hard")  # From Monday.


def grade_totals(options: PuzzleOptions, number: int) -> dict[str, int]:
    """How many puzzles of a ramp should have each grade or a harder one. The hardest is first.

    >>> grade_totals(PuzzleOptions(), 100)
    {'hard': 33, 'medium': 66, 'easy': 100}
    """
    cycle, first = (_WEEK, options.first_day.weekday()) if options.first_day else (GRADES, 0)
    counts = Counter(cycle[(first + place) % len(cycle)] for place in range(number))
    return dict(zip(GRADES[::-1], accumulate(counts[it] for it in GRADES[::-1]), strict=True))


def arranged(puzzles: Sequence[_Puzzle], options: PuzzleOptions) -> list[_Puzzle]:
    """Return the puzzles in the order that the options ask for, and with their days.

    If ends may return, any puzzle that would bring one back too soon is left out.
    """
    if (first := options.first_day) is None:
        return sorted(puzzles, key=_difficulty) if options.ramp else list(puzzles)
    order = list(puzzles)
    if options.ramp or options.ends_return:
        # The best puzzles are chosen first, and should not all come at the start.
        order = Chance(options.chosen_seed).shuffled(order)
        if options.ramp:
            order = _in_climbing_weeks(order, first.weekday())
        order, too_soon = _spaced(order, {options.start, options.end})
        if too_soon and options.ends_return:
            return arranged([it for it in order if it not in too_soon], options)
    return [replace(it, day=first + timedelta(place)) for place, it in enumerate(order)]


def are_distant(one: Puzzle, other: Puzzle) -> bool:
    """Whether their days are far enough apart for them to share an end."""
    return bool(one.day and other.day and abs(one.day - other.day).days >= REST_DAYS)


def _difficulty(puzzle: Puzzle) -> tuple[int, int]:
    return GRADES.index(puzzle.grade or GRADES[0]), puzzle.steps


def _in_climbing_weeks(puzzles: list[_Puzzle], first_weekday: int) -> list[_Puzzle]:
    """The Mondays get the easiest seventh, and so on. A seventh stays in its random order."""
    ranked = sorted(range(len(puzzles)), key=lambda place: _difficulty(puzzles[place]))
    weekdays = [(first_weekday + day) % 7 for day in range(len(puzzles))]
    weekday_of = dict(zip(ranked, sorted(weekdays), strict=True))
    queues = [[it for n, it in enumerate(puzzles) if weekday_of[n] == day] for day in range(7)]
    return [queues[weekday].pop() for weekday in weekdays]


def _spaced(puzzles: list[_Puzzle], fixed: set[str | None]) -> tuple[list[_Puzzle], list[_Puzzle]]:
    """Move shared ends apart by swapping puzzles of one weekday, so that weeks still climb.

    Return the new order, and the puzzles that still have an end of a recent day.
    """
    days = [(puzzle, {puzzle.start, puzzle.end} - fixed) for puzzle in puzzles]

    def crowding(day: int, before: int = len(days)) -> int:
        near = range(max(0, day - REST_DAYS + 1), min(before, day + REST_DAYS))
        ends = days[day][1]
        return sum(REST_DAYS - abs(day - it) for it in near if it != day and ends & days[it][1])

    for day in [*range(len(days))] * 2:  # A swap can crowd a day that has already been seen to.
        for other in range(day % 7, len(days), 7):
            if not (here := crowding(day)):
                break
            before = here + crowding(other)
            days[day], days[other] = days[other], days[day]
            if crowding(day) + crowding(other) >= before:
                days[day], days[other] = days[other], days[day]
    order = [puzzle for puzzle, _ in days]
    return order, [puzzle for day, puzzle in enumerate(order) if crowding(day, before=day)]
