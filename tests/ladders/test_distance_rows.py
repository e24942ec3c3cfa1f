import networkx as nx
import numpy as np
import pytest

from doublets_db import Links
from doublets_db.ladders.distances import Distances
from tests.support import pairwise_graph, random_rarities


@pytest.mark.parametrize("seed", range(3))
def test_rows_agree_with_networkx(seed):
    words = random_rarities(seed, 300, "abcde", (4,) if seed else (5,))
    graph, expected = Links.from_words(words).graph(5 - bool(seed)), pairwise_graph(words)
    distances, blocks = Distances(graph), 0
    for block in distances.blocks(range(299, -1, -1)):
        rows, near = distances.rows(block), distances.rows(block, 3)
        assert rows.dtype == np.uint8
        assert (near == np.where(rows <= 3, rows, 255)).all()
        ends, blocks = np.array([40, 7, 299]), blocks + 1
        assert (distances.rows(block, 3, ends) == near[:, ends]).all()
        for row in range(0, len(block), 9):
            start = graph.words[block[row]]
            steps = nx.shortest_path_length(expected, start)
            assert rows[row].tolist() == [steps.get(word, 255) for word in graph.words]
    assert blocks == 2


@pytest.mark.parametrize(("steps", "kind"), [(254, np.uint8), (255, np.uint16), (400, np.uint16)])
def test_rows_widen_when_a_byte_is_too_small(steps, kind):
    letters = [chr(0x4E00 + place) for place in range(steps + 2)]
    corridor = [letters[n // 2] + letters[(n + 1) // 2] for n in range(steps + 1)]
    graph = Links.from_words([*corridor, "zz"]).graph(2)
    (row,) = Distances(graph).rows([graph.numbers[corridor[0]]])
    assert (row.dtype, len(row)) == (kind, steps + 2)
    assert row[graph.numbered(corridor)].tolist() == list(range(steps + 1))
    assert row[graph.numbers["zz"]] == np.iinfo(kind).max


@pytest.mark.parametrize("block", [[0, 0], [2], [-1]])
def test_a_block_that_the_kernel_could_not_survive_is_refused(block):
    with pytest.raises(ValueError, match="distinct words"):
        Distances(Links.from_words(["cat", "cot"]).graph(3)).rows(block)
