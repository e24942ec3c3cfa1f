"""Keeping users' text as text."""

import re

# Control codes but the line feed, the marks that reorder text, and halves of surrogate pairs.
_ACTIVE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_FORMULA = re.compile(r"[\s\ufeff]*[=+\-@＝＋－＠]")


class Styled(str):
    """A line of clean words and our own colour codes, which is printed as it is."""


def for_terminal(text: str) -> str:
    """Text in which anything that a terminal would obey is spelled out instead."""
    if text.isprintable():  # Nearly all is, and this is three times as quick as the pattern.
        return text
    return _ACTIVE.sub(lambda match: ascii(match[0])[1:-1], text)


def for_one_line(text: str) -> str:
    return for_terminal(text).replace("\n", "\\n")


def for_json(encoded: str) -> str:
    """JSON with the same value, and none of the codes that the encoder leaves bare."""
    if encoded.isascii() and "\x7f" not in encoded:  # Spares the pattern a pass over every row.
        return encoded
    return _ACTIVE.sub(lambda match: f"\\u{ord(match[0]):04x}", encoded)


def for_spreadsheet(text: str) -> str:
    """A cell that no spreadsheet will run as a formula."""
    return "'" + for_terminal(text) if _FORMULA.match(text) else for_terminal(text)
