"""Small pieces of English that messages share."""

from collections.abc import Callable, Iterable, Sequence

ARROW = " → "
_LONGEST_QUOTE = 70


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def abridged(items: Sequence[str], most: int, show: Callable[[str], str] = str) -> list[str]:
    """The first few as they are shown, and then how many more there are."""
    shown, more = list(map(show, items[:most])), len(items) - most
    return [*shown, f"{more:,} more"] if more > 0 else shown


def quoted(text: str) -> str:
    """A user's text in quotes, on one line, and cut short if it would swamp the message."""
    shown = text[:_LONGEST_QUOTE].replace("\n", "\\n")
    return f'"{shown}..."' if len(text) > _LONGEST_QUOTE else f'"{shown}"'


def against_par(steps: int, par: int) -> str:
    if steps == par:
        return "at par"
    return f"{abs(steps - par)} {'over' if steps > par else 'under'} par"
