"""`check --batch` on many different chains, beside one `solve`."""

import json
import random
from collections.abc import Iterator
from math import inf
from typing import Any

import igraph

from benchmarks.commands import solve_command, stored_english
from benchmarks.harness import PRODUCT, Bench, agree, costs
from doublets_db import Database
from doublets_db.api.solving.comparing import connected_pairs
from doublets_db.ladders.graph import Graph

_SAMPLE = 199  # One row in so many has its figures checked against igraph.


def run(bench: Bench) -> None:
    path, number = stored_english(bench), bench.size(100_000)
    with Database(path) as database:
        everyday, judge = (database.links(name).graph(5) for name in ("english-50", "english-80"))
    chains = list(_players_chains(everyday, number))
    rows = ({"start": chain[0], "end": chain[-1], "chain": chain} for chain in chains)
    (file := bench.folder / "chains.jsonl").write_text("\n".join(map(json.dumps, rows)))
    check = (*PRODUCT, "check", "--batch", file, "--db", path)
    solves, texts, arrays = [], [], []
    for _ in range(bench.size(3)):
        solves += bench.race_processes(solve_command(path), rounds=3)
        texts.append(bench.process(*check, code=1))
        arrays.append(bench.process(*check, "--format", "json", code=1))
    checked, valid = json.loads(arrays[0].output), ["zzzzz" not in chain for chain in chains]
    agree("verdicts", [row["valid"] for row in checked], valid)
    agree(
        "verdicts as text",
        [": valid, " in line for line in texts[0].output.splitlines()[:-1]],
        valid,
    )
    _check_figures(everyday, judge, list(zip(chains, checked, strict=True))[1::_SAMPLE])
    for form, usages in (("text", texts), ("JSON", arrays)):
        work = f"check --batch, {number:,} chains, {form}"
        costs(work, min(usages).seconds, "solve", min(solves).seconds)


def _players_chains(graph: Graph, number: int) -> Iterator[list[str]]:
    """Each for its own doublet. Half are best, 40% take a step at random, and 10% have a slip."""
    chance = random.Random(1)
    for place, (start, end) in enumerate(connected_pairs(graph, 5, number, seed=1)):
        first, last = graph.numbered((start, end))
        chain = list(graph.best_chain(first, last) or ())
        kept = chain[: chance.randrange(1, len(chain))]
        if place % 10 == 0:
            chain.insert(len(kept), "zzzzz")
        elif place % 2 == 0:
            used = graph.numbered(kept)
            turn = chance.choice([word for word in graph.neighbors(used[-1]) if word not in used])
            if rest := graph.best_chain(turn, last, used):
                chain = [*kept, *rest]
        yield chain


def _check_figures(everyday: Graph, judge: Graph, rows: list[tuple[list[str], Any]]) -> None:
    for graph, figure in ((everyday, "par"), (judge, "fewest_steps")):
        kept = set(range(len(graph.words))) - (graph.rude if figure == "par" else set())
        edges = [(a, b) for a in kept for b in graph.neighbors(a) if a < b and b in kept]
        peer = igraph.Graph(len(graph.words), edges)
        for chain, row in rows:
            if row["valid"]:
                start, end = graph.numbered((chain[0], chain[-1]))
                steps = peer.distances(start, end)[0][0]
                if steps != inf:  # Otherwise par needs a rare word or a rude one.
                    agree(figure, row[figure], steps)
