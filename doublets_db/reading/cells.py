"""Stage 4: the words in a cell, or in text that was typed or pasted."""

import re
from collections.abc import Sequence

from doublets_db.words.cleaning import is_word

_HEADINGS = "Week|List|Unit|Lesson|Round|Level|Year|Grade|Group|Set|Day|Term|Stage|Game|Total|Score"
# What heads some words and is not one of them, such as "Week 3", "4 letters:" or "Name: ___".
LABEL = re.compile(
    rf"(?:{_HEADINGS}|WEEK):? \d{{1,3}}\b(?![.,]\d):?|\w+ \d+:|\d+[- ]letters?(?: words)? ?:"
    r"|(?:Words|Spellings|[A-Z]\w+ words):|\w+(?: \w+)?:(?=[\s_.]*$|\s*__)[\s_.]*"
)
RULE = re.compile(r"[-=+|:_ ]{3,}")
_COMMENT = re.compile(r"#(?!\d+$)|```|//")
_AUTHOR = re.compile(r"[A-Z][a-z]+:(?! ?\d+$)")
_BULLET = re.compile(
    r"^(?:[-–—+*>]\s|[•◦▪●○■‣·☐☑☒□\uf0b7]|\(?\d+[.)](?!\d)|[a-z]\)\s|\[[ x]\]\s)\s*(?:\[[ x]\]\s+)?"
)
_NOTE = re.compile(r"(?<=\S) \([^()]*\)(?=\.?$)")
_OPENERS, _CLOSERS = '*"`“„«[', '*"`”“»].!?_ \x1a'
_QUOTED = re.compile(r"['‘](.+)['’]")
_BETWEEN_ITEMS = re.compile(r"[,;|\t，、]|  |\s(?=\d+[.)]\s)")
_BETWEEN_TYPED = re.compile(r"[\s,;/|→⇒⟶➔➜➡\ufe0f\[\]\"，、]|[-–—=]{0,3}>")
_MARKER = re.compile(r"\d+[.):]|[•*+]|[-–—]+")
_POINTS = re.compile(r"(?<!\w)\d+ ?(points?|pts?)\W*$", re.IGNORECASE)
# All but spaces, punctuation, arrows and symbols. A hyphen or an apostrophe may be inside a word.
_PIECE = re.compile(
    r"[^\s!-&(-,./:-@\[-`{-~¡«»¿،؛\u2012-\u2018\u201a-\u2027\u2190-\u2bff\u3001-\u3003"
    r"\uf0b7\ufe0f，：；！？\U0001f300-\U0001faff]+"
)
_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")
# A CSV export puts an apostrophe before whatever a spreadsheet would run.
_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+\-@＝＋－＠])")


def is_comment(cells: Sequence[str]) -> bool:
    """Rules, Markdown's fences and Excel's note of the delimiter count as comments too."""
    if cells[0][:1].isalnum():
        return cells[0].startswith("sep=")
    if _COMMENT.match(cells[0]):
        return cells[0] != "#" or len(cells) == 1  # It may head a column of numbers.
    return RULE.fullmatch("".join(cells)) is not None


def is_marker(cell: str) -> bool:
    """Whether a cell has nothing, or only a bullet or an item's number."""
    return not _BULLET.sub("", cell)


def is_title(cells: Sequence[str]) -> bool:
    """Whether a row opens with a capitalised phrase, and has no word that could be an entry."""
    return " " in cells[0] and cells[0][:2].istitle() and not any(map(has_words, cells))


def unmarked(text: str) -> str:
    """Drop an item's bullet, number, quotes, stars, final stop and note in brackets.

    >>> {unmarked(text) for text in ("- cat", "2. cat.", "**cat**", "- [ ] 'cat'", "cat (tricky)")}
    {'cat'}
    """
    if text.isalpha():
        return text
    bare = _NOTE.sub("", _BULLET.sub("", text)).lstrip(_OPENERS).rstrip(_CLOSERS)
    quoted = _QUOTED.fullmatch(bare)
    return (quoted[1] if quoted else bare) or text


def split_label(text: str) -> tuple[str, str]:
    """Return any label that is the whole text or ends in a colon, and what comes after it."""
    label = LABEL.match(text)
    if label and (label[0] == text or label[0].endswith(":")):
        return label[0], text[label.end() :].strip()
    return "", text


def items_of(cell: str) -> list[str]:
    """Split a list of words. Any other cell is one item, whatever its punctuation.

    >>> items_of("1. cat, ice cream, 'hat'."), items_of("a pet, feline")
    (['cat', 'ice cream', 'hat'], ['a pet, feline'])
    """
    items = [unmarked(item) for item in map(str.strip, _BETWEEN_ITEMS.split(cell)) if item]
    return items if items == [cell] or 2 * sum(map(is_word, items)) > len(items) else [cell]


def has_words(cell: str) -> bool:
    """Whether a cell is a word or a list of words."""
    return type(cell) is str and (
        cell.isalpha() or any(map(is_word, items_of(split_label(cell[:1000])[1])))
    )


def typed_words(text: str) -> list[str]:
    """Split at spaces, commas and arrows. What is no word stays, so that it can be reported.

    >>> typed_words("[1. head, heal -> teal→tell - t4ll/tail.]")
    ['head', 'heal', 'teal', 'tell', 't4ll', 'tail']
    """
    items = _BETWEEN_TYPED.split(text)
    return [unmarked(item) for item in items if item and not _MARKER.fullmatch(item)]


def chain_words(text: str) -> list[str]:
    """Split a chain, which may have its author before it, a note after it, or hyphens within.

    >>> chain_words("Ann: cold-cord-card (2 steps)")
    ['cold', 'cord', 'card']
    """
    if "".join(words := text.split()).isalpha():
        return words
    label = _AUTHOR.match(text)
    words = typed_words(_NOTE.sub("", text[label.end() if label else 0 :]))
    return re.findall("[^-–—:]+", words[0]) if len(words) == 1 else words


def every_word(text: str) -> list[str]:
    """Find whatever has a letter, between spaces and punctuation of any kind.

    >>> every_word("1.big: “large”...'huge' (3), isn't, x-ray✓")
    ['big', 'large', 'huge', "isn't", 'x-ray']
    """
    pieces = (piece.strip("-'’") for piece in _PIECE.findall(_BULLET.sub("", text)))
    return [piece for piece in pieces if any(map(str.isalpha, piece))]


def player_words(lines: list[str]) -> list[str]:
    """Find every word that a player wrote, but not their name, a heading or a word's points.

    >>> player_words(["Ann: 4 points", "2 pint - 1 point", "tip-top-pit", "Total: 3"])
    ['pint', 'tip', 'top', 'pit']
    """
    # A phone begins each line with a capital, and then "Round 2" is a word with its score.
    has_labels = not all(map(str.istitle, lines))
    is_numbered = all(line[0].isdigit() for line in lines if line)  # Then "1 point" is a word.
    words: list[str] = []
    for line in lines:
        label = LABEL.match(line) or _AUTHOR.match(line)
        if label and (has_labels or label[0].endswith(":")):
            line = line[label.end() :].strip()
        found = every_word(_POINTS.sub("", line))
        if is_numbered and not found:
            found = every_word(line)
        is_run = len(found) == 1 and found[0].count("-") > 1
        words += re.findall("[^-]+", found[0]) if is_run else found
    return words


def plain_text(cell: str) -> str:
    """Return a definition, clue or prompt on one line, as it was before any CSV export."""
    if cell.isalpha():
        return cell
    return _BREAKS.sub(" ", _FORMULA_GUARD.sub("", cell)).strip()
