"""Each language's slurs, obscenities and other words that are unfit for school."""

import re
from collections.abc import Mapping
from functools import cache

from doublets_db.words.language_data import language_data, languages_with


@cache
def offensive_words(language: str | None) -> Mapping[str, str]:
    """Each word's label, "blocked" or "rude". Words are in lower case and NFC, with their accents.

    None stands for an unknown language. It gives every language's words, each with the strictest
    label that it has in any.

    >>> offensive_words("en")["hell"], offensive_words("tr")
    ('rude', {})
    """
    if language is not None:
        # One split of the whole file is quicker than one for each line.
        fields = re.sub("#.*", "", language_data(language).text("offensive.tsv")).lower().split()
        return dict(zip(fields[::2], fields[1::2], strict=True))
    merged: dict[str, str] = {}
    for labels in map(offensive_words, languages_with("offensive.tsv")):
        blocked = [word for word in labels.keys() & merged.keys() if merged[word] == "blocked"]
        merged |= labels
        merged |= dict.fromkeys(blocked, "blocked")
    return merged
