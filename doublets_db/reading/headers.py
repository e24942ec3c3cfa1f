"""What the names of columns and arrays mean, and which row of a table has them."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache

from doublets_db.reading.cells import has_words
from doublets_db.reading.numbers import is_number
from doublets_db.reading.tables import RULE, Table, cell_at

# The first role that fits is meant, so a "frequency rank" is a rank and a "letter count" a detail.
_NAMES = {
    "start": "(start|starting|from|begin|first|source)(word)?",
    "end": "(end|ending|to|target|goal|last|second)(word)?",
    "word": "word|text|term|lemma|token|entry|headword|spelling"
    "|wort|mot|palabra|parola|woord|слово",
    "list": "words|spellings|wordlist|list|items|entries|data|dictionary|vocabulary|answers|valid"
    "|solutions|guesses|accepted|allowed|common|rare|extra|easy|medium|hard",
    "chain": "chain|ladder|path|solution|answer|response",
    "rung": "step|rung",
    "prompt": "prompt",
    "definition": "definitions?|def|meanings?|gloss|description|clues?|hints?",
    "sentence": "sentences?|examples?",
    "rarity": "rarity",
    "ranks": ".*rank(ing)?|rang|(freq.*|word|school|grade)?(level|grade|band)",
    "counts": "(word|total|raw|usage|token)?counts?|n|anzahl|fr[eé]q.*|frecuencia|häufigkeit"
    "|частота|occurr.*|zipf.*|.*permillion",
    "detail": "(letter|syllable)count|antonyms?|synonyms?|authors?|categor(y|ies)|class|comments?"
    "|difficulty|english|french|german|spanish|gender|groups?|id|ipa|label|lang|languages?|length"
    "|meta|metadata|name|notes?|origin|partofspeech|phonemes|plural|pos|pronunciation|score|status|syllables"
    "|tags?|theme|title|topic|translation|type|week|known",
}
_ROLES = re.compile("|".join(f"(?P<{role}>{names})" for role, names in _NAMES.items()))
_BRIEF = re.compile(r"(?!(an?|the|to) )\S+( \S+){0,2}", re.IGNORECASE)
_MOST_TITLES = 10


@lru_cache(maxsize=1000)
def role_of(name: str) -> str | None:
    """Return what a column of this name holds, going by all its letters or by its last word.

    >>> [role_of(name) for name in ("Start word", "Your ladder", "clue2", "a small unit")]
    ['start', 'chain', 'definition', None]
    """
    words = re.findall(r"[^\W\d_]+", re.sub("(?<=[a-z])(?=[A-Z])", " ", name[:100]).lower())
    match = _ROLES.fullmatch("".join(words))
    if not match and words and _BRIEF.fullmatch(name):
        match = _ROLES.fullmatch(words[-1])
    return match.lastgroup if match else None


def header_place(table: Table, chosen: Collection[str] = ()) -> int | None:
    """Return the header's place in the table's sample. `chosen` has names that the user gave."""
    rows = [cells for _, cells in table.sample[: _MOST_TITLES + 1]]
    for place, cells in enumerate(rows[:_MOST_TITLES]):
        if any(cell.lower() in chosen for cell in cells):
            return place
    is_wide = any(len(_filled(cells)) > 1 for cells in rows)
    for place, cells in enumerate(rows[:_MOST_TITLES]):
        below = rows[place + 1] if place + 1 < len(rows) else []
        if _is_header(cells, below, is_wide):
            return place
        if not _may_precede_header(_filled(cells), is_wide):
            break
    return 0 if len(rows) > 1 and _is_underlined(table) else None


def is_title(cells: Sequence[str]) -> bool:
    """Whether a row opens with a capitalised phrase, and has no word that could be an entry."""
    first = next(filter(None, cells), "")
    is_phrase = " " in first and first[0].isupper() and first[1].islower()
    return is_phrase and not any(map(has_words, cells))


def _may_precede_header(texts: Sequence[str], is_wide: bool) -> bool:
    if not any(map(has_words, texts)):
        return True
    if len(texts) == 1:
        return is_wide and texts[0][0].isupper()
    return texts[0].istitle() and not all(text.isalpha() and text.istitle() for text in texts)


def _is_header(cells: Sequence[str], below: Sequence[str], is_wide: bool) -> bool:
    """Names are words too, so one of them is not enough unless the row is unlike the next."""
    names = _filled(cells)
    roles = list(map(role_of, names))
    # "to" and "first" are everyday words, which name columns only as a pair.
    unknown = [None] if "start" in roles and "end" in roles else [None, "start", "end"]
    known = [name for name, role in zip(names, roles, strict=True) if role not in unknown]
    if any(map(is_number, names)):
        return False
    if len(names) == 1:
        is_over_index = not cells[0] and is_number(cell_at(below, 0))  # As pandas and R write.
        names_words = role_of(names[0]) in ("word", "list") and names[0].istitle()
        return is_over_index or (names_words and not is_wide and bool(below))
    if not below:
        return known == names
    if 2 * len(known) > len(names) or any(
        cell and is_number(cell_at(below, i)) for i, cell in enumerate(cells)
    ):
        return True
    is_unlike = not all(map(str.isalpha, _filled(below))) or all(map(str.istitle, names))
    return bool(known) and is_unlike and all(map(_BRIEF.fullmatch, names))


def _is_underlined(table: Table) -> bool:
    first = table.sample[0][0]
    after = next(cells for line, cells in table.read() if line > first and any(cells))
    return RULE.fullmatch("".join(after)) is not None


def _filled(cells: Sequence[str]) -> list[str]:
    return [cell for cell in cells if cell]
