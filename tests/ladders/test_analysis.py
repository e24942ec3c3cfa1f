from collections import Counter

import networkx as nx
import pytest

from doublets_db import Links
from doublets_db.ladders.analysis import all_distances, graph_facts, word_facts
from tests.support import pairwise_graph, random_rarities


@pytest.mark.parametrize(
    ("seed", "size"), [(0, 1), (1, 30), (2, 120), (3, 256), (4, 257), (5, 330)]
)
def test_facts_agree_with_networkx(seed, size):
    words = sorted(random_rarities(seed, size, "abcd", (5,) if size < 200 else (6,)))
    expected, graph = pairwise_graph(words), Links.from_words(words).graph(len(words[0]))
    steps = dict(nx.all_pairs_shortest_path_length(expected))
    pairs = {(a, b): n for a in words for b, n in sorted(steps[a].items()) if a < b}
    facts = graph_facts("mine", graph)
    assert list(all_distances(graph)[0]) == [max(steps[word].values()) for word in words]
    assert facts.distances == Counter(pairs.values())
    assert facts.diameter_pairs == [p for p, n in pairs.items() if n == facts.diameter][:10]
    assert facts.cut_word_list == sorted(nx.articulation_points(expected))
    assert (facts.edges, facts.isolated) == (len(expected.edges), nx.number_of_isolates(expected))
    sizes = list(map(len, nx.connected_components(expected)))
    assert (facts.components, facts.largest_component) == (len(sizes), max(sizes))
    assert set(word_facts("mine", graph, words[0]).component) == set(steps[words[0]])


@pytest.mark.slow
def test_distances_in_one_component_of_several_batches():
    words = sorted(random_rarities(0, 600, "abcd", (5,)))
    steps = dict(nx.all_pairs_shortest_path_length(pairwise_graph(words)))
    eccentricities, pairs = all_distances(Links.from_words(words).graph(5))
    assert list(eccentricities) == [max(steps[word].values()) for word in words]
    assert pairs == Counter(n for a in words for b, n in steps[a].items() if a < b)
