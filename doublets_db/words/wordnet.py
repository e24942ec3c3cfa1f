"""Looking a word up in the shipped extract of WordNet.

A language's wordnet.zip has a member for each first two letters, so a look-up unpacks little.
A line is a word, the letter of a part of speech, and either a definition or "=" and the word that
this one is an inflection of. A word's lines are in order of likelihood.
"""

import re
from typing import NamedTuple
from zipfile import ZipFile

from doublets_db.words.language_data import LanguageData

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


class Entry(NamedTuple):
    base: str
    part_of_speech: str
    definition: str


def member_for(word: str) -> str:
    return f"{word[:2]}.tsv"


def look_up(word: str, data: LanguageData) -> list[Entry]:
    """The senses of a lower-case word and of the words that it is a form of, likeliest first.

    >>> from doublets_db.words.language_data import language_data
    >>> look_up("geese", language_data("en"))[0][:2]
    ('goose', 'noun')
    """
    if not (data.has("wordnet.zip") and re.fullmatch("[a-z]+", word)):
        return []
    with data.open("wordnet.zip") as file, ZipFile(file) as archive:
        entries = []
        for part, text in _lines(archive, word):
            if text.startswith("="):
                base = text[1:]
                entries += [
                    Entry(base, PARTS_OF_SPEECH[part], definition)
                    for its_part, definition in _lines(archive, base)
                    if its_part == part and not definition.startswith("=")
                ]
            else:
                entries.append(Entry(word, PARTS_OF_SPEECH[part], text))
        return entries


def _lines(archive: ZipFile, word: str) -> list[tuple[str, str]]:
    try:
        text = archive.read(member_for(word)).decode()
    except KeyError:
        return []
    return re.findall(f"\n{word}\t(.)\t(.*)", "\n" + text)
