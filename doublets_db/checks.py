"""The checks of numbers and names that every use case shares."""

from datetime import date, datetime

from doublets_db.advice import WayOut
from doublets_db.errors import InputError
from doublets_db.wording import quoted

LARGEST = 2**62  # SQLite and the kernels hold no more than 64 bits.


def check_range(
    field: str, value: int | None, least: int = 1, most: int = LARGEST, *, noun: str | None = None
) -> None:
    """Refuse all but None and whole numbers in the range. The message calls it `noun`."""
    if value is not None and not (isinstance(value, int) and least <= value <= most):
        span = f"of {least:,} or more" if most == LARGEST else f"from {least:,} to {most:,}"
        noun = noun or field.replace("_", " ")
        raise InputError(f"The {noun} must be a whole number {span}, not {value!r}.", field)


def checked_day(field: str, given: date | str, *remedies: WayOut) -> date:
    """Return the day of a date or a time, which may be written in ISO 8601."""
    try:
        return datetime.fromisoformat(str(given).strip()).date()
    except ValueError:
        cause = f"{quoted(str(given))} is not a date. Write it as 2026-03-31."
        raise InputError(cause, field, *remedies) from None


def checked_name(field: str, name: str, longest: int, *remedies: WayOut) -> str:
    """Return the name without the spaces around it, or refuse one that can't be shown."""
    stripped = name.strip()
    if not 1 <= len(stripped) <= longest or not stripped.isprintable():
        cause = f"{quoted(name)} can't be a name, which is 1 to {longest} printable characters."
        raise InputError(cause, field, *remedies)
    return stripped
