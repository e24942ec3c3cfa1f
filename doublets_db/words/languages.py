"""The languages that a list can be in. Each is a row here, and may have a folder in data/."""

from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.wording import listed, quoted

ENGLISH = "en"


class Language(NamedTuple):
    """A language's rules for letters. `folds` and `same` are pairs such as "ä:ae ö:oe"."""

    name: str
    keeps: str = ""  # The accented letters that its alphabet counts as letters of their own.
    folds: str = ""  # What folding gives, where that is not the bare letter.
    same: str = ""  # Two ways to type one letter, which are one even without folding.
    has_dotless_i: bool = False  # If so, I is the capital of ı, and İ of i.
    capitalises_nouns: bool = False
    symbols_keep_case: bool = False  # Whether its Hunspell dictionaries mark units as KEEPCASE.
    needs_vowel: bool = False  # If so, a dictionary's entry without one is an abbreviation.
    frequencies: str | None = ""  # Its code in wordfreq if that differs, or None if it has none.


def _dropped(first: int, last: int) -> str:
    """Folds that delete each character in a range of code points."""
    return " ".join(f"{chr(code)}:" for code in range(first, last + 1))


_STRESS = "\u0300: \u0301:"
_HEBREW_POINTS = f"{_dropped(0x5B0, 0x5BD)} \u05bf: \u05c1: \u05c2: \u05c7:"
_ARABIC_VOWELS = _dropped(0x64B, 0x652)

UNKNOWN = Language("an unknown language", frequencies=None)
_ROWS = {
    "ar": Language("Arabic", folds=f"أ:ا إ:ا آ:ا {_ARABIC_VOWELS}"),
    "be": Language("Belarusian", keeps="ё", folds=_STRESS, frequencies=None),
    "bg": Language("Bulgarian", folds=f"ѝ:и {_STRESS}"),
    "ca": Language("Catalan", keeps="ç", needs_vowel=True),
    "cs": Language("Czech", keeps="čřšž"),
    "da": Language("Danish", keeps="æøå", needs_vowel=True),
    "de": Language("German", folds="ä:ae ö:oe ü:ue", capitalises_nouns=True, needs_vowel=True),
    "el": Language("Greek"),
    "en": Language("English", needs_vowel=True),
    "es": Language("Spanish", keeps="ñ", needs_vowel=True),
    "et": Language("Estonian", keeps="šžõäöü", needs_vowel=True, frequencies=None),
    "fa": Language("Persian", folds=_ARABIC_VOWELS, same="ي:ی ك:ک"),
    "fi": Language("Finnish", keeps="åäö", needs_vowel=True),
    "fo": Language("Faroese", keeps="áíóúýæø", needs_vowel=True, frequencies=None),
    "fr": Language("French", symbols_keep_case=True, needs_vowel=True),
    "he": Language("Hebrew", folds=_HEBREW_POINTS),
    "hr": Language("Croatian", keeps="čćđšž", frequencies="sh"),
    "hu": Language("Hungarian", keeps="áéíóöőúüű"),
    "id": Language("Indonesian", needs_vowel=True),
    "is": Language("Icelandic", keeps="áéíóúýæö", needs_vowel=True),
    "it": Language("Italian", needs_vowel=True),
    "lt": Language("Lithuanian", keeps="ąčęėįšųūž"),
    "lv": Language("Latvian", keeps="āčēģīķļņšūž"),
    "nb": Language("Norwegian Bokmål", keeps="æøå", needs_vowel=True),
    "nl": Language("Dutch", needs_vowel=True),
    "nn": Language("Norwegian Nynorsk", keeps="æøå", needs_vowel=True, frequencies=None),
    "pl": Language("Polish", keeps="ąćęłńóśźż"),
    "pt": Language("Portuguese", needs_vowel=True),
    "ro": Language("Romanian", keeps="ăâîșț", same="ş:ș ţ:ț", needs_vowel=True),
    "ru": Language("Russian", folds=_STRESS),
    "sk": Language("Slovak", keeps="áäčďéíĺľňóôŕšťúýž"),
    "sl": Language("Slovenian", keeps="čšž"),
    "sv": Language("Swedish", keeps="åäö", needs_vowel=True),
    "tr": Language("Turkish", keeps="çğöşü", has_dotless_i=True, needs_vowel=True),
    "uk": Language("Ukrainian", folds=_STRESS),
}
_OTHER_CODES = {"no": "nb"}

LANGUAGES = {code: row.name for code, row in _ROWS.items()}


def language_row(code: str | None) -> Language:
    return _ROWS.get(code or "", UNKNOWN)


def frequency_code(code: str | None) -> str | None:
    """What wordfreq calls a language, if it has it."""
    own = language_row(code).frequencies
    return None if own is None else own or code


def find_language(text: str) -> str | None:
    """The code for a code, a locale or an English name.

    >>> [find_language(text) for text in ("ES", "pt_BR", "de-CH", "French", "words")]
    ['es', 'pt', 'de', 'fr', None]
    """
    text = text.strip().lower()
    by_name = {name.lower(): code for code, name in LANGUAGES.items()}
    first = text.replace("-", "_").partition("_")[0]
    return by_name.get(text) or (first if first in _ROWS else _OTHER_CODES.get(first))


def require_language(text: str) -> str:
    if code := find_language(text):
        return code
    known = listed(f"{code} ({name})" for code, name in LANGUAGES.items())
    raise InputError(
        f"{quoted(text)} is not a language that has rules here. Those are {known}.",
        "language",
        Remedy.drop("language", lead="For any other,"),
    )
