import random
from collections import Counter

import pytest

from doublets_db.chance import Chance
from doublets_db.phonics.chains import ChainFinder, texts
from doublets_db.phonics.spellings import correspondences, words
from doublets_db.phonics.steps import steps_among
from doublets_db.phonics.taught import Taught, named


def finder(stage, **keywords):
    return ChainFinder(steps_among(Taught.by_stage(stage).words()), Chance(1), **keywords)


def test_the_place_of_the_change_varies():
    stage = finder(5)
    walks = [stage.find(8) for _ in range(20)]
    assert all(len({step.place for step in walk}) > 1 for walk in walks)
    assert min(Counter(step.place for walk in walks for step in walk).values()) > 20


def test_familiar_words_are_preferred():
    stage = finder(6)
    chosen = [words()[text] for _ in range(10) for text in texts(stage.find(8))]
    assert sum(word.is_familiar for word in chosen) >= 0.95 * len(chosen)


@pytest.mark.parametrize("name", ["sh", "x", "qu", "a_e", "igh", "oi"])
def test_the_focus_is_in_half_the_words_and_is_contrasted(name):
    focus = set(named(name, ""))
    stage = finder(10, focus=focus)
    for _ in range(5):
        walk = stage.find(8)
        assert sum(not focus.isdisjoint(words()[text].parts) for text in texts(walk)) >= 4
        assert any((step.old in focus) != (step.new in focus) for step in walk)


@pytest.mark.slow
def test_with_few_words_the_chain_is_as_long_as_any():
    def longest(path):
        onward = [step.after for step in steps[path[-1]] if step.after not in path]
        return max((longest([*path, word]) for word in onward), default=len(path))

    draw, early, compared = random.Random(1), list(correspondences().values())[:30], 0
    while compared < 60:
        readable = Taught(frozenset(draw.sample(early, 7)), blends=False).words()
        if len(readable) <= 11 and any((steps := steps_among(readable)).values()):
            found = texts(ChainFinder(steps, Chance(compared)).find(12))
            assert len(found) == max(longest([word]) for word in readable)
            compared += 1
