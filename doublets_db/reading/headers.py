"""What the names of columns and arrays mean, and which row of a table has them."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, takewhile

from doublets_db.reading.cells import RULE, has_words, is_comment, is_title
from doublets_db.reading.numbers import is_number
from doublets_db.reading.tables import ASIDE, Grid, Marked, Record, Table
from doublets_db.words.cleaning import Reason

# The first role that fits is meant, so a "frequency rank" is a rank and a "letter count" a detail.
_NAMES = {
    "start": "(start|starting|from|begin|first|source)(word)?",
    "end": "(end|ending|to|target|goal|last|second)(word)?",
    "word": "word|text|term|lemma|token|entry|headword|spelling"
    "|wort|mot|palabra|parola|woord|слово",
    "list": "words|spellings|wordlist|list|items|entries|data|dictionary|vocabulary|answers|valid"
    "|solutions|guesses|accepted|allowed|common|rare|extra|easy|medium|hard|puzzles",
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
    "|tags?|theme|title|topic|translation|type|week|known|version|about",
}
_ROLES = re.compile("|".join(f"(?P<{role}>{names})" for role, names in _NAMES.items()))
_BRIEF = re.compile(r"(?!(an?|the|to) )\S+( \S+){0,2}", re.IGNORECASE)
_FIRST_ROWS = 30  # Among which a header is looked for.
_MOST_COLUMNS = 100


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


def headed(grid: Grid, chosen: Collection[str], has_titles: bool = True) -> Table:
    """Name a grid's columns by its header, which may be the row with a name that is `chosen`."""
    last_heading, written = _header(grid, chosen, has_titles)
    header = [it if it and written.count(it) == 1 else str(n) for n, it in enumerate(written, 1)]
    # The last column takes all later cells, which under such a name are text with unquoted commas.
    is_open = written and role_of(written[-1]) in ("definition", "sentence", "chain")
    names = header if is_open else header + list(map(str, range(len(header) + 1, _MOST_COLUMNS)))
    first, last = names[0], len(names) - 1

    def records() -> Iterator[Record]:
        for line, cells in grid.rows():
            # Most rows of most lists are a word, perhaps with its count.
            is_plain = cells[0].isalpha() and line > last_heading
            if is_plain and len(cells) == 1:
                yield line, {first: cells[0]}
            elif is_plain and len(cells) == 2 <= len(names) and cells[1].isdecimal():
                yield line, {first: cells[0], names[1]: cells[1]}
            elif not any(cells):
                continue
            elif (is_remark := is_comment(cells)) or line <= last_heading or cells == written:
                reason = Reason.COMMENT if is_remark else Reason.HEADING
                yield line, {ASIDE: Marked(" ".join(filter(None, cells)), reason)}
            else:
                if len(cells) > len(names):
                    cells = [*cells[:last], ", ".join(filter(None, cells[last:]))]
                yield line, dict(zip(names, cells, strict=False))

    return Table(grid.kind, records, grid.unused, grid.is_glossary, header)


def _header(grid: Grid, chosen: Collection[str], has_titles: bool) -> tuple[int, Sequence[str]]:
    """Return the line of the header or else of the last title, and any names."""
    filled = (row for row in grid.rows() if any(row[1]))
    top = [(line, cells[: _MOST_COLUMNS - 1]) for line, cells in islice(filled, _FIRST_ROWS)]
    rows = [row for row in top if not is_comment(row[1])]
    for row in rows:
        if any(cell.lower() in chosen for cell in row[1]):
            return row
    is_wide = any(sum(map(bool, cells)) > 1 for _, cells in rows)
    for (line, cells), (_, below) in pairwise([*rows, (0, [])]):
        if _is_header(cells, below, is_wide):
            return line, cells
        first, *others = filter(None, cells)
        # A title is capitalised. One of several cells could be a row, unless only names follow it.
        is_over_names = all(map(role_of, filter(None, below))) and len(first) != len(cells[-1])
        may_be_title = is_wide and first[:2].istitle() and (not others or is_over_names)
        if any(map(has_words, cells)) and not may_be_title:
            break
    if rows[1:] and RULE.fullmatch("".join(top[top.index(rows[0]) + 1][1])):
        return rows[0]
    titles = list(takewhile(lambda row: has_titles and is_title(row[1]), rows[:-1]))
    return titles[-1][0] if titles else 0, []


def _is_header(cells: Sequence[str], below: Sequence[str], is_wide: bool) -> bool:
    """Names are words too, so one of them is not enough unless the row is unlike the next."""
    names = list(filter(None, cells))
    roles = list(filter(None, map(role_of, names)))
    if not {"start", "end"} <= set(roles):  # "to" and "first" name columns only as a pair.
        roles = [role for role in roles if role not in ("start", "end")]
    if any(map(is_number, names)):
        return False
    if len(names) == 1:
        is_over_index = not cells[0] and any(map(is_number, below[:1]))  # As pandas and R write.
        names_words = roles in (["word"], ["list"]) and names[0].istitle() and not is_wide
        return is_over_index or (names_words and bool(below))
    is_over_numbers = any(a and is_number(b) for a, b in zip(cells, below, strict=False))
    if is_over_numbers or 2 * len(roles) > len(names):
        return True
    is_unlike = bool(below) and (not "".join(below).isalpha() or all(map(str.istitle, names)))
    return bool(roles) and is_unlike and all(map(_BRIEF.fullmatch, names))
