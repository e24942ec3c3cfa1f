"""Making clues of definitions and sentences."""

import re
from collections.abc import Set

from doublets_db.puzzles.puzzle import LONGEST_TEXT

_LONGEST = 80
_GAP = "___"


def is_clue(definition: str, word: str, barred: Set[str] = frozenset()) -> bool:
    """It must be short, fit to print, and have nothing that begins or ends like the word.

    >>> [is_clue(text, "bake") for text in ("cook in an oven", "what Bakers do", "to sunbake")]
    [True, False, False]
    """
    stem = word.casefold()[: max(3, len(word) - 2)]
    return len(definition) <= _LONGEST and not any(
        part.startswith(stem) or part.endswith(word.casefold()) or part in barred
        for part in re.findall(r"\w+", definition.casefold())
    )


def own_clue(word: str, definition: str | None, sentence: str | None) -> str | None:
    """Return a teacher's definition, or else a sentence that has the word, with the word blanked.

    >>> own_clue("reign", "The time for which a king reigns", None)
    'The time for which a king ___s'
    >>> own_clue("he", None, "He said the hen was his."), own_clue("go", None, "We went home.")
    ('___ said the hen was his.', None)
    """
    # Only a long word is given away by another that has it inside.
    pattern = re.escape(word) if len(word) > 3 else rf"\b{re.escape(word)}(?=s?\b)"
    for text, needs_gap in (definition, False), (sentence, True):
        clue = re.sub(pattern, _GAP, " ".join((text or "").split()), flags=re.IGNORECASE)
        if clue.strip("_.") and len(clue) <= LONGEST_TEXT and ("__" in clue or not needs_gap):
            return clue
    return None
