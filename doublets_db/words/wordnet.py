"""Looking a word up in the shipped extract of WordNet, and in the few words that it lacks.

A language's wordnet.zip has a member for each first two letters, so a look-up unpacks little.
A line is a word, the letter of a part of speech, and either a definition or "=" and the word that
this one is an inflection of. A word's lines are in order of likelihood.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from zipfile import ZipFile

from doublets_db.words.language_data import LanguageData

WORDNET = "WordNet 3.0"
OUR_OWN = "doublets-db"
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


class Sense(NamedTuple):
    part_of_speech: str | None  # A user's list does not say.
    definition: str
    source: str  # `WORDNET`, `OUR_OWN`, or the name of the user's list.
    base: str  # The word that it defines: the one asked for, or one that this is a form of.


def member_for(word: str) -> str:
    return f"{word[:2]}.tsv"


def look_up(word: str, data: LanguageData) -> list[Sense]:
    """The senses of a lower-case word and of the words that it is a form of, likeliest first.

    >>> from doublets_db.words.language_data import language_data
    >>> look_up("geese", language_data("en"))[0].base
    'goose'
    """
    rows = data.rows("function_words.tsv")
    senses = [Sense(part, text, OUR_OWN, word) for listed, part, text in rows if listed == word]
    if data.has("wordnet.zip") and re.fullmatch("[a-z]+", word):
        with data.open("wordnet.zip") as file, ZipFile(file) as archive:
            senses += _senses(archive, word)
    return senses


def _senses(archive: ZipFile, word: str) -> Iterator[Sense]:
    for part, text in _lines(archive, word):
        if not text.startswith("="):
            yield Sense(PARTS_OF_SPEECH[part], text, WORDNET, word)
            continue
        base = text[1:]
        for its_part, definition in _lines(archive, base):
            if its_part == part and not definition.startswith("="):
                yield Sense(PARTS_OF_SPEECH[part], definition, WORDNET, base)


def _lines(archive: ZipFile, word: str) -> list[tuple[str, str]]:
    try:
        text = archive.read(member_for(word)).decode()
    except KeyError:
        return []
    return re.findall(f"\n{word}\t(.)\t(.*)", "\n" + text)
