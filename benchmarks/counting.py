"""Counting chains of given steps against a plain C loop, and the wait at the default budget."""

import ctypes
import json
import shutil
import subprocess
from array import array
from functools import partial
from pathlib import Path

from benchmarks.commands import stored_english
from benchmarks.harness import PRODUCT, Bench, agree, costs, note
from doublets_db.ladders.budget import DEFAULT_BUDGET
from doublets_db.ladders.graph import Graph

_DOUBLETS = (("head", "tail"), ("head", "bell", "tail"), ("head", "tall", "tail"))
_SET_LINKS = "drives pauses --via batted,creeds,gorged,crazed,clicks,mister,haters,molded,rushed"
# Each is far too much for the default budget.
_HOPELESS = {
    "queue --revisit": "bribe owner --list english-35 --revisit --strategy queue",
    "stack --revisit": "bribe owner --list english-35 --revisit --strategy stack",
    "priority --revisit": "bribe owner --list english-35 --revisit --strategy priority",
    "--steps 14 --count": "head tail --list english-50 --steps 14 --count",
    "--steps 14 --count --via": "head tail --list english-50 --steps 14 --count --via bell",
    "--steps 30 --prefer common": "head tail --list english-50 --steps 30 --prefer common",
    "--steps 2000": "head tail --list english-50 --steps 2000",
    "--via": f"{_SET_LINKS} --list english-50",
    "--via --prefer common": f"{_SET_LINKS} --list english-50 --prefer common",
}


def run(bench: Bench) -> None:
    if not (compiler := shutil.which("cc")):
        note("There is no C compiler, so there is nothing to compare with.")
        return
    source, built = Path(__file__).with_name("count_chains.c"), bench.folder / "count_chains.so"
    subprocess.run([compiler, "-O3", "-shared", "-fPIC", source, "-o", built], check=True)
    library = ctypes.CDLL(str(built))
    library.count_chains.restype = ctypes.c_longlong
    graph, steps = bench.word_list.links.graph(4), 7 if bench.tiny else 10
    for start, *via, end in _DOUBLETS:
        stops = graph.numbered([start, *via, end])
        if len(stops) < len(via) + 2 or len({graph.components[stop] for stop in stops}) > 1:
            note(f"This list does not join {', '.join([start, *via, end])}.")
            continue
        asked = ["--steps", str(steps), *(["--via", *via] if via else []), "--count"]
        where = "--list", bench.word_list.name, "--db", bench.folder / "main.db"
        command = (*PRODUCT, "solve", start, end, *asked, "--format", "json", *where)
        (whole,) = bench.race_processes(command, rounds=3)
        solve = partial(bench.database.solve, word_list=bench.word_list.name, count=True)
        (ours, solution), (theirs, count) = bench.race(
            partial(solve, start, end, steps=steps, via=via),
            partial(_count_in_c, library, graph, stops, _steps_to_go(graph, stops), steps),
            rounds=3,
        )
        agree("counts", (solution.count, json.loads(whole.output)["count"]), (count, count))
        note(f"{start} {end} {' '.join(asked)}: {count:,}")
        costs("  The search", ours, "a plain C loop", theirs)
        costs("  The whole command", whole.seconds, "a plain C loop", theirs)


def give_up(bench: Bench) -> None:
    path, budget = stored_english(bench), bench.size(DEFAULT_BUDGET)
    for what, arguments in _HOPELESS.items():
        command = (*PRODUCT, "solve", *arguments.split(), "--budget", budget, "--db", path)
        usage = bench.process(*command, code=3)
        agree(what, "gave up" in usage.output, True)
        note(f"Give up: {what:<39}{usage.seconds:>6.1f} s{usage.megabytes:>7.0f} MB")


def _steps_to_go(graph: Graph, stops: list[int]) -> "array[int]":
    size = len(graph.words)
    table, later = array("i"), 0
    for leg in reversed(range(len(stops) - 1)):
        row = array("i", [size]) * size
        for steps, level in enumerate(graph.levels(stops[leg + 1])):
            for word in level:
                row[word] = steps + later
        table, later = row + table, row[stops[leg]]
    return table


def _count_in_c(
    library: ctypes.CDLL, graph: Graph, stops: list[int], to_go: "array[int]", steps: int
) -> int:
    def c(numbers: "array[int]") -> object:
        return (ctypes.c_int * len(numbers)).from_buffer(numbers)

    size, legs = len(graph.words), len(stops) - 1
    rows, used = (c(graph.offsets), c(graph.targets), size), ctypes.create_string_buffer(size)
    return int(library.count_chains(*rows, c(array("i", stops)), legs, c(to_go), used, steps))
