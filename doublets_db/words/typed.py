"""Several words, typed on one line."""

import re

_SEPARATORS = re.compile(r"(?:[\s,;|→⇒⟶➔➜➡\ufe0f\[\]\"]|[-–—=]*>|(?<!\S)[-–—]+(?!\S))+")


def split_words(text: str) -> list[str]:
    """Split at spaces, commas and arrows.

    >>> split_words("[head, heal -> teal→tell - tall]")
    ['head', 'heal', 'teal', 'tell', 'tall']
    """
    return [word for word in _SEPARATORS.split(text) if word]
