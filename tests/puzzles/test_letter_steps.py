from itertools import permutations

import pytest

from doublets_db.ladders.moves import Moves
from doublets_db.puzzles.letter_steps import LetterSteps

WORDS = "accident dent reign sign sing often oven minute flute cat cot coat act at length strength"


def test_a_step_keeps_a_piece_that_can_be_seen():
    steps = LetterSteps(WORDS.split()).steps_from
    assert set(steps("accident")) == {"dent"}
    assert set(steps("reign")) == {"sign"}
    assert steps("often") == {}
    assert steps("cat")["cot"] < steps("accident")["dent"] < steps("minute")["flute"]


def test_a_step_costs_the_same_either_way():
    steps = LetterSteps(WORDS.split()).steps_from
    assert all(steps(a).get(b) == steps(b).get(a) for a, b in permutations(WORDS.split(), 2))


@pytest.mark.parametrize("names", ["change", "add-remove", "anagram", "change,add-remove,anagram"])
def test_given_moves_are_the_only_steps(names):
    moves, words = Moves(names), WORDS.split()
    steps = LetterSteps(words, moves).steps_from
    assert {(a, b) for a in words for b in steps(a)} == {
        pair for pair in permutations(words, 2) if moves.joins(*pair)
    }
