"""Times are stored in UTC. Every day or time that a user sees or types is in their own zone."""

from datetime import UTC, date, datetime


def now() -> str:
    """Return this moment as a `timestamp`."""
    return timestamp(datetime.now(UTC))


def timestamp(moment: datetime) -> str:
    """Return UTC in ISO 8601, which sorts as text. A moment that names no zone is the user's."""
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def today() -> date:
    """Return the user's own day."""
    return date.fromisoformat(local_day(now()))


def local_day(stored: str) -> str:
    """Return the user's own day at a stored time, such as "2026-03-31"."""
    return f"{datetime.fromisoformat(stored).astimezone():%Y-%m-%d}"


def local_time(stored: str) -> str:
    """Return a stored time on the user's own clock, such as "2026-03-31 23:40"."""
    return f"{datetime.fromisoformat(stored).astimezone():%Y-%m-%d %H:%M}"
