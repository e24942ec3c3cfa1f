"""Spotting words that are only another word with an ending."""

from collections.abc import Callable, Mapping, Sequence


def is_inflected(
    word: str, is_word: Callable[[str], bool], endings: Mapping[str, Sequence[str]]
) -> bool:
    """A guess from spelling alone, so it takes "news" for a plural.

    >>> known = {"cat", "hop", "hope", "try", "glas", "th"}.__contains__
    >>> endings = {"s": [""], "ed": ["", "e"], "ied": ["y"], "ing": ["", "e"]}
    >>> words = "cats", "hopped", "hoping", "tried", "glass", "thing"
    >>> [is_inflected(word, known, endings) for word in words]
    [True, True, True, True, False, False]
    """
    if word.endswith("ss") or not word.endswith(tuple(endings)):
        return False
    for ending, losses in endings.items():
        if word.endswith(ending):
            stem = word.removesuffix(ending)
            stems = [stem + lost for lost in losses]
            if ending in ("ed", "ing") and stem[-1:] == stem[-2:-1]:
                stems.append(stem[:-1])
            shortest = 2 if ending == "s" else 3
            if any(len(each) >= shortest and is_word(each) for each in stems):
                return True
    return False
