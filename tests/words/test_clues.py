import re
from collections import Counter

from rapidfuzz.distance import Levenshtein

from doublets_db.words import builtin
from doublets_db.words.language_data import ADULT, AGES, language_data
from doublets_db.words.offensive import offensive_words

EVERYDAY_WORDS = language_data("en").everyday_words
# Sex, drink, drugs and killing.
NOT_FOR_CHILDREN = """
    abort erect fetus flirt harem lover ogle ova ovary racy seduce sperm virgin
    alcohol ale beer booze brandy cider drunk gin keg lager liquor pub rum sober tipsy vodka whisky
    wine cigar cigarette coke dope drug hemp heroin opium snuff tobacco
    bomb bullet corpse execute gore gory gun kill maim murder noose pistol rifle slain slay slew
    stab strangle suicide
"""
ENDINGS = ("es", "ed", "en", "er", "ers", "est", "ing", "y")


def words_in(text):
    return re.findall("[a-z]+", text.lower())


def with_endings(word):
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    changed = {stem + ending for stem in stems if len(stem) > 2 for ending in ENDINGS}
    return changed | {word + ending for ending in ("", "s", "ly", "ful")}


def test_each_row_is_an_everyday_word_with_its_labels():
    rows = language_data("en").rows("everyday.tsv")
    everyday = {w for n in range(2, 14) for w in builtin.words_of_length("english-50", n).words}
    assert [row[0] for row in rows] == sorted(EVERYDAY_WORDS)
    assert len(rows) > 6000
    assert EVERYDAY_WORDS.keys() <= everyday
    assert {row[2] for row in rows} == {"y", "n"}
    assert {clue.age for clue in EVERYDAY_WORDS.values()} == set(AGES)
    assert EVERYDAY_WORDS["cat"][:2] == (8, True)
    assert EVERYDAY_WORDS["abet"][:2] == (ADULT, False)


def test_each_variant_is_a_near_spelling_of_another_word():
    pairs = language_data("en").rows("variants.tsv")
    assert ["color", "colour"] in pairs
    assert [(a, b) for a, b in pairs if not 0 < Levenshtein.distance(a, b) <= 3] == []


def test_clues_are_short_plain_and_different():
    texts = [clue.clue for clue in EVERYDAY_WORDS.values()]
    assert [text for text in texts if not re.fullmatch("[!-~][ -~]{1,58}[!-~]", text)] == []
    assert [text for text, uses in Counter(texts).items() if uses > 1] == []


def test_no_opening_is_a_template():
    openings = Counter(tuple(words_in(clue.clue)[:3]) for clue in EVERYDAY_WORDS.values())
    assert max(openings.values()) < len(EVERYDAY_WORDS) / 100


def test_no_clue_has_its_answer_or_its_stem():
    given_away = [
        (answer, word)
        for answer, clue in EVERYDAY_WORDS.items()
        for word in words_in(clue.clue)
        if word in with_endings(answer) or answer in with_endings(word)
    ]
    assert given_away == []


def test_nothing_is_rude():
    used = {
        word for answer, clue in EVERYDAY_WORDS.items() for word in [answer, *words_in(clue.clue)]
    }
    assert used & offensive_words("en").keys() == set()


def test_children_meet_no_sex_drink_drugs_or_killing():
    unfit = {form for word in NOT_FOR_CHILDREN.split() for form in with_endings(word)}
    met = [
        (answer, word)
        for answer, clue in EVERYDAY_WORDS.items()
        for word in [answer, *words_in(clue.clue)]
        if clue.age < ADULT and word in unfit
    ]
    assert met == []
