"""How text becomes a list's letters: its case, its folding, and which forms are one letter."""

import re
from collections.abc import Callable
from functools import cached_property
from unicodedata import is_normalized, normalize

from doublets_db.words.languages import language_row

# Byte-order marks and zero-width spaces arrive with pasted text, and can't be seen.
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"
# Patterns are left to `re` to compile on first use, since a list of a to z needs none of them.
_LIGATURE = "[ĳŀǆǉǌǳſ\ufb00-\ufdf9\ufe80-\ufefc]"
_STRETCH = "\u0640"  # Arabic's stretching stroke, which Unicode files among the letters.
# Joiners, soft hyphens, that stroke and the dot in Catalan's l·l.
_NO_LETTER = f"[\u200c\u200d\u00ad{_STRETCH}]|(?<=l)·(?=l)"
# In other scripts a mark makes another letter, so only Latin and Greek lose theirs.
_ACCENTS = "(?<=[a-z\u00df-\u02af\u0370-\u03ff\u1e00-\u1fff])[\u0300-\u036f]+"
# Letters whose accent Unicode does not separate.
_FUSED = "ł:l ø:o đ:d ħ:h ŧ:t œ:oe æ:ae ß:ss ё:е"
# Japanese crosswords write small kana large.
_SMALL_KANA = str.maketrans(
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ",
    "あいうえおつやゆよわかけアイウエオツヤユヨワカケ",
)

FINAL_FORMS = {"σ": "ς", "כ": "ך", "מ": "ם", "נ": "ן", "פ": "ף", "צ": "ץ"}
_MEDIALS = {final: medial for medial, final in FINAL_FORMS.items()}
_POINTS = "[\u0591-\u05c7]*"
_FINAL_TOO_EARLY = rf"[{''.join(_MEDIALS)}](?={_POINTS}[^\W\d_])"
# Hebrew ends a word with פ for a p and with ף for an f, so there the writer's choice stands.
_MEDIAL_AT_END = rf"(?<=[\w\u0591-\u05c7])[σכמנצ](?={_POINTS}$)"


def one_form(text: str) -> str:
    """The text with Greek and Hebrew final letters in their ordinary form, as on a tile.

    >>> one_form("φως")
    'φωσ'
    """
    if not text.isascii():
        for final, medial in _MEDIALS.items():
            text = text.replace(final, medial)
    return text


class Letters:
    """One list's letters. Ingest, typed words, boards and sheets all go through it.

    The `kept` letters are exempt from the rules. They are those that a list was stored with before
    there was a rule to change them, so that its words can still be typed.

    >>> Letters("tr").clean("KIZ"), Letters("es", fold_accents=True).clean("Añádelo")
    ('kız', 'añadelo')
    """

    def __init__(
        self, language: str | None = None, fold_accents: bool = False, kept: str = ""
    ) -> None:
        self.language, self.fold_accents, self.kept = language, fold_accents, kept
        self._row = language_row(language)
        self._has_dotless_i = self._row.has_dotless_i
        self._same, self._folds = _pairs(self._row.same), _pairs(self._row.folds)
        self._fused = {old: new for old, new in _pairs(_FUSED).items() if old not in kept}

    def clean(self, text: str) -> str:
        """A word in the form in which it is stored, which is as the language writes it.

        >>> [Letters().clean(text) for text in (" Straße ", "ﬁne", "col·legi", "φωσ")]
        ['straße', 'fine', 'collegi', 'φως']
        """
        word = text.strip().lower()
        if word.isascii() and word.isalpha() and not self._has_dotless_i:
            return word
        if word == text and self._is_clean(word):
            return word
        word = self.lower(text.strip().strip(_INVISIBLE).strip())
        if self.fold_accents:
            word = self.folded(word)
        if max(word, default="") >= "ς":  # No earlier letter has a final form.
            word = self._respelt(word, _FINAL_TOO_EARLY, _MEDIALS.__getitem__)
            word = self._respelt(word, _MEDIAL_AT_END, FINAL_FORMS.__getitem__)
        return word

    def lower(self, text: str) -> str:
        """Any text in lower case and NFC, with its accents."""
        text = normalize("NFC", text)
        if self._has_dotless_i:
            text = text.replace("I", "ı")
        if "İ" not in self.kept:
            text = text.replace("İ", "i")
        text = text.lower()
        if max(text, default="") >= "\u00ad":  # These rules concern no earlier character.
            text = self._respelt(text, _LIGATURE, lambda letter: normalize("NFKC", letter))
            text = self._respelt(text, _NO_LETTER, lambda _: "")
            text = _replaced(text, self._same)
        return normalize("NFC", text)

    def folded(self, text: str) -> str:
        """Lower-case text without the accents that the language can spare.

        >>> Letters("de").folded("füße"), Letters("sv").folded("idé åt"), Letters().folded("cœur")
        ('fuesse', 'ide åt', 'coeur')
        """
        if keeps := self._row.keeps:
            return re.sub(f"[^{keeps}]+", lambda match: self._bare(match[0]), text)
        return self._bare(text)

    def tile(self, text: str) -> str:
        """The letters of one tile, which has no place in a word and so no final form."""
        return one_form(self.clean(text))

    def capital(self, tile: str) -> str:
        """A tile or a letter as it is drawn. One with no single capital stays as it is.

        >>> Letters("tr").capital("i"), Letters().capital("ß"), Letters().capital("qu")
        ('İ', 'ß', 'Qu')
        """
        return self.upper(tile[:1]) + tile[1:]

    def upper(self, text: str) -> str:
        """In capitals, letter for letter."""
        text = text.replace("i", "İ") if self._has_dotless_i else text
        return "".join(letter if len(letter.upper()) > 1 else letter.upper() for letter in text)

    def _is_clean(self, word: str) -> bool:
        """Whether no rule could change a lower-case word, so that they can all be skipped."""
        is_plain = word.isalpha() and not self.fold_accents and is_normalized("NFC", word)
        return is_plain and not self._ruled.search(word)

    def _respelt(self, text: str, pattern: str, new: Callable[[str], str]) -> str:
        """Replace each letter that the pattern finds, unless it is kept."""
        return re.sub(pattern, lambda old: old[0] if old[0] in self.kept else new(old[0]), text)

    def _bare(self, text: str) -> str:
        """The text without any accents."""
        if text.isascii():
            return text
        text = _replaced(text, self._folds)
        text = normalize("NFC", re.sub(_ACCENTS, "", normalize("NFD", text)))
        if max(text, default="") >= "ぁ":
            text = self._respelt(text, "[ぁ-ヶ]", lambda kana: kana.translate(_SMALL_KANA))
        return _replaced(text, self._fused)

    @cached_property
    def _ruled(self) -> re.Pattern[str]:
        """The letters that some rule may change."""
        letters = "".join([*FINAL_FORMS, *_MEDIALS, *self._same])
        return re.compile(f"{_LIGATURE}|[{_STRETCH}{letters}]")


def _pairs(text: str) -> dict[str, str]:
    """Read replacements that are written as "ä:ae ö:oe"."""
    return {pair[0]: pair[2:] for pair in text.split()}


def _replaced(text: str, pairs: dict[str, str]) -> str:
    """Apply each replacement. This is many times quicker than `str.translate` outside ASCII."""
    for old, new in pairs.items():
        text = text.replace(old, new)
    return text


ANY_LETTERS = Letters()
