"""Which past runs are meant, and how each differed from a plain search."""

import json
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, TypedDict, Unpack

from doublets_db.errors import InputError
from doublets_db.ladders.budget import DEFAULT_BUDGET
from doublets_db.ladders.options import DEFAULT_LIMIT, Options
from doublets_db.store.clock import timestamp
from doublets_db.store.runs import Row, RunFilter
from doublets_db.wording import listed, quoted
from doublets_db.words.cleaning import clean

OUTCOMES = ("solved", "no_chain", "gave_up")
_USUAL = Options(budget=DEFAULT_BUDGET, limit=DEFAULT_LIMIT).recorded()


class RunFilters(TypedDict, total=False):
    """`since` and `until` include their own day or moment, and `before` does not. All are UTC."""

    word: str | None  # Anywhere in the doublet or its chain.
    either_end: str | None
    word_list: str | None
    strategy: str | None
    outcome: str | None
    since: str | date | None
    until: str | date | None
    before: str | date | None
    experiment: int | None
    before_id: int | None


class StrategyMeans(NamedTuple):
    strategy: str
    steps: float
    candidates: float
    max_size: float


class Contest(NamedTuple):
    """Strategies that each solved the same doublets, in one list and with the same options."""

    word_list: str
    options: dict[str, Any]  # The keywords of `solve` that were not as usual.
    doublets: int
    means: list[StrategyMeans]


def run_filter(*ids: int, **given: Unpack[RunFilters]) -> RunFilter:
    for name, value in given.items():
        if name not in RunFilters.__annotations__:
            raise TypeError(f"{name} is not a filter of runs")
        if isinstance(value, str) and not clean(value):
            # Most likely a script's variable that was never set.
            raise InputError(f"The filter by {name.replace('_', ' ')} is empty.", name)
    if given.get("outcome") not in (None, *OUTCOMES):
        raise InputError(f"An outcome is {listed(OUTCOMES, 'or')}.", "outcome")
    word, since, until, before = (given.get(name) for name in ("word", "since", "until", "before"))
    limits = [_moment(str(until), "until", just_after=True)] if until else []
    limits += [_moment(str(before), "before")] if before else []
    return RunFilter(
        ids=ids,
        word=clean(str(word)) if word else None,
        either_end=clean(given.get("either_end") or "") or None,
        word_list=given.get("word_list"),
        strategy=given.get("strategy"),
        outcome=given.get("outcome"),
        experiment_id=given.get("experiment"),
        since=_moment(str(since), "since") if since else None,
        before=min(limits, default=None),
        before_id=given.get("before_id"),
    )


def chosen_options(row: Row) -> dict[str, Any]:
    stored = json.loads(row["options"]).items()
    options = {name: tuple(value) if isinstance(value, list) else value for name, value in stored}
    return {name: value for name, value in options.items() if value not in (None, _USUAL.get(name))}


def contests(figures: Iterable[Row]) -> list[Contest]:
    """Those with the most strategies first, and then those with the most doublets."""
    found = []
    setting = itemgetter("word_list", "list_sha256", "searched_with", "rivals", "doublets")
    for (word_list, _, options, _, doublets), rows in groupby(figures, setting):
        means = [StrategyMeans(*itemgetter(*StrategyMeans._fields)(row)) for row in rows]
        found.append(Contest(word_list, chosen_options({"options": options}), doublets, means))
    return sorted(found, key=lambda contest: (-len(contest.means), -contest.doublets))


def _moment(text: str, field: str, just_after: bool = False) -> str:
    try:
        moment = datetime.fromisoformat(text.strip())
        if just_after:
            moment += timedelta(days=1) if _is_date(text) else timedelta(seconds=1)
        return timestamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        raise InputError(
            f"{quoted(text)} is not a date. Write 2026-03-31, or 2026-03-31T14:00 for a UTC time.",
            field,
        ) from None


def _is_date(text: str) -> bool:
    try:
        date.fromisoformat(text.strip())
    except ValueError:
        return False
    return True
