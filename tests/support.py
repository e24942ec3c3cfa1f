"""Independent answers, and real processes."""

import random
import subprocess
import sys
from itertools import combinations, pairwise, product

import networkx as nx

COMMAND = [sys.executable, "-m", "doublets_db"]
ALL_MOVES = ("change", "add-remove", "anagram")


def start_process(*arguments, command=COMMAND, **settings):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*command, *map(str, arguments)], text=True, **pipes, **settings)


def run_process(*arguments, input="", **settings):
    with start_process(*arguments, **settings) as process:
        out, err = process.communicate(input, timeout=120)
    return subprocess.CompletedProcess(arguments, process.returncode, out, err)


def strings(letters, length):
    return ["".join(each) for each in product(letters, repeat=length)]


def random_rarities(seed, size=25, letters="abc", lengths=(3, 4)):
    chance = random.Random(seed)
    pool = [word for length in lengths for word in strings(letters, length)]
    return {w: chance.choice([0, 0, 1, 4, 16]) for w in chance.sample(pool, min(size, len(pool)))}


def are_joined(a, b, moves=("change",)):
    if len(a) == len(b):
        changed = sum(x != y for x, y in zip(a, b, strict=True))
        shuffled = changed > 0 and sorted(a) == sorted(b)
        return ("change" in moves and changed == 1) or ("anagram" in moves and shuffled)
    short, long = sorted((a, b), key=len)
    return "add-remove" in moves and tuple(short) in combinations(long, len(long) - 1)


def pairwise_graph(words, moves=("change",)):
    graph = nx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(pair for pair in combinations(words, 2) if are_joined(*pair, moves))
    return graph


def assert_is_chain(chain, start, end, graph):
    words = list(chain)
    assert (words[0], words[-1]) == (start, end)
    assert len(set(words)) == len(words)
    assert all(graph.has_edge(*step) for step in pairwise(words))
