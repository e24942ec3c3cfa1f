"""What a player's doublets add up to: par, streaks and the trend."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import NamedTuple

from doublets_db.store.doublet_games import GameRow

RECENT_GAMES = 10


class Result(NamedTuple):
    """A solved game, as a point on the chart."""

    day: date
    over_par: int  # Negative if under.
    recent_mean: float  # Over this game and those just before it.


@dataclass(frozen=True)
class GameStats:
    """The figures of `games stats`."""

    played: int  # Solved or given up.
    solved: int
    at_par: int  # Or under it.
    share_at_par: float | None  # Of those played.
    mean_over_par: float | None  # Of those solved.
    streak: int  # Days running with a solved game, up to today or yesterday.
    best_streak: int
    trend: float | None  # The recent games' mean over par, less that of as many before them.
    results: list[Result]  # Each solved game, oldest first.


def game_stats(games: Iterable[GameRow], today: date) -> GameStats:
    """Sum up the games that are over, on the user's `today`."""
    # Clues lead to par every time, so a clued ladder says nothing of form.
    counted = (game for game in games if game.finished_at and game.kind != "clued")
    played = sorted(counted, key=lambda game: (game.counted_day, game.id))
    solved = [game for game in played if game.outcome == "solved"]
    over = [game.steps - game.par for game in solved]
    days = [date.fromisoformat(game.counted_day) for game in solved]
    results = [
        Result(day, over[n], fmean(over[max(0, n + 1 - RECENT_GAMES) : n + 1]))
        for n, day in enumerate(days)
    ]
    at_par = sum(steps <= 0 for steps in over)
    streaks: dict[int, int] = {}  # How long the streak was on each day, by its days from today.
    for offset in sorted({(day - today).days for day in days if day <= today}):
        streaks[offset] = streaks.get(offset - 1, 0) + 1
    return GameStats(
        played=len(played),
        solved=len(results),
        at_par=at_par,
        share_at_par=at_par / len(played) if played else None,
        mean_over_par=fmean(over) if over else None,
        streak=streaks.get(0) or streaks.get(-1, 0),
        best_streak=max(streaks.values(), default=0),
        trend=_trend(over),
        results=results,
    )


def _trend(over: Sequence[int]) -> float | None:
    span = min(RECENT_GAMES, len(over) // 2)
    return fmean(over[-span:]) - fmean(over[-2 * span : -span]) if span > 1 else None
