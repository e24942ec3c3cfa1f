import random
from itertools import combinations, pairwise, permutations

import networkx as nx
import pytest

from doublets_db import Links
from doublets_db.ladders.moves import Moves
from doublets_db.puzzles.answer_words import AnswerWords
from doublets_db.puzzles.choosing import Chooser
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.graphs import PuzzleGraphs
from doublets_db.puzzles.measuring import has_one_order, measure, other_answers
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.setting import Setter
from doublets_db.words.language_data import EverydayWord, language_data
from tests.support import ALL_MOVES, assert_is_chain, pairwise_graph, random_rarities


def graphs_of(judge, answers=None, barred=(), clues=(), age=None, moves="change"):
    loader = Links.from_words(answers or judge).loader
    endings = language_data("en").endings
    answer_words = AnswerWords(loader, set(barred), set(), dict(clues), age, endings=endings)
    return PuzzleGraphs(Links.from_words(judge).with_moves(moves), answer_words)


def setter_for(judge, answers=None, barred=(), clues=(), collected=(), seed=0, **keywords):
    options = PuzzleOptions(seed=seed, **keywords)
    graphs = graphs_of(judge, answers, barred, clues, options.age, options.allowed_moves)
    return Setter(graphs, options, Effort(10**9), Chooser(options, collected))


def fair_chains(*lists, number=1, **options):
    setter = setter_for(*lists, **options)
    setter.add_fair(number)
    return [ladder.chain for ladder in setter.ladders]


def all_fair(graph, usable, steps):
    """Each fair pair, with its shortest chains in the judge's graph."""
    fair = {}
    for start, end in combinations(usable, 2):
        if nx.has_path(graph, start, end):
            chains = list(nx.all_shortest_paths(graph, start, end))
            if len(chains[0]) == steps + 1 and any(set(chain) <= usable for chain in chains):
                fair[frozenset((start, end))] = chains
    return fair


def pairs_of(chains):
    return [frozenset((chain[0], chain[-1])) for chain in chains]


@pytest.mark.parametrize("unique", [False, True])
@pytest.mark.parametrize("seed", range(12))
def test_asking_for_too_many_gives_the_most_fair_puzzles_there_are(seed, unique):
    judge = random_rarities(seed, 40, "abcd", (4,))
    answers, barred = dict(list(judge.items())[:32]), list(judge)[:2]
    graph, usable = pairwise_graph(judge), answers.keys() - barred
    fair = {p: c for p, c in all_fair(graph, usable, 3).items() if len(c) == 1 or not unique}
    setter = setter_for(judge, answers, barred, seed=seed, steps=3, unique=unique)
    setter.add_fair(30)
    chains = [ladder.chain for ladder in setter.ladders]
    assert len(chains) == len(nx.max_weight_matching(nx.Graph(map(tuple, fair)))) > 0
    assert len(frozenset().union(*pairs_of(chains))) == 2 * len(chains)
    measured = graphs_of(judge, answers, barred).of_length(4)
    for chain, pair in zip(chains, pairs_of(chains), strict=True):
        assert measure(measured, chain, Moves("change"))[1:] == (3, len(fair[pair]))
        for answer in (chain, *other_answers(measured, chain)):
            assert_is_chain(answer, chain[0], chain[-1], graph.subgraph(usable))
            assert len(answer) == 4


@pytest.mark.parametrize("moves", [("change",), ALL_MOVES[:2], ALL_MOVES[::2], ALL_MOVES])
@pytest.mark.parametrize("seed", range(4))
def test_sharing_ends_gives_every_fair_pair_of_the_age_that_is_not_collected(seed, moves):
    chance, lengths = random.Random(seed), (3, 4) if "add-remove" in moves else (4,)
    judge = random_rarities(seed, 60, "abcd", lengths)
    clues = {
        w: EverydayWord(chance.choice([8, 8, 12, 18]), chance.random() < 0.5, "", w) for w in judge
    }
    graph, usable = pairwise_graph(judge, moves), {w for w in judge if clues[w].age <= 12}
    fair = all_fair(graph, usable, 3)
    collected = [chains[0][::-1] for chains in list(fair.values())[::3]]
    options = {"steps": 3, "age": 13, "share_ends": True, "moves": moves, "seed": seed}
    chains = fair_chains(judge, clues=clues, collected=collected, number=5000, **options)
    assert len(chains) == len(fair) - len(collected) > 0
    assert set(pairs_of(chains)) == fair.keys() - pairs_of(collected)
    for chain in chains:
        assert_is_chain(chain, chain[0], chain[-1], graph.subgraph(usable))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_the_grades_share_out_the_fair_pairs(seed):
    words = random_rarities(seed, 70, "abcd", (4,))
    expected = {"easy": set(), "medium": set(), "hard": set()}
    for pair, chains in all_fair(pairwise_graph(words), set(words), 4).items():
        points = 4 - sum(a != b for a, b in zip(*pair, strict=True)) + (len(chains) <= 2)
        expected["easy" if points < 2 else "medium" if points == 2 else "hard"].add(pair)
    for grade, pairs in expected.items():
        chains = fair_chains(words, number=5000, steps=4, grade=grade, share_ends=True)
        assert set(pairs_of(chains)) == pairs


def test_a_shortcut_rules_a_puzzle_out_even_through_a_barred_word():
    answers = ["gold", "cold", "cord", "card", "hard", "hand", "band"]
    judge = [*answers, "bold", "bond"]
    assert len(fair_chains(answers, steps=6)) == 1
    assert fair_chains(judge, answers, steps=6) == []
    assert fair_chains(judge, barred=["bond"], steps=6) == []


def test_inflections_weigh_more_than_rarity():
    words = {"cat": 0, "cats": 0, "cast": 0, "cars": 0, "xxxx": 16, "xxxy": 16}
    assert [set(chain) for chain in fair_chains(words, steps=1)] == [{"xxxx", "xxxy"}]


@pytest.mark.parametrize("seed", range(5))
def test_no_step_repeats_while_there_are_plenty(seed):
    words = random_rarities(seed, 150, "abcd", (4,))
    chains = fair_chains(words, seed=seed, steps=4, number=12)
    assert len({frozenset(step) for chain in chains for step in pairwise(chain)}) == 48


@pytest.mark.parametrize("seed", range(15))
def test_a_spelling_list_takes_the_fewest_fair_ladders(seed):
    judge = random_rarities(seed, 60, "abcd", (4,))
    answers = dict.fromkeys(list(judge)[:52], 0)
    graph, wanted = pairwise_graph(judge), set(list(answers)[:6])
    fair = all_fair(graph, set(answers), 4)
    chains = [set(c) for some in fair.values() for c in some if set(c) <= answers.keys()]
    holds = {frozenset(chain & wanted) for chain in chains}
    placeable = frozenset().union(*holds)
    fewest = next(
        size
        for size in range(7)
        if any(frozenset().union(*some) == placeable for some in combinations(holds, size))
    )
    setter = setter_for(judge, answers, seed=seed, steps=4, share_ends=True)
    setter.add_holding(tuple(sorted(wanted)), 200)
    found = [ladder.chain for ladder in setter.ladders]
    assert len(found) == fewest > 0
    assert {word for chain in found for word in chain} & wanted == placeable
    for chain, pair in zip(found, pairs_of(found), strict=True):
        assert list(chain) in fair[pair] or list(chain[::-1]) in fair[pair]


def orders_of(words, graph):
    return sum(all(graph.has_edge(*step) for step in pairwise(it)) for it in permutations(words))


@pytest.mark.parametrize("seed", range(8))
def test_a_shuffled_spelling_ladder_has_one_order(seed):
    words = random_rarities(seed, 40, "abcd", (3,))
    graph, wanted = pairwise_graph(words), tuple(words)[:12]
    setter = setter_for(words, seed=seed, shuffle=True)
    setter.add_holding(wanted, 200)
    assert {word for ladder in setter.ladders for word in ladder.chain} >= set(wanted)
    for chain in (ladder.chain for ladder in setter.ladders):
        assert_is_chain(chain, chain[0], chain[-1], graph)
        assert orders_of(chain[1:-1], graph) == 2


def test_one_order_agrees_with_trying_every_order():
    chance, graph = random.Random(1), pairwise_graph(random_rarities(1, 27, "abc", (3,)))
    verdicts = []
    for _ in range(60):
        chain = [chance.choice(list(graph))]
        while len(chain) < 7:
            chain.append(chance.choice([word for word in graph[chain[-1]] if word not in chain]))
        verdicts.append(has_one_order(chain, Moves("change"), Effort(10**9)))
        assert verdicts[-1] == (orders_of(chain[1:-1], graph) == 2)
    assert set(verdicts) == {True, False}
