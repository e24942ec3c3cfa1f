"""Par, hints and reviews, against NetworkX."""

import random

import networkx as nx
import pytest

from doublets_db import Links
from doublets_db.ladders.coach import Coach
from tests.support import assert_is_chain, pairwise_graph, random_rarities

EVERYDAY = 1


def steps_left(graph, allowed, word, end, used):
    view = graph.subgraph(allowed - set(used) | {word, end})
    return nx.shortest_path_length(view, word, end) if nx.has_path(view, word, end) else None


def wander(graph, chance):
    words = [chance.choice(sorted(word for word in graph if graph[word]))]
    while len(words) < 9 and (choices := sorted(set(graph[words[-1]]) - set(words))):
        words.append(chance.choice(choices))
    return words


@pytest.mark.parametrize("most_rarity", [None, EVERYDAY])
@pytest.mark.parametrize("seed", range(15))
def test_the_review_agrees_with_an_independent_search(seed, most_rarity):
    rarities, chance = random_rarities(seed, 38, "abc", (4,)), random.Random(seed)
    graph, coach = pairwise_graph(rarities), Coach(Links.from_words(rarities).graph(4), most_rarity)
    lost = 0
    for _ in range(12):
        *words, end = wander(graph, chance)
        if chance.random() < 0.5:  # A game that was given up may stand anywhere.
            end = chance.choice(sorted(nx.node_connected_component(graph, end) - set(words)))
        else:
            words.append(end)
        everyday = {word for word in graph if rarities[word] <= (most_rarity or 16)}
        if steps_left(graph, everyday, words[0], end, ()) is None:
            everyday = set(graph)
        assert coach.par(words[0], end)[0] == steps_left(graph, everyday, words[0], end, ())
        review = coach.review(words, end)
        assert [step.word for step in review] == words[1:]
        for place, (word, left, better) in enumerate(review):
            previous, used = words[place], words[: place + 1]
            by_everyday, by_all = (
                steps_left(graph, s, word, end, used) for s in (everyday, set(graph))
            )
            assert left == (by_all if by_everyday is None else by_everyday)
            allowed = everyday
            if (before := steps_left(graph, everyday, previous, end, used)) is None:
                allowed, left = set(graph), by_all
                before = steps_left(graph, allowed, previous, end, used)
            assert bool(better) == (before is not None and (left is None or left >= before))
            if better:
                lost += 1
                assert better in graph[previous].keys() - used
                assert steps_left(graph, allowed, better, end, used) == before - 1
    assert lost


@pytest.mark.parametrize("seed", range(5))
def test_a_best_chain_loses_no_step(seed):
    rarities, chance = random_rarities(seed, 38, "abc", (4,)), random.Random(seed)
    graph, coach = pairwise_graph(rarities), Coach(Links.from_words(rarities).graph(4), EVERYDAY)
    for _ in range(10):
        start, *_, end = wander(graph, chance)
        _, *rest = words = list(coach.suggest(start, end)[0])
        assert coach.review(words, end) == [
            (word, len(rest) - place, None) for place, word in enumerate(rest, 1)
        ]


@pytest.mark.parametrize("seed", range(10))
def test_a_suggestion_has_a_rude_word_only_if_every_way_does(seed):
    rarities, chance = random_rarities(seed, 38, "abc", (4,)), random.Random(seed)
    graph, rude = pairwise_graph(rarities), set(chance.sample(sorted(rarities), 8))
    links = Links(Links.from_words(rarities).loader, rude_words=rude)
    for _ in range(20):
        start, *_, end = wander(graph, chance)
        chain, _ = Coach(links.graph(4)).suggest(start, end)
        polite = nx.restricted_view(graph, rude - {start, end}, [])
        allowed = polite if nx.has_path(polite, start, end) else graph
        assert_is_chain(chain, start, end, allowed)
        assert chain.steps == nx.shortest_path_length(allowed, start, end)
