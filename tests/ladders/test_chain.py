import pickle
import random

import pytest

from doublets_db import Chain


def test_adding_leaves_the_original_alone():
    head = Chain("head")
    heal = head.add("heal")
    assert (list(head), list(heal), heal.last, heal.steps) == (
        ["head"],
        ["head", "heal"],
        "heal",
        1,
    )
    assert "heal" not in head


def test_cannot_be_changed():
    with pytest.raises(AttributeError):
        Chain("head").last = "tail"


def test_equal_however_it_was_built():
    assert {Chain(["a", "b"]), Chain("a").add("b"), Chain().add("a").add("b")} == {
        Chain(["a", "b"])
    }


@pytest.mark.slow
def test_a_very_long_chain_never_recurses():
    chain = Chain()
    for number in range(100_000):
        assert str(number) not in chain
        chain = chain.add(str(number))
    assert "0" in chain
    assert pickle.loads(pickle.dumps(chain)) == chain


@pytest.mark.parametrize("seed", range(10))
def test_membership_matches_a_tuple_throughout_a_family(seed):
    chance = random.Random(seed)
    family = [(Chain(["a", "b"]), ("a", "b"))]
    for _ in range(400):
        chain, words = chance.choice(family)
        word = chance.choice("abcdefghijkl")
        assert (word in chain) == (word in words)
        family.append((chain.add(word), (*words, word)))
    assert all(tuple(chain) == words for chain, words in family)
