"""Times, as the database holds them."""

from datetime import UTC, datetime


def now() -> str:
    """UTC in ISO 8601, which sorts as text and which SQLite's date functions read."""
    return timestamp(datetime.now(UTC))


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")
