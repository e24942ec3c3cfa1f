"""The tactics and the bulk scorer, against brute force."""

import random
from itertools import pairwise

import pytest

from doublets_db import GaveUpError
from doublets_db.boggle.board import Board
from doublets_db.boggle.dictionary import TrieDictionary
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.rules import RULES, choose_rules
from doublets_db.boggle.scoring import BoardScorer
from doublets_db.boggle.tactics import TACTICS, by_board, by_dictionary, by_prefixes, trace
from tests.boggle.tracer import spelled

each_tactic = pytest.mark.parametrize("tactic", TACTICS.values(), ids=TACTICS)
each_kernel = pytest.mark.parametrize("tactic", [by_board, by_dictionary])


def touch(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1


def solve(board, words, tactic, rules="classic", **settings):
    found = tactic(parse_board(board), TrieDictionary(words), RULES[rules], **settings)
    return {each.word: each.points for each in found}


@pytest.mark.parametrize("alphabet_size", [4, 32, 33, 1100])
@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_every_way_of_solving_agrees_with_brute_force(seed, alphabet_size):
    chance = random.Random(seed)
    alphabet = [chr(0x4E00 + n) for n in range(alphabet_size)]
    letters = [alphabet[0], alphabet[-1], *chance.sample(alphabet[1:-1], 2)]
    words = {"".join(chance.choices(letters, k=chance.randint(1, 7))) for _ in range(150)}
    dictionary = TrieDictionary([*words, *alphabet])
    rules = choose_rules("classroom", 0, chance.randint(2, 4))
    tiles = [*letters * 3, "#", "x", letters[0] + letters[1], letters[2] * 3]
    rows, columns = chance.choice([(1, 7), (5, 1), (2, 3), (3, 3), (4, 4), (2, 32), (3, 22)])
    scorer = BoardScorer(dictionary, rules, rows, columns, tiles)
    boards = [Board(tuple(chance.choices(tiles, k=rows * columns)), columns) for _ in range(3)]
    scores, counts = scorer.score([scorer.pack(board.tiles) for board in boards])
    for board, score, count in zip(boards, scores, counts, strict=True):
        expected = spelled(board.grid, [w for w in words if len(w) >= rules.min_length])
        plain = by_prefixes(board, dictionary, rules)
        assert (
            plain == by_board(board, dictionary, rules) == by_dictionary(board, dictionary, rules)
        )
        assert [found.word for found in plain] == expected
        assert list(trace(board, words)) == spelled(board.grid, words)
        assert (score, count) == (sum(max(1, len(w) - 3) for w in expected), len(expected))
        for word, _, path in plain:
            assert "".join(board.grid[r][c] for r, c in path) == word
            assert len(set(path)) == len(path)
            assert all(touch(*step) for step in pairwise(path))


@each_tactic
@pytest.mark.parametrize(
    ("board", "words", "expected"),
    [
        ("[qu]i/te", "quit quite", {"quit": 1, "quite": 2}),
        ("te/ax", "tea teat", {"tea": 1}),
        ("ee/lx", "eel", {"eel": 1}),
        ("cats/", "cat cats at", {"cat": 1, "cats": 1}),
        ("c/a/t/s", "cat cats", {"cat": 1, "cats": 1}),
        ("ca#t/", "cat", {}),
        ("internationalization/", "internationalization", {"internationalization": 11}),
        ("ab/cd", "", {}),
    ],
)
def test_small_cases(tactic, board, words, expected):
    assert solve(board, words.split(), tactic) == expected


@each_kernel
def test_repeated_letters_need_little_of_the_budget(tactic):
    assert solve("a" * 25, ["a" * 26], tactic, budget=10) == {}
    words = ["a" * length for length in range(3, 31)] + ["a" * 20 + "b"]
    assert list(solve("a" * 100, words, tactic, budget=1000)) == words[:-1]


@each_tactic
def test_a_spent_budget_gives_no_partial_list(tactic):
    with pytest.raises(GaveUpError):
        solve("baaaa/aaaaa/aaaaa/aaaaa/aaaab", ["aaa", "a" * 15 + "bab"], tactic, budget=5000)


@each_kernel
def test_the_kernels_take_any_dictionary_that_can_be_listed(tactic):
    class Pets:
        def __iter__(self):
            return iter(["cat", "dog"])

    assert tactic(parse_board("ca/xt"), Pets(), RULES["classic"])[0].word == "cat"
