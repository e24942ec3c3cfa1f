"""Several words, typed on one line."""

import re
from collections.abc import Iterator

_SEPARATORS = re.compile(r"(?:[\s,;|→⇒⟶➔➜➡\ufe0f\[\]\"]|[-–—=]*>|(?<!\S)[-–—]+(?!\S))+")
_BULLET = re.compile(
    r"^(?:[-–—+*]\s|[•◦▪●○■‣·☐☑☒□\uf0b7]|\d+[.)](?!\d)|[a-z]\)\s|\[[ x]\]\s)\s*(?:\[[ x]\]\s+)?"
)
NUMBERED_LABEL = re.compile(r"(\w+ \d+|\d+[- ]letters?( words)?) ?:", re.IGNORECASE)
_WRAPPED = re.compile(r"""\*{1,2}([^*]+)\*{0,2}|([^*]+)\*|["'`“‘]([^"'`“”‘’]+)["'`”’]""")
# All but spaces, punctuation, arrows and symbols. A hyphen or an apostrophe may be inside a word.
_PIECE = (
    r"[^\s!-&(-,./:-@\[-`{-~¡«»¿،؛\u2012-\u2018\u201a-\u2027\u2190-\u2bff\u3001-\u3003"
    r"\uf0b7\ufe0f，：；！？\U0001f300-\U0001faff]+"
)


def split_words(text: str) -> list[str]:
    """Split at spaces, commas and arrows.

    >>> split_words("[head, heal -> teal→tell - tall]")
    ['head', 'heal', 'teal', 'tell', 'tall']
    """
    return [word for word in _SEPARATORS.split(text) if word]


def words_in(text: str) -> Iterator[str]:
    """Whatever has a letter, between spaces and punctuation of any kind.

    >>> list(words_in("1.big: “large”...'huge' (3), isn't, x-ray✓"))
    ['big', 'large', 'huge', "isn't", 'x-ray']
    """
    pieces = (match[0].strip("-'’") for match in re.finditer(_PIECE, unmarked(text)))
    return (piece for piece in pieces if any(map(str.isalpha, piece)))


def unmarked(text: str) -> str:
    """An item of a list without its bullet, number, box, stars or quotes.

    >>> {unmarked(text) for text in ("- cat", "•cat", "2. cat", "cat*", "**cat**", "- [ ] `cat`")}
    {'cat'}
    """
    text = _BULLET.sub("", text, count=1) or text
    wrapped = _WRAPPED.fullmatch(text)
    return wrapped[1] or wrapped[2] or wrapped[3] if wrapped else text
