import random
from itertools import combinations

import pytest

from doublets_db.puzzles.covering import fewest_covering
from doublets_db.puzzles.effort import Effort


@pytest.mark.parametrize("seed", range(10))
def test_a_cover_is_the_smallest(seed):
    chance = random.Random(seed)
    sets = [frozenset(chance.sample(range(10), chance.randint(1, 4))) for _ in range(12)]
    masks = {sum(1 << member for member in members): members for members in sets}
    cover, everything = fewest_covering(masks, 2**10 - 1, Effort(10**9)), frozenset().union(*sets)
    assert frozenset().union(*map(masks.get, cover)) == everything
    assert all(frozenset().union(*it) != everything for it in combinations(sets, len(cover) - 1))
