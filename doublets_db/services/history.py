"""Looking back at runs, and deleting them."""

import json
import shlex
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta

from doublets_db.database import Database
from doublets_db.errors import InputError
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import settled
from doublets_db.store import runs
from doublets_db.store.clock import timestamp
from doublets_db.store.runs import Record, RunFilter
from doublets_db.wording import quoted
from doublets_db.words.cleaning import clean

OUTCOMES = ("solved", "no_chain", "gave_up")


def run_filter(
    word: str | None = None,
    word_list: str | None = None,
    strategy: str | None = None,
    outcome: str | None = None,
    since: str | None = None,
    until: str | None = None,
    experiment: int | None = None,
) -> RunFilter:
    """A filter from typed values. `since` and `until` both include their own day or moment."""
    return RunFilter(
        word=None if word is None else clean(word),
        word_list=word_list,
        strategy=strategy,
        outcome=outcome,
        experiment_id=experiment,
        since=None if since is None else _moment(since, "since"),
        before=None if until is None else _moment(until, "until", just_after=True),
    )


def find(database: Database, wanted: RunFilter, limit: int | None) -> Iterator[Record]:
    with database.store.reading() as connection:
        yield from runs.find_runs(connection, wanted, limit)


def columns(database: Database) -> list[str]:
    with database.store.reading() as connection:
        return runs.history_columns(connection)


def one(database: Database, run_id: int) -> Record:
    for run in database.runs(ids=(run_id,)):
        return run
    raise InputError(f"There is no run {run_id}. `doublets-db runs` lists them.")


def count(database: Database, wanted: RunFilter) -> int:
    with database.store.reading() as connection:
        return runs.count_runs(connection, wanted)


def delete(database: Database, wanted: RunFilter) -> int:
    with database.store.writing() as connection:
        return runs.delete_runs(connection, wanted)


def stats(database: Database, word_list: str | None) -> list[Record]:
    with database.store.reading() as connection:
        return runs.strategy_stats(connection, word_list)


def figures(database: Database, wanted: RunFilter) -> list[Record]:
    with database.store.reading() as connection:
        return runs.figures_by_strategy(connection, wanted)


def readable_stats(rows: list[Record]) -> Iterator[Record]:
    """Options as flags, and the start of its SHA-256 after a name that has had several lists."""
    versions = Counter(name for name, _ in {(r["word_list"], r["list_sha256"]) for r in rows})
    for row in rows:
        name = row["word_list"]
        name += f" ({row['list_sha256'][:6]})" if versions[name] > 1 else ""
        yield row | {"word_list": name, "options": " ".join(option_flags(row))}


def option_flags(row: Record) -> list[str]:
    """A row's options as they would be typed, leaving out those at their defaults."""
    stored = json.loads(row["options"])
    defaults = settled(Options(strategy=row["strategy"])).recorded()
    flags = []
    for name, value in stored.items():
        value = tuple(value) if isinstance(value, list) else value
        if value != defaults.get(name):
            flags.append(f"--{name.replace('_', '-')}")
            if value is not True:
                flags.append(",".join(value) if isinstance(value, tuple) else str(value))
    return flags


def repeat_command(run: Record) -> str:
    words = ["doublets-db", "solve", run["start_word"], run["end_word"]]
    flags = ["--list", run["word_list"], "--strategy", run["strategy"], *option_flags(run)]
    return shlex.join(words + flags)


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
