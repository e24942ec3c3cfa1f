"""The built-in English lists, and the files that ship with them."""

from bisect import bisect_left, bisect_right
from functools import cache
from hashlib import sha256
from importlib.resources import files

from doublets_db.words.clean_words import RAREST, CleanWords, LengthGroup
from doublets_db.words.languages import ENGLISH
from doublets_db.words.letters import Letters

LEVELS = {f"english-{level}": level for level in (10, 20, 35, 50, 70, 80)}
DEFAULT = "english-50"
JUDGE = "english-80"
ANSWERS = "english-35"

SCOWL_LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
_RARITY = {level: 2 * rank for rank, level in enumerate(SCOWL_LEVELS)}


def data_file(name: str) -> bytes:
    return files("doublets_db_data").joinpath(name).read_bytes()


def data_rows(name: str) -> list[list[str]]:
    """The fields of each line of a tab-separated file, but for its comments."""
    lines = data_file(name).decode().splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def edition() -> str:
    """Changes when the shipped words do."""
    return sha256(data_file("english.tsv")).hexdigest()


def word_list(name: str) -> CleanWords:
    by_length, levels = {}, {}
    for length in lengths():
        if found := _levels(name, length):
            by_length[length] = _words(found)
            levels.update(found)
    return CleanWords(by_length, levels, Letters(ENGLISH))


def lengths() -> range:
    return range(2, len(_lines()[-1]) - 2)


def words_of_length(name: str, length: int) -> LengthGroup:
    return _words(_levels(name, length))


def rarest_in(name: str) -> int:
    return _RARITY[LEVELS[name]]


def rarities(words: list[str]) -> bytes:
    """The built-in rarity of each of some words of one length, or else `RAREST`.

    >>> list(rarities(["cat", "añu", "zzz"]))
    [0, 16, 16]
    """
    import numpy as np  # Several times quicker than a dict of all the words.

    text = f"S{len(words[0])}"
    lines = "".join(_span(len(words[0]))).encode()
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


def lists_with(word: str) -> list[str]:
    """The built-in lists that have a word, smallest first."""
    lines = _lines()
    place = bisect_left(lines, (len(word) + 3, word), key=lambda line: (len(line), line))
    found, _, level = lines[min(place, len(lines) - 1)].partition("\t")
    return [name for name, most in LEVELS.items() if found == word and int(level) <= most]


@cache
def size(name: str) -> int:
    most = str(LEVELS[name])
    return sum(line[-2:] <= most for line in _lines())


@cache
def _lines() -> list[str]:
    """Each is a word, a tab and a level of two digits, in order of length and then text."""
    return data_file("english.tsv").decode().splitlines()


def _span(length: int) -> list[str]:
    lines = _lines()
    return lines[bisect_left(lines, length + 3, key=len) : bisect_right(lines, length + 3, key=len)]


def _levels(name: str, length: int) -> dict[str, int]:
    most = str(LEVELS[name])
    return {line[:-3]: int(line[-2:]) for line in _span(length) if line[-2:] <= most}


def _words(levels: dict[str, int]) -> LengthGroup:
    return LengthGroup(list(levels), bytes(map(_RARITY.__getitem__, levels.values())))
