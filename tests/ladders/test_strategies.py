"""Every strategy and every mix of options, against NetworkX and brute force."""

import random
from itertools import combinations, islice, pairwise

import networkx as nx
import pytest

from doublets_db import GaveUpError, Links
from doublets_db.errors import InputError
from doublets_db.ladders import backtracking
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import STRATEGIES, with_defaults
from tests.support import ALL_MOVES, assert_is_chain, pairwise_graph, random_rarities, strings

MOVE_SETS = [("change",), ("change", "add-remove"), ("change", "anagram"), ALL_MOVES, ("anagram",)]
FEATURES = ("avoid", "via", "steps", "prefer", "moves", "all")
MIXES = [mix for size in range(len(FEATURES) + 1) for mix in combinations(FEATURES, size)]


def search(links, start, end, **chosen):
    options = with_defaults(Options(**chosen))
    budget = Budget(options.budget) if options.budget else Budget()
    links = links.with_moves(options.moves)
    return STRATEGIES[options.strategy].search(links, start, end, options, budget)


@pytest.mark.parametrize("moves", MOVE_SETS, ids=",".join)
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_strategies_agree_with_networkx(strategy, moves):
    for seed in range(8):
        lengths = (2, 3, 4) if "add-remove" in moves else (4,)
        words, chance = random_rarities(seed, 70, "abcd", lengths), random.Random(seed)
        graph, links = pairwise_graph(words, moves), Links.from_words(words)
        for _ in range(25):
            start, end = chance.choices(list(words), k=2)
            avoid = tuple(set(chance.sample(list(words), 3)) - {start, end})
            allowed = nx.restricted_view(graph, avoid, [])
            chain = search(links, start, end, strategy=strategy, moves=moves, avoid=avoid).chain
            assert (chain is not None) == nx.has_path(allowed, start, end)
            if chain:
                assert_is_chain(chain, start, end, allowed)
            if chain and strategy != "stack":
                assert chain.steps == nx.shortest_path_length(allowed, start, end)


@pytest.mark.parametrize("seed", range(20))
def test_shortest_chains_come_by_rarity_and_then_alphabet(seed):
    words, chance = random_rarities(seed, 110, "abc", (5,)), random.Random(seed)
    graph, links = pairwise_graph(words), Links.from_words(words)
    for _ in range(15):
        start, end = chance.choices(list(words), k=2)
        if nx.has_path(graph, start, end):
            expected = sorted(
                nx.all_shortest_paths(graph, start, end),
                key=lambda path: (sum(map(words.get, path)), path),
            )
            chains = search(links, start, end, all=True).chains
            assert (chains.count, list(map(list, chains))) == (len(expected), expected)
            assert chains.steps() == {s for path in expected for s in pairwise(enumerate(path))}
            assert list(links.shortest_chain(start, end)) == expected[0]


def brute_force(graph, rarity, start, end, avoid=(), via=(), steps=None, prefer=None, **_):
    """The chains that are as good as the best, best first."""

    def rank(path):
        total = sum(map(rarity.get, path))
        return (total + len(path), len(path), path) if prefer else (len(path), total, path)

    paths = [
        path
        for path in nx.all_simple_paths(nx.restricted_view(graph, avoid, []), start, end)
        if tuple(word for word in path if word in via) == via and steps in (None, len(path) - 1)
    ]
    paths.sort(key=rank)
    return [path for path in paths if rank(path)[0] == rank(paths[0])[0]]


@pytest.mark.parametrize("mix", MIXES, ids="+".join)
def test_every_mix_of_options_agrees_with_brute_force(mix):
    solved = 0
    for seed in range(40):
        chance = random.Random(seed)
        moves = chance.choice(MOVE_SETS[1:4]) if "moves" in mix else ("change",)
        lengths = (2, 3) if "add-remove" in moves else (3,)
        words = random_rarities(seed, 10 if "moves" in mix else 13, "abc", lengths)
        start, end, *others = chance.sample(list(words), 5)
        values = {
            "avoid": (others[0],),
            "via": tuple(others[1 : chance.choice([2, 3])]),
            "steps": chance.randrange(1, 9),
            "prefer": "common",
            "moves": moves,
            "all": True,
        }
        chosen = {name: values[name] for name in mix}
        expected = brute_force(pairwise_graph(words, moves), words, start, end, **chosen)
        chain, chains, _ = search(Links.from_words(words), start, end, **chosen)
        solved += bool(expected)
        if not expected:
            assert chain is None
        elif "steps" in mix and "prefer" not in mix and "all" not in mix:
            assert list(chain) in expected
        else:
            assert list(chain) == expected[0]
        if expected and "all" in mix:
            assert chains.count == len(expected)
            assert list(map(list, islice(chains, 100))) == expected[:100]
    assert solved >= 5


@pytest.mark.parametrize("with_via", [False, True])
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
def test_long_counts_with_a_small_limit_agree_with_brute_force(monkeypatch, seed, with_via):
    # Most chains are then only counted, and every few words the search looks for a dead end.
    monkeypatch.setattr(backtracking, "_LEAST_WORK", 1 + 10 * seed)
    monkeypatch.setattr(backtracking, "_MOST_WORK", 200)
    words, chance = random_rarities(seed, 15, "abc", (3,)), random.Random(seed)
    graph, links = pairwise_graph(words), Links.from_words(words)
    start, end, link = chance.sample(sorted(max(nx.biconnected_components(graph), key=len)), 3)
    counted = 0
    for steps in range(3, 15, 2):
        chosen = {"steps": steps + seed % 2, "via": (link,) * with_via}
        expected = brute_force(graph, words, start, end, **chosen)
        chains = search(links, start, end, all=True, limit=2, **chosen).chains
        assert (chains.count if chains else 0) == len(expected)
        assert list(map(list, chains or ())) == expected[:2]
        counted += len(expected)
    assert counted


def test_a_count_spends_far_less_than_one_for_each_chain():
    links = Links.from_words(strings("ab", 8))
    assert search(links, "a" * 8, "b" * 8, steps=8, count=True, budget=2000).chains.count == 40_320


def test_a_part_with_no_way_out_is_not_wandered_in():
    # The only door of the cube is on the only way to the end.
    cube = ["c" + word for word in strings("ab", 8)]
    links = Links.from_words([*cube, "daaaaaaaa", "dxaaaaaaa", "daaaaaaay"])
    found = search(links, "dxaaaaaaa", "daaaaaaay", steps=40, count=True, budget=1000)
    assert found == (None, None, False)


def test_set_links_are_not_charged_a_chain_for_each_word_reached():
    links, ends = Links.from_words(strings("ab", 10)), ("a" * 10, "b" * 10)
    with pytest.raises(GaveUpError):
        search(links, *ends, budget=100)
    assert search(links, *ends, via=("aaaaaaaaab",), budget=100).chain.steps == 10


@pytest.mark.parametrize("chosen", [{}, {"all": True}, {"steps": 2}, {"prefer": "common"}])
def test_of_equal_chains_one_without_a_rude_word_comes_first(chosen):
    rarities = {"aa": 0, "ab": 0, "ba": 0 if "prefer" in chosen else 16, "bb": 0}
    loader = Links.from_words(rarities).loader
    assert "ab" in search(Links(loader), "aa", "bb", **chosen).chain
    assert "ba" in search(Links(loader, rude_words={"ab"}), "aa", "bb", **chosen).chain
    assert search(Links(loader, rude_words={"ab", "ba"}), "aa", "bb", **chosen).chain.steps == 2


def test_millions_of_chains_are_counted_without_listing_them():
    links = Links.from_words(strings("ab", 10))
    assert search(links, "a" * 10, "b" * 10, count=True).chains.count == 3_628_800


def test_dead_ends_are_not_explored_in_listing_chains():
    staircase = ["c" * n + "a" * (10 - n) for n in range(11)]
    links = Links.from_words(strings("ab", 10) + staircase)
    assert list(map(list, search(links, "a" * 10, "c" * 10, all=True).chains)) == [staircase]


def test_steps_of_the_wrong_parity_are_ruled_out_at_once():
    links = Links.from_words(strings("ab", 8))
    assert search(links, "a" * 8, "b" * 8, steps=31, budget=10).chain is None


def test_a_set_link_in_a_dead_end_is_ruled_out_at_once():
    links = Links.from_words([*strings("ab", 8), "caaaaaaa", "ccaaaaaa"])
    assert search(links, "abababab", "b" * 8, via=("ccaaaaaa",), budget=10_000).chain is None


@pytest.mark.parametrize(
    "chosen", [{}, {"steps": 20}, {"via": ("abababab",)}, {"prefer": "common"}]
)
def test_a_spent_budget_is_never_reported_as_no_chain(chosen):
    with pytest.raises(GaveUpError):
        search(Links.from_words(strings("ab", 8)), "a" * 8, "b" * 8, budget=5, **chosen)


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"revisit": True}, "never revisits a word. Drop revisit, or pass strategy='queue'"),
        ({"strategy": "stack", "count": True}, "Drop count, or pass strategy='shortest'"),
        ({"strategy": "queue", "steps": 0}, "Drop steps"),
        ({"strategy": "priority", "via": ("cat",)}, "Drop via"),
        ({"limit": 3}, "pass all=True"),
    ],
)
def test_meaningless_options_are_refused(chosen, message):
    with pytest.raises(InputError, match=message):
        with_defaults(Options(**chosen))
