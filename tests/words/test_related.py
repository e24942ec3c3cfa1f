"""The pairs, held to their promises by NetworkX's search and not by ours."""

import re
from collections import defaultdict
from functools import cache
from itertools import combinations

import networkx as nx
import pytest

from doublets_db.words import builtin
from doublets_db.words.language_data import language_data
from doublets_db.words.offensive import offensive_words

RELATED_PAIRS = language_data("en").related_pairs


@cache
def graph_of(name, length):
    words = builtin.words_of_length(name, length).words
    alike = defaultdict(list)
    for word in words:
        for place in range(length):
            alike[word[:place], word[place + 1 :]].append(word)
    graph = nx.Graph(pair for group in alike.values() for pair in combinations(group, 2))
    graph.add_nodes_from(words)
    return graph


@cache
def polite_graph_of(name, length):
    graph = graph_of(name, length).copy()
    graph.remove_nodes_from(offensive_words("en"))
    return graph


def steps(pair, name, graph=graph_of):
    """Raises if there is no chain."""
    return nx.shortest_path_length(graph(name, len(pair.start)), pair.start, pair.end)


def test_there_are_500_different_pairs():
    pairs = RELATED_PAIRS
    assert len({frozenset(pair[:2]) for pair in pairs}) == len(pairs) >= 500
    assert list(pairs) == sorted(pairs)
    assert {pair.kind for pair in pairs} == {"action", "change", "compound", "opposite", "partner"}


@pytest.mark.slow
def test_each_is_solvable_in_everyday_words():
    assert min(steps(pair, "english-35", polite_graph_of) for pair in RELATED_PAIRS) >= 2


@pytest.mark.slow
def test_150_are_fair():
    fair = [
        pair
        for pair in RELATED_PAIRS
        if steps(pair, "english-35", polite_graph_of) == steps(pair, "english-80")
    ]
    assert len(fair) >= 150


@pytest.mark.slow
def test_a_year_of_dailies_can_be_played_at_par_without_a_rude_word():
    dailies = [pair for pair in RELATED_PAIRS if pair.is_daily]
    assert len(dailies) >= 366
    assert [
        pair
        for pair in dailies
        if steps(pair, "english-50", polite_graph_of) != steps(pair, "english-50")
    ] == []


def test_a_prompt_names_both_ends_in_capitals_and_is_polite():
    for pair in RELATED_PAIRS:
        assert set(re.findall(r"\b[A-Z]{2,}", pair.prompt)) == {
            pair.start.upper(),
            pair.end.upper(),
        }
        assert re.fullmatch("[ -~]{1,60}", pair.prompt)
        assert offensive_words("en").keys().isdisjoint(re.findall(r"\w+", pair.prompt.lower()))
