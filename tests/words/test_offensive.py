import unicodedata

import pytest

from doublets_db.words import builtin
from doublets_db.words.language_data import language_data, languages_with
from doublets_db.words.offensive import offensive_words

FILTERED_LANGUAGES = languages_with("offensive.tsv")


@pytest.fixture(scope="module")
def plain_english():
    groups = builtin.word_list("english-50").by_length.values()
    return {word for group in groups for word in group.words} - offensive_words("en").keys()


@pytest.mark.parametrize("language", FILTERED_LANGUAGES)
def test_a_file_has_each_word_once_in_order_in_lower_case_and_labelled(language):
    rows = language_data(language).rows("offensive.tsv")
    assert offensive_words(language) == dict(rows)
    words = [word for word, _ in rows]
    assert words == sorted(set(words))
    assert [
        w for w in words if w != unicodedata.normalize("NFC", w.lower()) or not w.isalpha()
    ] == []
    assert {label for _, label in rows} == {"blocked", "rude"}


@pytest.mark.parametrize(
    ("language", "blocked", "rude", "innocent"),
    [
        ("de", "ärschen gefickt negerin", "nazis arisch sau", "vögel fressen sieg schiff after"),
        ("es", "putas jodió maricones", "culo meó pene", "viola zorro concha coger año cono"),
        ("fr", "merdes enculé chierait", "cul pète con", "violent bande baiser fous pédale"),
        ("it", "cazzi fottuto froci", "tette pisciò ano", "chiave scopa tromba fichi violento"),
        ("nl", "hoeren geneukt kutje", "kont gepoept pik", "piste vinger pijp naaien kanker"),
        ("pt", "putas fodeu cagões", "bunda mijou pênis", "rola pinto violento anais pau"),
    ],
)
def test_inflections_are_listed_and_everyday_words_are_not(language, blocked, rude, innocent):
    labels = offensive_words(language)
    for words, label in ((blocked, "blocked"), (rude, "rude"), (innocent, None)):
        assert {word: labels.get(word) for word in words.split()} == dict.fromkeys(
            words.split(), label
        )


def test_german_has_the_swiss_spelling_of_each_word():
    labels = offensive_words("de")
    assert {word.replace("ß", "ss") for word in labels} <= labels.keys()


def test_a_language_with_no_file_has_no_filter():
    assert offensive_words("tr") == {}


def test_an_unknown_language_gets_every_word_with_its_strictest_label():
    strictest = {}
    for label in ("rude", "blocked"):
        for labels in map(offensive_words, FILTERED_LANGUAGES):
            strictest |= {word: label for word in labels if labels[word] == label}
    assert offensive_words(None) == strictest


def test_other_languages_take_few_words_from_an_english_list_and_block_none(plain_english):
    labels = offensive_words(None)
    taken = plain_english & labels.keys()
    assert {labels[word] for word in taken} == {"rude"}
    assert len(taken) <= 40


def test_words_that_a_teacher_would_not_print_are_rude():
    words = "heil", "lust", "naked", "noose", "nooses", "gallows", "suicide", "slave", "heroin"
    assert {offensive_words("en").get(word) for word in words} == {"rude"}
