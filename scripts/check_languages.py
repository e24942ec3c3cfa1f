"""Name each slip in the form of the languages' files: python scripts/check_languages.py"""

import re
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path
from string import punctuation

from doublets_db.sheets.wording import wording_for
from doublets_db.words.language_data import LanguageData, language_data
from doublets_db.words.languages import ENGLISH, LANGUAGES

_DATA = Path(__file__).parents[1] / "data"
_WORD = rf"[^\s0-9’{re.escape(punctuation)}]+"
_TEXT = r"\S(?:[^\t\n]*\S)?"
_ENDINGS = rf"{_WORD}(?:\t(?:-|{_WORD}))+", "an ending, and each thing that a stem may lose or -"
# The pattern of each line of a tab-separated file, and the same in words.
_LINES = {
    "everyday.tsv": (
        rf"{_WORD}\t(?:8|12|adult)\t[yn](?:\t{_TEXT})?",
        "a word of letters alone, its age (8, 12 or adult), whether it is a good end (y or n),"
        " and any clue",
    ),
    "related.tsv": (
        rf"{_WORD}\t{_WORD}\t(?:action|change|compound|opposite|partner)\t[yn]\t{_TEXT}",
        "two words, how they are related (action, change, compound, opposite or partner),"
        " whether they suit a daily (y or n), and a prompt",
    ),
    "offensive.tsv": (rf"{_WORD}\t(?:blocked|rude)", "a word and its label (blocked or rude)"),
    "endings.tsv": _ENDINGS,
    "suffixes.tsv": _ENDINGS,
    "variants.tsv": (rf"{_WORD}(?:\t{_WORD})+", "two or more spellings of one word"),
    "places.tsv": (_TEXT, "one name"),
    "function_words.tsv": (
        rf"{_WORD}\t{_TEXT}\t{_TEXT}",
        "a word, its part of speech and a definition",
    ),
    "words.tsv": (r"[a-z]++\t(?:[124678]0|35|5[05])", "a word from a to z and its SCOWL level"),
    "dice.tsv": (rf"{_TEXT}\t{_TEXT}", "an edition and its cubes"),
    "phonics.tsv": (rf"{_WORD}\t[58]\t{_TEXT}", "a word, its age (5 or 8) and its correspondences"),
    "correspondences.tsv": (
        rf"(?:{_TEXT}\t){{4}}[yn]\t(?:-|[0-9]+)",
        "a grapheme, a keyword, its sounds, their phonemes, y or n, and a stage or -",
    ),
}
_SHEET = "sheet.toml"
_OF_ANY_LENGTH = ("numbers.singular", "page.examples", "instructions.ordinals", "boggle.examples")
_BLANK = r"\{[^{}]*\}|[{}]"  # Or a brace without its partner.


def slips(language: str) -> Iterator[str]:
    """Yield a message for each mistake in one language's folder."""
    data = language_data(language)
    for name in filter(data.has, [*_LINES, _SHEET]):
        try:
            found = list(_sheet_slips(data) if name == _SHEET else _table_slips(data, name))
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            found = [f"Line {line:,} is not UTF-8. Save the file as that."]
        except tomllib.TOMLDecodeError as error:
            found = [f"{error}."]
        yield from (f"data/{language}/{name}: {slip}" for slip in found)


def strays(root: Path = _DATA) -> Iterator[str]:
    """Yield a message for each file or folder that nothing reads, as a misspelt one."""
    paths = sorted([*root.glob("*/*.tsv"), *root.glob("*/*.toml")])
    names = [*_LINES, _SHEET]
    for path in paths:
        if path.name not in names:
            place = f"data/{path.parent.name}/{path.name}"
            yield f"{place}: No file of this name is read. The names are {', '.join(names)}."
    for code in sorted({path.parent.name for path in paths}.difference(LANGUAGES)):
        yield f"data/{code}: It needs a row in words/languages.py."


def _table_slips(data: LanguageData, name: str) -> Iterator[str]:
    pattern, needed = _LINES[name]
    is_sound = re.compile(pattern).fullmatch
    for number, fields in data.numbered_rows(name):
        if not is_sound("\t".join(fields)):
            shown = "<tab>".join(fields)
            yield f'Line {number:,} is "{shown}". It needs {needed}, with tabs between fields.'


def _sheet_slips(data: LanguageData) -> Iterator[str]:
    text, english = data.text(_SHEET), wording_for(ENGLISH).phrases
    for table, phrases in tomllib.loads(text).items():
        if not isinstance(phrases, dict):
            yield f"At the top, {table} needs its [table] above it."
            continue
        for key, phrase in phrases.items():
            name = f"{table}.{key}"
            if not _is_like(name, phrase, english.get(name)):
                before = re.match(rf"(?s).*?\[{re.escape(table)}\].*?\n *{re.escape(key)}\b", text)
                line = before[0].count("\n") + 1 if before else 1
                rule = "It needs the same name, {blanks} and number of parts as an English phrase."
                yield f"Line {line} has {name}. {rule}"


def _is_like(name: str, phrase: object, english: object) -> bool:
    if isinstance(phrase, list) and isinstance(english, list):
        if len(phrase) != len(english) and name not in _OF_ANY_LENGTH:
            return False
    elif type(phrase) is not type(english):
        return False
    return set(re.findall(_BLANK, str(phrase))) <= set(re.findall(_BLANK, str(english)))


if __name__ == "__main__":
    found = [*strays(), *(slip for language in LANGUAGES for slip in slips(language))]
    sys.exit("\n".join(found) or None)
