"""Whether a definition can serve as a clue."""

import re
from collections.abc import Set

_LONGEST = 80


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
