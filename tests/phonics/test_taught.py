import pytest

from doublets_db import InputError
from doublets_db.phonics.spellings import correspondences
from doublets_db.phonics.taught import STAGES, Taught, named


def taught(names, blends=False):
    return Taught(frozenset(part for name in names.split() for part in named(name, "")), blends)


def readable(names, blends=False):
    return {word.text for word in taught(names, blends).words()}


def test_a_word_needs_each_correspondence_and_not_only_its_letters():
    assert "was" not in readable("w a s")
    assert "was" in readable("w a:wash s:is")
    assert readable("f a s t", blends=True) & {"fat", "fast"} == {"fat"}


def test_a_keyword_picks_another_sound():
    assert readable("c l n ow") == {"low", "own"}
    assert readable("c l n ow:cow") == {"cow", "now", "owl"}
    assert named("ow:brown", "") == named("ow:cow", "")


def test_a_grapheme_alone_means_every_sound_that_is_taught_with_it():
    assert {"thin", "this"} <= readable("th i n s")


def test_neighbouring_consonants_wait_until_they_are_allowed():
    assert readable("s t o p", blends=True) - readable("s t o p") >= {"stop", "spot"}


def test_every_stage_adds_words():
    sizes = [len(Taught.by_stage(stage).words()) for stage in range(STAGES + 1)]
    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize("names", ["s a t", "s a t p i n", "m o d e sh"])
@pytest.mark.slow
def test_the_most_useful_grapheme_adds_most_words(names):
    now = taught(names)
    gains = {
        part: len(Taught(now.parts | {part}, False).words()) - len(now.words())
        for part in correspondences().values()
    }
    best, gain = now.most_useful()
    assert gain == gains[best] == max(gains.values())


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("shh", "Near it: sh"),
        ("all", "Near it: a:ball"),
        ("ñ", "English only"),
        ("ow:cat", "Write ow:snow or ow:cow"),
    ],
)
def test_an_unknown_grapheme_is_refused_with_those_near_it(name, message):
    with pytest.raises(InputError, match=message):
        named(name, "taught")
