"""Spotting words that are only another word with an ending."""

from collections.abc import Callable, Mapping, Sequence, Set

from doublets_db.words.language_data import LanguageData
from doublets_db.words.letters import Letters


def possible_stems(word: str, endings: Mapping[str, Sequence[str]]) -> list[str]:
    """Return what the word could be an inflection of. By spelling alone, "news" is a plural.

    >>> endings = {"s": [""], "ed": ["", "e"], "ied": ["y"], "ing": ["", "e"]}
    >>> [possible_stems(word, endings) for word in ("cats", "hopped", "tried", "glass", "cat")]
    [['cat'], ['hopp', 'hoppe', 'hop'], ['tri', 'trie', 'try'], [], []]
    """
    found = []
    for ending in filter(word.endswith, endings):
        if ending == "s" and word.endswith("ss"):
            continue
        stem = word.removesuffix(ending)
        stems = [stem + lost for lost in endings[ending]]
        if ending in ("ed", "ing") and stem[-1:] == stem[-2:-1]:
            stems.append(stem[:-1])
        shortest = 2 if ending == "s" else 3
        found += [each for each in stems if len(each) >= shortest]
    return found


def word_forms(data: LanguageData) -> Callable[[str], Set[str]]:
    """Return a function that gives two words a form in common if they are nearly one word.

    Such words differ only by an accent, an ending or a variant spelling.
    """
    endings, bare = {**data.endings, **data.suffixes}, Letters().folded
    usual = {word: group[0] for group in data.variants for word in group}

    def forms(word: str) -> Set[str]:
        # A short stem that is not all there is a coincidence, as "the" is for "thing".
        stems = (it for it in possible_stems(word, endings) if len(it) > 3 or word.startswith(it))
        return {bare(usual.get(form, form)) for form in (word, *stems)}

    return forms
