"""The built-in lists. Each is the words up to some level in its language's words.tsv.

A language with no such file has one list, of its everyday words, whose levels go by their ages.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import sha256

from doublets_db.words.clean_words import RAREST, CleanWords, LengthGroup, ListedWord
from doublets_db.words.language_data import ADULT, language_data, languages_with
from doublets_db.words.languages import ENGLISH, LANGUAGES
from doublets_db.words.letters import Letters

_LEVEL_BY_AGE = {8: 10, 12: 20, ADULT: 35}
EVERYDAY_LEVEL = _LEVEL_BY_AGE[ADULT]
# The languages that have built-in lists, by the name with which those of their lists begin.
_CODES = {LANGUAGES[it].lower().replace(" ", "-"): it for it in languages_with("everyday.tsv")}
# Each list's highest level, by its name.
LEVELS = {f"english-{level}": level for level in (10, 20, 35, 50, 70, 80)} | {
    f"{language}-everyday": EVERYDAY_LEVEL for language in sorted(_CODES) if language != "english"
}
DEFAULT = "english-50"
JUDGE = "english-80"
ANSWERS = "english-35"

SCOWL_LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
_RARITY = {level: 2 * rank for rank, level in enumerate(SCOWL_LEVELS)}
_FILE = "words.tsv"
_SAMPLE = 500


def language_of(name: str) -> str | None:
    """
    >>> language_of("english-35")
    'en'
    """
    return _CODES.get(name.rpartition("-")[0])


def lists_in(language: str | None) -> list[str]:
    """A language's lists, smallest first. Each holds the one before it."""
    return [name for name in LEVELS if language_of(name) == language]


def has_levels(language: str | None) -> bool:
    """Whether a language's lists go beyond its everyday words."""
    return language_data(language).has(_FILE)


@cache
def edition(name: str) -> str:
    """A digest that changes when the list's shipped words do."""
    data = language_data(language_of(name))
    return sha256(data.read(_FILE) or data.read("everyday.tsv")).hexdigest()


def word_list(name: str) -> CleanWords:
    by_length, levels = {}, {}
    for length in lengths(name):
        if found := _levels(name, length):
            by_length[length] = _words(found)
            levels.update(found)
    return CleanWords(by_length, levels, Letters(language_of(name)), edition=edition(name))


def listed_words(name: str) -> Iterator[ListedWord]:
    for length in lengths(name):
        for word, level in _levels(name, length).items():
            yield ListedWord(word, _RARITY[level], level, None)


def lengths(name: str) -> range:
    lines = _lines(language_of(name))
    return range(2, len(lines[-1]) - 2 if lines else 0)


def words_of_length(name: str, length: int) -> LengthGroup:
    return _words(_levels(name, length))


def rarities(language: str | None, words: list[str]) -> bytes:
    """The rarity of each of some words of one length, or else `RAREST`, by a words.tsv in ASCII.

    >>> list(rarities("en", ["cat", "añu", "zzz"]))
    [0, 16, 16]
    """
    import numpy as np  # Several times quicker than a dict of all the words.

    text = f"S{len(words[0])}"
    lines = "".join(_span(language, len(words[0]))).encode()
    if not lines:
        return bytes([RAREST]) * len(words)
    known = np.frombuffer(lines, [("word", text), ("tab", "S1"), ("level", "S2")])
    sought = np.frombuffer("".join(words).encode("ascii", "replace"), text)
    nearest = known[np.searchsorted(known["word"], sought).clip(max=len(known) - 1)]
    found = np.full(len(words), RAREST, np.uint8)
    is_known = nearest["word"] == sought
    for level, rarity in _RARITY.items():
        found[is_known & (nearest["level"] == b"%d" % level)] = rarity
    return found.tobytes()


def lists_with(word: str, language: str | None = ENGLISH) -> list[str]:
    """The language's built-in lists that have a word, smallest first."""
    lines = _lines(language)
    place = bisect_left(lines, (len(word) + 3, word), key=lambda line: (len(line), line))
    if place == len(lines) or lines[place][:-3] != word:
        return []
    level = int(lines[place][-2:])
    return [name for name in lists_in(language) if level <= LEVELS[name]]


def share_in_english(words: Sequence[str]) -> float:
    """The share of the words that the largest English list has, judged from an even sample."""
    sample = words[:: max(1, len(words) // _SAMPLE)]
    return sum(bool(lists_with(word)) for word in sample) / max(1, len(sample))


@cache
def size(name: str) -> int:
    most = str(LEVELS[name])
    return sum(line[-2:] <= most for line in _lines(language_of(name)))


@cache
def _lines(language: str | None) -> list[str]:
    """Each is a word, a tab and a level of two digits, in order of length and then text."""
    data = language_data(language)
    if has_levels(language):
        return data.read(_FILE).decode().splitlines()
    lines = [f"{word}\t{_LEVEL_BY_AGE[it.age]}" for word, it in data.everyday_words.items()]
    return sorted(lines, key=lambda line: (len(line), line))


def _span(language: str | None, length: int) -> list[str]:
    lines = _lines(language)
    return lines[bisect_left(lines, length + 3, key=len) : bisect_right(lines, length + 3, key=len)]


def _levels(name: str, length: int) -> dict[str, int]:
    most, lines = str(LEVELS[name]), _span(language_of(name), length)
    return {line[:-3]: int(line[-2:]) for line in lines if line[-2:] <= most}


def _words(levels: dict[str, int]) -> LengthGroup:
    return LengthGroup(list(levels), bytes(map(_RARITY.__getitem__, levels.values())))
