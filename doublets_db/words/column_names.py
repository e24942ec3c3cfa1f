"""What the names of columns and of arrays are known to mean."""

import re

from doublets_db.words.numbers import Scale

_WORDS = "word words term lemma token entry headword wort mot palabra parola woord слово"
_DEFINITIONS = "definition definitions def meaning meanings gloss description clue clues hint"
_DETAILS = (
    "answer antonym antonyms author authors category categories class comment comments difficulty"
    " english example examples french gender german group ipa label lang language languages level"
    " note notes origin partofspeech plural pos prompt pronunciation sentence source spanish status"
    " syllables synonym synonyms tag tags theme topic translation type"
)
_LISTS = (
    "accepted allowed answers common data dictionary easy entries extra guesses hard items list"
    " medium rare solutions valid vocabulary wordlist words"
)
_WORD_NAMES = frozenset(_WORDS.split())
_DEFINITION_NAMES = frozenset(_DEFINITIONS.split())
_DETAIL_NAMES = frozenset(_DETAILS.split()) | _DEFINITION_NAMES
LIST_NAMES = frozenset(_LISTS.split())
# Where several columns say how common a word is, one with just such a name comes first.
PLAIN_SCALE_NAMES = {
    **dict.fromkeys(("count", "counts", "frequency", "freq", "freqcount"), Scale.COUNT),
    "occurrences": Scale.COUNT,
    "rank": Scale.RANK,
    "level": Scale.RANK,
    "rarity": Scale.RARITY,
}

# In order, since a "frequency rank" is a rank. A "letter count" is none of them.
_SCALES = {
    Scale.RARITY: re.compile("^rarity$"),
    Scale.RANK: re.compile("rank|^rang$|^(freq.*|word|school|grade)?(level|grade|band)$"),
    Scale.COUNT: re.compile(
        "fr[eé]q|frecuencia|häufigkeit|частота|occurr|zipf|permillion"
        "|^(word|total|raw|usage|token)?counts?$|^(n|anzahl)$"
    ),
}


def name_key(name: str) -> str:
    """A name's letters alone, so that "Start word" and "start_word" are one name."""
    return re.sub(r"[\W\d_]", "", name.lower())


def names_words(name: str) -> bool:
    return name_key(name) in _WORD_NAMES


def names_definition(name: str) -> bool:
    return _ends_in(name, _DEFINITION_NAMES)


def names_detail(name: str) -> bool:
    """Whether a name is of something said about a word, as "Example sentence" is."""
    return _ends_in(name, _DETAIL_NAMES)


def names_column(name: str) -> bool:
    return names_words(name) or names_detail(name) or scale_named(name) is not None


def scale_named(name: str) -> Scale | None:
    key = name_key(name)
    return next((scale for scale, pattern in _SCALES.items() if pattern.search(key)), None)


def _ends_in(name: str, known: frozenset[str]) -> bool:
    return name_key(name) in known or name_key(re.split(r"[\s_]", name)[-1]) in known
