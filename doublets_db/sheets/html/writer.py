"""Puts a sheet's data into one file with the page, style and scripts that are beside this module.

The data is JSON, compressed and then in Base64. So it is small, no answer can be read at a glance,
and no text of the user's can end its element. data.js has its types.
"""

import json
import zlib
from base64 import b64encode
from datetime import date
from html import escape
from importlib.resources import files
from itertools import pairwise
from string import Template

from rapidfuzz.distance import Prefix

from doublets_db.phonics.lesson import PhonicsChain
from doublets_db.sheets.sheet import JudgeWords, Sheet
from doublets_db.words.language_data import language_data
from doublets_db.words.languages import ENGLISH
from doublets_db.words.letters import Letters

# In the order in which they run.
_SCRIPTS = (
    "data letters rules progress view keyboard doublet clued grid phonics"
    " heading result dialogs main"
)
_ALPHABETS = range(ord("A"), 0x700)  # From Latin to Arabic.


def write(sheet: Sheet) -> bytes:
    languages = [section.wording.language for section in sheet.sections]
    data = {
        "title": sheet.title,
        "has_key": not sheet.options.no_key,
        "lower_case": sheet.options.lower_case,
        "sections": sheet.sections,
        "judges": sheet.judges,
        "folds": {language or "": _folds(language) for language in languages},
    }
    text = json.dumps(data, default=_plain, ensure_ascii=False, separators=(",", ":"))
    has_phonics = any(section.word_chains for section in sheet.sections)
    page = Template(_source("page.html")).substitute(
        language=sheet.sections[0].wording.say("game.language"),
        title=escape(sheet.title),
        unsupported=escape(sheet.sections[0].wording.say("game.unsupported")),
        style=_source("style.css") + (_phonics_style() if has_phonics else ""),
        data=b64encode(zlib.compress(text.encode(errors="replace"), 9)).decode(),
        scripts="\n".join(_source(f"{name}.js") for name in _SCRIPTS.split()),
    )
    return page.encode(errors="replace")


def _source(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _phonics_style() -> str:
    font = b64encode(language_data(ENGLISH).read("phonics.ttf")).decode()
    return Template(_source("phonics.css")).substitute(font=font)


def _folds(language: str | None) -> dict[str, str]:
    """What a typed letter stands for, if the game's words don't have it."""
    clean = Letters(language, fold_accents=True).clean
    return {it: clean(it) for it in map(chr, _ALPHABETS) if it.islower() and clean(it) != it}


def _plain(value: object) -> object:
    match value:
        case date():
            return value.isoformat()
        case PhonicsChain():
            return vars(value) | {"cards": value.cards}
        case JudgeWords():
            words = sorted(value.rarities)
            rarities = [value.rarities[word] for word in words]
            return {"words": _abridged(words), "rarities": rarities, "rude": sorted(value.rude)}
    return vars(value)


def _abridged(words: list[str]) -> str:
    """Each word, with a digit in place of the letters that it shares with the one before.

    >>> _abridged(["cat", "cats", "cot"])
    '0cat3s1ot'
    """
    shared = (min(9, Prefix.similarity(*pair)) for pair in pairwise(["", *words]))
    return "".join(f"{count}{word[count:]}" for count, word in zip(shared, words, strict=True))
