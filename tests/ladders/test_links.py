import random
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import networkx as nx
import pytest

from doublets_db import Links, limits
from doublets_db.errors import LimitError, UnknownWordError
from tests.support import ALL_MOVES, pairwise_graph, random_rarities, strings

CJK = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))


@pytest.mark.parametrize("letters", ["abc", "aęż", "ам𐐨"])
@pytest.mark.parametrize("moves", [*zip(ALL_MOVES, strict=True), ALL_MOVES])
@pytest.mark.parametrize("seed", range(5))
def test_edges_match_a_pairwise_comparison(seed, moves, letters):
    words = random_rarities(seed, 60, letters, (1, 2, 3, 4))
    graph, links = pairwise_graph(words, moves), Links.from_words(words).with_moves(moves)
    for word in words:
        assert links.get_candidates(word) == (tuple(sorted(graph[word])) or None)
        assert all(links.moves.joins(word, other) == (other in graph[word]) for other in words)


def test_edges_in_an_alphabet_of_hundreds():
    words = [a + b for a, b in zip(CJK, CJK[::-1], strict=True)] + strings(CJK[:4], 2)
    words += strings(CJK[:2] + CJK[-1], 3)
    graph, links = pairwise_graph(words, ALL_MOVES), Links.from_words(words).with_moves(ALL_MOVES)
    assert all(set(links.get_candidates(word) or ()) == set(graph[word]) for word in words)


def test_candidates_are_stored_not_rebuilt():
    links = Links.from_words(["Cat ", "cot"])
    assert links.get_candidates("cat") is links.get_candidates("cat")
    assert links.get_candidates("dog") is links.get_candidates("") is None


def test_an_unknown_word_is_not_the_same_as_no_chain():
    links = Links.from_words(["cat", "cot", "dog", "mouse"])
    assert links.shortest_chain("cat", "dog") is links.shortest_chain("cat", "mouse") is None
    with pytest.raises(UnknownWordError, match="cow"):
        links.shortest_chain("cat", "cow")


def test_other_moves_are_under_the_edge_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_EDGES", 7139)
    links = Links.from_words(map("".join, permutations("abcde"))).with_moves("anagram")
    with pytest.raises(LimitError, match="7,139 edges"):
        links.get_candidates("abcde")


@pytest.mark.slow
def test_every_ordering_of_nine_letters_is_refused():
    links = Links.from_words(map("".join, permutations("abcdefghi"))).with_moves("anagram")
    with pytest.raises(LimitError, match="50,000,000 edges"):
        links.get_candidates("abcdefghi")


def test_threads_have_their_own_searchers():
    graph = Links.from_words(["cat", "cot"]).graph(3)
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(lambda: graph.scratch.searcher).result() is not graph.scratch.searcher


@pytest.mark.parametrize("seed", range(5))
def test_the_leading_chain_ends_at_the_first_fault(seed):
    words, chance = random_rarities(seed, 15, "abc", (3,)), random.Random(seed)
    expected, graph = pairwise_graph(words), Links.from_words(words).graph(3)
    for _ in range(200):
        typed = [chance.choice(strings("abc", 3))]
        for _ in range(6):
            near = sorted(expected[typed[-1]]) if typed[-1] in expected else []
            typed.append(chance.choice(near * 20 + strings("abc", 3)))
        sound = sum(nx.is_simple_path(expected, typed[:count]) for count in range(1, 8))
        assert graph.leading_chain(typed) == sound


def test_a_searcher_outlasts_its_stamps():
    links = Links.from_words(["cat", "cot", "dot", "dog", "emu", "emo"])
    for _ in range(2):
        assert links.shortest_chain("cat", "dog").steps == 3
        assert all(links.graph(3).leading_chain(["emu"]) for _ in range(2**13 - 2))
