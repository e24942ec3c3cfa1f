from itertools import combinations, pairwise

import networkx as nx
import pytest

from doublets_db import Links
from doublets_db.puzzles.setting import Demand, Setter
from tests.support import assert_is_chain, pairwise_graph, random_rarities


def set_puzzles(judge, answers, seed=0, inflected=(), barred=(), **demand):
    graph = Links.from_words(judge).graph(len(next(iter(judge))))
    rarities = answers if isinstance(answers, dict) else dict.fromkeys(answers, 0)
    return Setter(graph, rarities, inflected, barred, Demand(**demand), seed).set_puzzles()


@pytest.mark.parametrize("unique", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_asking_for_too_many_gives_the_most_fair_puzzles_there_are(seed, unique):
    judge = random_rarities(seed, 40, "abcd", (4,))
    answers, barred = dict(list(judge.items())[:32]), list(judge)[:2]
    graph, usable = pairwise_graph(judge), answers.keys() - barred
    fair = {}
    for start, end in combinations(usable, 2):
        if nx.has_path(graph, start, end):
            chains = list(nx.all_shortest_paths(graph, start, end))
            if len(chains[0]) == 4 and any(set(chain) <= usable for chain in chains):
                fair[frozenset((start, end))] = len(chains)
    fair = {pair: count for pair, count in fair.items() if count == 1 or not unique}
    puzzles = set_puzzles(judge, answers, seed, barred=barred, steps=3, number=30, unique=unique)
    assert len(puzzles) == len(nx.max_weight_matching(nx.Graph(map(tuple, fair)))) > 0
    assert len({word for each in puzzles for word in (each.start, each.end)}) == 2 * len(puzzles)
    for puzzle in puzzles:
        assert puzzle.count == fair[frozenset((puzzle.start, puzzle.end))]
        assert set(puzzle.chain) <= usable
        for chain in (puzzle.chain, *puzzle.others):
            assert_is_chain(chain, puzzle.start, puzzle.end, nx.restricted_view(graph, barred, []))
            assert chain.steps == 3


def test_a_shortcut_in_the_judges_list_rules_a_puzzle_out():
    answers = ["gold", "cold", "cord", "card", "hard", "hand", "band"]
    assert len(set_puzzles(answers, answers, steps=6)) == 1
    assert set_puzzles([*answers, "bold", "bond"], answers, steps=6) == []


def test_a_barred_word_still_counts_as_a_shortcut():
    words = ["gold", "cold", "cord", "card", "hard", "hand", "band", "bold", "bond"]
    assert set_puzzles(words, words, barred=["bond"], steps=6) == []


def test_inflections_weigh_more_than_rarity():
    words = {"aa": 0, "ab": 0, "xx": 16, "xy": 16}
    (puzzle,) = set_puzzles(words, words, inflected={"ab"}, steps=1)
    assert set(puzzle.chain) == {"xx", "xy"}


@pytest.mark.parametrize("seed", range(5))
def test_no_step_repeats_while_others_remain(seed):
    words = random_rarities(seed, 150, "abcd", (4,))
    puzzles = set_puzzles(words, words, seed, steps=4, number=12)
    assert len({frozenset(step) for each in puzzles for step in pairwise(each.chain)}) == 48
