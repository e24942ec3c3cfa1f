"""Spotting words that are only another word with an ending."""

from collections.abc import Mapping, Sequence


def possible_stems(word: str, endings: Mapping[str, Sequence[str]]) -> list[str]:
    """Return what the word could be an inflection of. By spelling alone, "news" is a plural.

    >>> endings = {"s": [""], "ed": ["", "e"], "ied": ["y"], "ing": ["", "e"]}
    >>> [possible_stems(word, endings) for word in ("cats", "hopped", "tried", "glass", "cat")]
    [['cat'], ['hopp', 'hoppe', 'hop'], ['tri', 'trie', 'try'], [], []]
    """
    if word.endswith("ss"):
        return []
    found = []
    for ending in filter(word.endswith, endings):
        stem = word.removesuffix(ending)
        stems = [stem + lost for lost in endings[ending]]
        if ending in ("ed", "ing") and stem[-1:] == stem[-2:-1]:
            stems.append(stem[:-1])
        shortest = 2 if ending == "s" else 3
        found += [each for each in stems if len(each) >= shortest]
    return found
