"""Chains on a terminal, with the changed letters marked."""

from collections.abc import Iterable, Iterator
from shutil import get_terminal_size

from doublets_db.render.formats import width
from doublets_db.render.safety import Styled
from doublets_db.wording import ARROW

_HIGHLIGHT, _PLAIN = "\x1b[1;4;33m", "\x1b[0m"  # Bold, underlined and yellow; and back again.


def letters_to_mark(before: str | None, word: str) -> list[int]:
    """Return the places, from 0, where the word has letters that are new or have moved.

    >>> letters_to_mark("cat", "cot"), letters_to_mark("cat", "coat")
    ([1], [1])
    """
    if not before or len(word) < len(before):
        return []
    differing = [place for place, letter in enumerate(word) if before[place : place + 1] != letter]
    return differing[:1] if len(word) > len(before) else differing


def marked_chain(chain: Iterable[str], color: bool) -> Iterator[str]:
    """Lines that fit the terminal. Without colour, a caret stands under each changed letter."""
    room = max(get_terminal_size().columns, 40) - len(ARROW)
    line = carets = before = ""
    for word in chain:
        changed = letters_to_mark(before, word)
        if carets and len(carets) + len(ARROW) + width(word) > room:
            yield from _finish(line + ARROW.rstrip(), carets, color)
            line = carets = ""
        if carets:
            line, carets = line + ARROW, carets + " " * len(ARROW)
        for place, letter in enumerate(word):
            line += f"{_HIGHLIGHT}{letter}{_PLAIN}" if color and place in changed else letter
            if place in changed and not width(letter):
                carets = carets[:-1] + "^"  # A combining mark shares its letter's column.
            else:
                carets += ("^" if place in changed else " ") * width(letter)
        before = word
    yield from _finish(line, carets, color)


def _finish(line: str, carets: str, color: bool) -> Iterator[str]:
    yield Styled(line)
    if not color and carets.strip():
        yield carets.rstrip()
