"""Several words, typed on one line."""

import re

_SEPARATORS = re.compile(r"(?:[\s,;|→⇒⟶➔➜➡\ufe0f\[\]\"]|[-–—=]*>|(?<!\S)[-–—]+(?!\S))+")
_BULLET = re.compile(r"^(?:[-–—+*]\s|[•◦▪●○■‣·\uf0b7]|\d+[.)]\s)\s*")
_STARRED = re.compile(r"\*{1,2}([^*]+)\*{0,2}|([^*]+)\*")


def split_words(text: str) -> list[str]:
    """Split at spaces, commas and arrows.

    >>> split_words("[head, heal -> teal→tell - tall]")
    ['head', 'heal', 'teal', 'tell', 'tall']
    """
    return [word for word in _SEPARATORS.split(text) if word]


def unmarked(text: str) -> str:
    """An item of a list without its bullet, number or star.

    >>> [unmarked(text) for text in ("- cat", "•cat", "2. cat", "cat*", "**cat**", "-ing")]
    ['cat', 'cat', 'cat', 'cat', 'cat', '-ing']
    """
    text = _BULLET.sub("", text, count=1) or text
    starred = _STARRED.fullmatch(text)
    return starred[1] or starred[2] if starred else text
