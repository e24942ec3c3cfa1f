"""Case, folding and letter forms, by language."""

import pytest

from doublets_db.chance import Chance
from doublets_db.errors import InputError
from doublets_db.words.languages import LANGUAGES, frequency_code, require_language
from doublets_db.words.letters import Letters, one_form


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [
        ("tr", "KIZ", "kız"),
        ("tr", "KİR", "kir"),
        ("tr", "KI\u0307R", "kir"),
        ("en", "İzmir", "izmir"),
        (None, "ΦΩΣ", "φως"),
        (None, "φωσ", "φως"),
        (None, "ςως", "σως"),
        (None, "םימ", "מים"),
        (None, "סירופ", "סירופ"),
        (None, "می\u200cروم", "میروم"),
        (None, "col·legi", "collegi"),
        (None, "COĿLEGI", "collegi"),
        (None, "a·b", "a·b"),
        (None, "ﬁne", "fine"),
        (None, "Ĳs", "ijs"),
        (None, "Fu\u00adß", "fuß"),
        (None, "น้ำ", "น้ำ"),
        ("ro", "Ţară", "țară"),
        ("fa", "كيف", "کیف"),
    ],
)
def test_cleaning(language, text, word):
    assert Letters(language).clean(text) == word


@pytest.mark.parametrize("language", [None, "tr", "ro", "fa"])
def test_a_word_is_cleaned_alike_with_and_without_an_invisible_mark(language):
    """The mark sends it through every rule, which a word that looks clean is spared."""
    letters = Letters(language)
    words = [
        f"a{chr(code)}{end}"
        for code in (*range(0x2000), *range(0xFB00, 0xFF00))
        for end in ("", "a")
    ]
    words = [word for word in words if word.isalpha()]
    assert list(map(letters.clean, words)) == [letters.clean(word + "\u200b") for word in words]


@pytest.mark.parametrize(
    ("language", "words", "folded"),
    [
        ("es", "año ano más pingüino", "año ano mas pinguino"),
        ("sv", "å äta öl idé", "å äta öl ide"),
        ("da", "blå sø æg allé", "blå sø æg alle"),
        ("de", "fuß schön", "fuss schoen"),
        ("fr", "cœur garçon noël", "coeur garcon noel"),
        ("pt", "maçã", "maca"),
        ("tr", "KÂĞIT göç", "kağıt göç"),
        ("el", "ΌΜΩΣ προϊόν", "ομως προιον"),
        ("ru", "мёд мой за\u0301мок", "мед мой замок"),
        ("be", "мёд", "мёд"),
        ("he", "שָׁלוֹם", "שלום"),
        (None, "きゃく キャッチ", "きやく キヤツチ"),
        (None, "año fuß мёд мой がき", "ano fuss мед мой がき"),
    ],
)
def test_folding(language, words, folded):
    assert list(map(Letters(language, fold_accents=True).clean, words.split())) == folded.split()


def test_no_rule_changes_a_kept_letter():
    words = ["fuß", "мёд", "ﬁne", "φωσ", "מימ", "きゃく"]
    assert list(map(Letters(fold_accents=True, kept="ßёﬁσמゃ").clean, words)) == words


@pytest.mark.parametrize("language", [None, *LANGUAGES])
def test_a_word_is_the_same_when_cleaned_again_or_typed_from_its_capitals(language):
    chance, alphabet = Chance(1), "aiıIİlßñåøœéüşσςάёйמםפףﬁĳ"
    for letters in Letters(language), Letters(language, fold_accents=True):
        for _ in range(200):
            word = letters.clean("".join(chance.pick(alphabet) for _ in range(4)))
            assert letters.clean(word) == word
            assert len(letters.upper(word)) == len(word)
            if language == "tr" or "ı" not in word:
                assert letters.clean(letters.upper(word)) == word
            assert "".join(map(letters.tile, word)) == one_form(word)


def test_an_unknown_code_is_refused_with_those_that_there_are():
    with pytest.raises(InputError, match=r'"xx" is not a language.* de \(German\)') as refusal:
        require_language("xx")
    assert refusal.value.field == "language"


def test_wordfreq_has_every_language_that_the_table_says_it_has():
    from wordfreq import available_languages

    assert set(filter(None, map(frequency_code, LANGUAGES))) <= set(available_languages())
