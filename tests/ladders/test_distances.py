"""`Links.distances` and its blocks, against NetworkX."""

import networkx as nx
import numpy as np
import pytest

from doublets_db import LimitError, Links
from doublets_db.ladders import distances
from doublets_db.ladders.analysis import all_distances
from tests.support import ALL_MOVES, pairwise_graph, random_rarities


def corridor(steps):
    letters = [chr(0x4E00 + place) for place in range(steps + 2)]
    return [letters[n // 2] + letters[(n + 1) // 2] for n in range(steps + 1)]


@pytest.mark.parametrize(
    ("size", "letters", "lengths", "moves"),
    [
        (1, "abc", (4,), ["change"]),
        (33, "abc", (4,), ["change"]),
        (256, "abcde", (4,), ["change"]),
        (530, "abcdefghijk", (4,), ["change"]),  # Many components, and some span two blocks.
        (600, "abcdef", (4,), ["change"]),  # One component, in several blocks.
        (400, "abcdef", (3, 4, 5), ALL_MOVES),  # Chains pass through words of other lengths.
    ],
)
@pytest.mark.slow
def test_the_table_and_its_blocks_agree_with_networkx(size, letters, lengths, moves):
    words = random_rarities(size, size, letters, lengths)
    links = Links.from_words(words).with_moves(moves)
    steps = dict(nx.all_pairs_shortest_path_length(pairwise_graph(words, moves)))
    found, blocks = links.distances(4), list(links.distance_blocks(4))
    assert found.words == found.starts == tuple(sorted(w for w in words if len(w) == 4))
    assert (found.table.dtype, found.no_chain) == (np.uint8, 255)
    expected = [[steps[a].get(b, 255) for b in found.words] for a in found.words]
    assert found.table.tolist() == expected
    assert [row for block in blocks for row in block.table.tolist()] == expected
    assert tuple(word for block in blocks for word in block.starts) == found.words
    assert {block.words for block in blocks} == {found.words}


@pytest.mark.parametrize(("steps", "kind"), [(254, np.uint8), (255, np.uint16), (300, np.uint16)])
def test_the_table_widens_when_a_byte_is_too_small(steps, kind):
    words = corridor(steps)
    links = Links.from_words([*words, "zz"])
    found, places = links.distances(2), np.arange(steps + 1)
    assert (found.table.dtype, found.words) == (kind, ("zz", *words))
    assert (found.table[1:, 1:] == abs(places - places[:, np.newaxis])).all()
    assert set(found.table[0, 1:]) == set(found.table[1:, 0]) == {found.no_chain}
    assert list(all_distances(links.graph(2))[0]) == [0, *np.maximum(places, steps - places)]


def test_a_length_with_no_words_has_an_empty_table():
    links = Links.from_words(["cat"])
    assert (links.distances(9).words, links.distances(9).table.shape) == ((), (0, 0))
    assert list(links.distance_blocks(9)) == []


@pytest.mark.parametrize("steps", [400, 300])  # The second would fit in bytes, but needs more.
def test_a_table_too_large_is_refused_and_comes_in_blocks(monkeypatch, steps):
    monkeypatch.setattr(distances, "MAX_TABLE_BYTES", 100_000)
    links = Links.from_words(corridor(steps))
    with pytest.raises(LimitError, match=r"call distance_blocks\(length\)"):
        links.distances(2)
    assert next(links.distance_blocks(2)).table[0].tolist() == list(range(steps + 1))
