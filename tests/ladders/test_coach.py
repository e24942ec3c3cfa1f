"""Par, best chains and reviews, against a search of every shortest path by NetworkX."""

import random

import networkx as nx
import pytest

from doublets_db import Links
from doublets_db.ladders.coach import Coach
from tests.support import pairwise_graph, random_rarities


class Words:
    """A random list, its coach, and the rule as the manual states it."""

    def __init__(self, seed, has_rarity, has_rude, moves=("change",)):
        self.chance = chance = random.Random(seed)
        words = sorted(random_rarities(seed, 45, "abc", (4,) if len(moves) == 1 else (3, 4)))
        self.rarity = {word: chance.choice([0, 4, 8, 9, 16]) if has_rarity else 0 for word in words}
        self.rude = set(chance.sample(words, 8)) if has_rude else set()
        self.graph = pairwise_graph(words, moves)
        links = Links(Links.from_words(self.rarity).loader, rude_words=self.rude)
        self.coach = Coach(links.with_moves(moves))

    def best(self, start, end, used=()):
        def toll(_, word, __):
            return 1 + (10_000 if word in self.rude else 100 if self.rarity[word] > 8 else 0)

        view = nx.restricted_view(self.graph, set(used) - {start, end}, []).to_directed()
        if not nx.has_path(view, start, end):
            return ()
        chains = map(tuple, nx.all_shortest_paths(view, start, end, toll))
        return min(chains, key=lambda chain: (sum(map(self.rarity.get, chain)), chain))

    def wander(self):
        graph = self.graph
        words = [self.chance.choice(sorted(word for word in graph if graph[word]))]
        while len(words) < 9 and (choices := sorted(set(graph[words[-1]]) - set(words))):
            words.append(self.chance.choice(choices))
        return words


@pytest.fixture(params=range(24))
def words(request):
    seed = request.param
    moves = ("change", "add-remove") if seed >= 20 else ("change",)
    return Words(seed, has_rarity=seed % 2, has_rude=seed % 4 > 1, moves=moves)


def test_the_best_chain_and_par_follow_the_rule(words):
    for _ in range(12):
        start, end, *used = words.chance.sample(sorted(words.graph), 6)
        best = words.best(start, end)
        assert words.coach.best(start, end) == best
        assert words.coach.par(start, end) == (len(best) - 1 if best else None)
        assert words.coach.best(start, end, used) == words.best(start, end, used)


def test_the_rest_of_a_best_chain_is_a_best_chain_and_loses_no_step(words):
    for _ in range(12):
        start, *_, end = words.wander()
        best = words.coach.best(start, end)
        for place, word in enumerate(best):
            assert words.coach.best(word, end) == best[place:]
            assert words.coach.best(word, end, best[:place]) == best[place:]
        steps = [(word, len(best) - 2 - place, None) for place, word in enumerate(best[1:])]
        assert words.coach.review(best, end) == steps


def test_a_shortcut_is_the_shortest_chain_with_no_rude_word(words):
    for _ in range(20):
        start, *_, end = words.wander()
        polite = nx.restricted_view(words.graph, words.rude - {start, end}, [])
        fewest = nx.shortest_path_length(polite, start).get(end, 99)
        optimum, shortcut = words.coach.optimum(start, end)
        assert optimum == nx.shortest_path_length(words.graph, start, end)
        assert len(shortcut) == (fewest + 1 if fewest < words.coach.par(start, end) else 0)
        assert not shortcut or nx.is_path(polite, shortcut)


def test_a_review_counts_the_steps_left_and_names_the_hint_where_none_was_gained(words):
    lost = 0
    for is_solved in [True, False] * 3:
        chain = words.wander()
        end = chain[-1] if is_solved else chain.pop()
        bests = [words.best(word, end, chain[:place]) for place, word in enumerate(chain)]
        left = [len(best) - 1 if best else None for best in bests]
        if is_solved:
            left = [min(steps, len(chain) - 1 - place) for place, steps in enumerate(left)]
        expected = []
        for place, word in enumerate(chain[1:]):
            hinted = bests[place][1]
            is_named = left[place + 1] >= left[place] and hinted not in words.rude - {end}
            expected.append((word, left[place + 1], hinted if is_named else None))
            lost += is_named
        assert words.coach.review(chain, end) == expected
    assert lost


def test_a_dead_end_has_no_steps_left():
    coach = Coach(Links.from_words(["cat", "cot", "cut", "hut", "dot"]))
    assert coach.review(["cat", "cot", "cut", "hut"], "dot") == [
        ("cot", 1, None), ("cut", None, "dot"), ("hut", None, None),
    ]  # fmt: skip


def test_a_word_that_the_list_lacks_has_no_par():
    coach = Coach(Links.from_words(["cat", "cot"]))
    assert [coach.par("cat", end) for end in ("cot", "cut", "cats")] == [1, None, None]
