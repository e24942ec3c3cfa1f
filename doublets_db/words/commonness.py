"""How common words are, for a list that does not say: by the built-in lists, or by wordfreq."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from functools import partial
from math import inf, log10

from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError
from doublets_db.extras import has_extra, needs_extra, require_extra
from doublets_db.words import builtin
from doublets_db.words.clean_words import RAREST, CleanWords, LengthGroup
from doublets_db.words.cleaning import Reason
from doublets_db.words.languages import ENGLISH, frequency_code
from doublets_db.words.letters import Letters

BUILT_IN, WORDFREQ = "built-in", "wordfreq"
FEWEST_TO_TELL = 1000  # A list with fewer words is too small to tell its language from.
_NEARLY_ALL = 4 / 5  # The built-in lists lack a tenth of the largest word-game lists.
# The Zipf scale is log10 of a word's uses in a billion words. The very commonest, which are mostly
# articles, pronouns and the like, have rarity 0 to themselves.
_GRAMMAR_ZIPF, _COMMON_ZIPF, _RARITY_FOR_EACH_ZIPF = 5.6, 5, 4
_DISCOUNT = 10  # Of the uses of a word that is an inflection, or also a name.
_MOST_ENGLISH_SHARE = 29 / 30


def is_english(words: Sequence[str]) -> bool:
    """Whether there are enough words to tell, and nearly all of them are English."""
    return len(words) >= FEWEST_TO_TELL and builtin.share_in_english(words) >= _NEARLY_ALL


def with_commonness(
    word_list: CleanWords, headwords: Set[str], borrowed: Mapping[str, int], top: int | None = None
) -> CleanWords:
    """The list with its language if it is English, and with rarities if it has none of its own.

    If the `headwords` are known, any other word is an inflection. The rarities `borrowed` from
    wordfreq at an earlier ingest are kept. With `top`, only so many of the commonest words stay.
    """
    letters, words = word_list.letters, list(word_list)
    if letters.language is None and is_english(words):
        letters = Letters(ENGLISH, letters.fold_accents)
    ranked = replace(word_list, letters=letters)
    frequencies: Mapping[str, float] = {}
    if not word_list.has_rarity and builtin.has_levels(letters.language):
        ranked = _borrowing(ranked, BUILT_IN, partial(builtin.rarities, letters.language))
    elif not word_list.has_rarity and frequency_code(letters.language) and has_extra("languages"):
        frequencies = _frequencies(words, letters)
        names = {entry.word for entry in word_list.skipped if entry.reason == Reason.NAME}

        def rarity(word: str) -> int:
            is_inflated = word in names or (bool(headwords) and word not in headwords)
            return borrowed.get(word, _rarity_of(frequencies.get(word), is_inflated))

        ranked = _borrowing(ranked, WORDFREQ, partial(map, rarity))
    if top is None or top >= len(words):
        return ranked
    return ranked.only(set(_commonest_first(word_list, letters, frequencies)[:top]))


def why_no_rarity(word_list: CleanWords) -> Advice | None:
    """Advice on how to get rarities, for a list that has none and could have them."""
    letters = word_list.letters
    if word_list.has_rarity or word_list.rarity_from:
        return None
    if frequency_code(letters.language):
        return Advice(needs_extra("languages", "Telling its common words from its rare ones"))
    if letters.language is None and len(word_list) >= FEWEST_TO_TELL:
        lead = "For its language's common words, letters and sheets,"
        return Advice("Its language is not known.", Remedy("language", lead=lead))
    return None


def _borrowing(
    word_list: CleanWords, source: str, rarities: Callable[[list[str]], Iterable[int]]
) -> CleanWords:
    groups = word_list.by_length.items()
    by_length = {n: LengthGroup(words, bytes(rarities(words))) for n, (words, _) in groups}
    return replace(word_list, by_length=by_length, rarity_from=source)


def _rarity_of(frequency: float | None, is_inflated: bool) -> int:
    if not frequency:
        return RAREST
    zipf = log10(frequency) + 9
    if zipf >= _GRAMMAR_ZIPF:
        return 0
    if is_inflated:
        zipf -= log10(_DISCOUNT)
    return min(RAREST, max(1, round((_COMMON_ZIPF - zipf) * _RARITY_FOR_EACH_ZIPF)))


def _frequencies(words: Sequence[str], letters: Letters) -> dict[str, float]:
    """Each word's share of all the words in a typical text, if wordfreq has the word."""
    from langcodes import Language
    from wordfreq import get_frequency_dict
    from wordfreq.preprocess import preprocess_text

    code = frequency_code(letters.language) or ""
    known, language = get_frequency_dict(code), Language.get(code)
    # Its keys are case-folded, so that fuß is under fuss.
    keys = [word if word.isascii() else preprocess_text(word, language) for word in words]
    found = {word: known[key] for word, key in zip(words, keys, strict=True) if key in known}
    # A list spells some words otherwise: without Catalan's dot, or without any accents.
    spellings = Letters(letters.language), Letters(letters.language, fold_accents=True)
    listed_keys, listed_words = set(keys), set(words)
    for key in known:
        if not key.isascii() and key not in listed_keys:
            for word in {spelling.clean(key) for spelling in spellings} & listed_words:
                found[word] = max(known[key], found.get(word, 0))
    if code != ENGLISH:
        # Texts quote English, which would make "more" a common French word. "with" shows how much.
        english = get_frequency_dict(ENGLISH, "small")
        quoted = known.get("with", 0) / english["with"]
        for word in found.keys() & english.keys():
            found[word] -= min(quoted * english[word], _MOST_ENGLISH_SHARE * found[word])
    return found


def _commonest_first(
    word_list: CleanWords, letters: Letters, frequencies: Mapping[str, float]
) -> list[str]:
    if word_list.has_rarity:
        return _by_own_numbers(word_list)
    if not frequency_code(letters.language):
        remedies = [Remedy("language")] if letters.language is None else []
        cause = "Nothing says which of these words are the commonest."
        raise InputError(cause, "top", *remedies, Remedy.drop("top"))
    require_extra("languages", "Finding the commonest words of a list with no counts")
    known = frequencies or _frequencies(list(word_list), letters)
    return sorted(word_list, key=lambda word: -known.get(word, 0))


def _by_own_numbers(word_list: CleanWords) -> list[str]:
    """By rarity, and then by the numbers behind it: counts fall as it rises, and ranks climb."""
    counts = word_list.counts
    rarities = dict(zip(word_list, word_list.rarity, strict=True))
    by_rarity = sorted(rarities, key=rarities.__getitem__)
    numbers = [number for word in by_rarity if (number := counts.get(word)) is not None]
    sign = -1 if numbers and numbers[0] > numbers[-1] else 1

    def place(word: str) -> tuple[int, float]:
        number = counts.get(word)
        return rarities[word], inf if number is None else sign * number

    return sorted(by_rarity, key=place)
