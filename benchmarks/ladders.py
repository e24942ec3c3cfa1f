"""Shortest chains, eccentricities and distances, against NetworKit, igraph and NetworkX."""

from itertools import pairwise
from typing import Any

import igraph
import networkit
import networkx
import numpy as np

from benchmarks.harness import Bench, agree, faster, note
from doublets_db import LimitError, Links
from doublets_db.api.solving.comparing import connected_pairs
from doublets_db.ladders.analysis import all_distances
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.objectives import FewestSteps

FAR_APART = ("atlases", "cabaret")


class Peers:
    """One graph in each library. They are given numbers, and so spared looking words up."""

    def __init__(self, graph: Graph) -> None:
        numbers = range(len(graph.words))
        edges = [(a, b) for a in numbers for b in graph.neighbors(a) if a < b]
        self.igraph = igraph.Graph(len(numbers), edges)
        self.networkx: Any = networkx.Graph(edges)
        self.networkit = networkit.Graph(len(numbers))
        for edge in edges:
            self.networkit.addEdge(*edge)


def run(bench: Bench) -> None:
    for length in (4, 5, 7):
        graph = bench.word_list.links.graph(length)
        if not graph.targets:
            note(f"No words of {length} letters are connected.")
            continue
        peers = Peers(graph)
        _one_chain(bench, graph, peers, length)
        _eccentricities(bench, graph, peers, length)
        _table(bench, graph, peers, length)
        if length == len(FAR_APART[0]):
            _all_chains(bench, graph, peers)


def _one_chain(bench: Bench, graph: Graph, peers: Peers, length: int) -> None:
    links = bench.word_list.links
    pairs = connected_pairs(graph, length, bench.size(1000), seed=1)
    numbered = [graph.numbered(pair) for pair in pairs]

    def with_networkit(start: int, end: int) -> list[int]:
        # A search can't be reused: in NetworKit 11.2, `run` never returns after `setSource`.
        search = networkit.distance.BidirectionalBFS(peers.networkit, start, end)
        search.run()
        return [start, *search.getPath(), end]

    (ours, chains), *others = bench.race(
        lambda: [links.shortest_chain(start, end) for start, end in pairs],
        lambda: [with_networkit(start, end) for start, end in numbered],
        lambda: [peers.igraph.get_shortest_path(start, end) for start, end in numbered],
        lambda: [networkx.bidirectional_shortest_path(peers.networkx, a, b) for a, b in numbered],
    )
    paths = [graph.numbered(chain) for chain in chains]
    agree("the ends", [[path[0], path[-1]] for path in paths], numbered)
    agree("steps", True, all(peers.networkx.has_edge(*s) for p in paths for s in pairwise(p)))
    for peer, (theirs, their_paths) in zip(
        ("NetworKit", "igraph", "NetworkX"), others, strict=True
    ):
        agree(f"lengths from {peer}", list(map(len, paths)), list(map(len, their_paths)))
        faster(f"Best chain, {length} letters", ours / len(pairs), peer, theirs / len(pairs))


def _eccentricities(bench: Bench, graph: Graph, peers: Peers, length: int) -> None:
    (ours, (found, _)), (theirs, expected) = bench.race(
        lambda: all_distances(graph), peers.igraph.eccentricity, rounds=3
    )
    agree("eccentricities", list(found), list(map(int, expected)))
    faster(f"Every eccentricity, {length} letters", ours, "igraph", theirs)


def _table(bench: Bench, graph: Graph, peers: Peers, length: int) -> None:
    """NetworKit takes eight bytes a pair, so it gets only the largest component. We do both."""
    labels = np.asarray(graph.components)
    largest = np.flatnonzero(labels == np.bincount(labels).argmax())
    part = networkit.Graph(len(largest))
    for edge in peers.igraph.induced_subgraph(largest.tolist()).get_edgelist():
        part.addEdge(*edge)
    alone = Links.from_words(graph.spelled(largest.tolist()))
    alone.graph(length)
    networkit.setNumberOfThreads(1)
    try:
        (ours_alone, found_alone), (ours, found), (theirs, search) = bench.race(
            lambda: alone.distances(length),
            lambda: bench.word_list.links.distances(length),
            lambda: networkit.distance.APSP(part).run(),
            rounds=3,
        )
    except LimitError as error:
        note(error.cause)
        return
    expected = search.getDistances(asarray=True)
    agree("a component's distances", np.array_equal(found_alone.table, expected), True)
    agree("distances", np.array_equal(found.table[np.ix_(largest, largest)], expected), True)
    joined = sum(np.count_nonzero(row != found.no_chain) for row in found.table)
    agree("pairs with a chain", joined, (np.bincount(labels) ** 2).sum())
    for time, words in ((ours_alone, found_alone.words), (ours, found.words)):
        work = f"Distances, {len(words):,} words of {length} letters"
        faster(work, time, f"NetworKit, {len(largest):,} words", theirs)


def _all_chains(bench: Bench, graph: Graph, peers: Peers) -> None:
    ends = graph.numbered(FAR_APART)
    if len({graph.components[word] for word in ends}) != 1 or len(ends) != 2:
        eccentricities, _ = all_distances(graph)
        start = eccentricities.index(max(eccentricities))
        ends = [start, list(graph.levels(start))[-1][0]]
    repeats = range(bench.size(20))
    (ours, chains), (theirs, paths) = bench.race(
        lambda: [
            list(FewestSteps(graph, Budget()).optimal(ends[0], ends[1], ()) or ()) for _ in repeats
        ],
        lambda: [
            list(networkx.all_shortest_paths(peers.networkx, ends[0], ends[1])) for _ in repeats
        ],
    )
    agree("all chains", sorted(map(graph.numbered, chains[0])), sorted(paths[0]))
    work = f"All {len(paths[0]):,} chains, {' → '.join(graph.spelled(ends))}"
    faster(work, ours / len(repeats), "NetworkX", theirs / len(repeats))
