"""Running several strategies on the same doublets, as one experiment."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from doublets_db.chance import Chance
from doublets_db.database import Database
from doublets_db.errors import DatabaseError, InputError
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import STRATEGIES
from doublets_db.services.batches import in_bursts
from doublets_db.services.solving import Solution, Solver
from doublets_db.services.word_list import WordList
from doublets_db.store.runs import Record, add_experiment
from doublets_db.wording import counted


class Measure(NamedTuple):
    """What is kept of a run. The stack's chains are too long to hold by the thousand."""

    strategy: str
    fewest_steps: int | None
    outcome: str
    steps: int | None
    candidates: int
    max_size: int


def connected_pairs(graph: Graph, length: int, number: int, seed: int) -> list[tuple[str, str]]:
    """Drawn evenly from the ordered pairs of different words that have a chain."""
    chance, by_island = Chance(seed), defaultdict(list)
    for word, island in zip(graph.words, graph.components, strict=True):
        if len(word) == length:
            by_island[island].append(word)
    islands = [words for words in by_island.values() if len(words) > 1]
    if not islands:
        raise InputError(
            f"No two words of {length} letters are connected in the list. Try another --length.",
            "length",
        )
    totals = list(accumulate(len(words) * (len(words) - 1) for words in islands))
    pairs = []
    for _ in range(number):
        words = chance.pick_weighted(islands, totals)
        start = end = chance.pick(words)
        while end == start:
            end = chance.pick(words)
        pairs.append((start, end))
    return pairs


def describe_random(pairs: int, length: int, seed: int) -> str:
    return f"{counted(pairs, 'random pair')} of {length} letters (seed {seed})"


class Comparison:
    def __init__(self, word_list: WordList, strategies: Iterable[str], options: Options) -> None:
        able = [
            n for n, s in STRATEGIES.items() if not options.revisit or "revisit" not in s.refuses
        ]
        self.word_list = word_list
        self.solvers = [
            Solver(word_list, replace(options, strategy=name))
            for name in dict.fromkeys(strategies) or able
        ]
        self._links = word_list.links.with_moves(options.moves)
        self.measures: list[Measure] = []
        self.experiment_id: int | None = None
        self.fault: DatabaseError | None = None

    def random_pairs(self, number: int, length: int, seed: int) -> list[tuple[str, str]]:
        return connected_pairs(self._links.graph(length), length, number, seed)

    def run(self, database: Database, pairs: Sequence[tuple[str, str]], description: str) -> None:
        """If the runs can't be recorded they are still measured, and `fault` says why."""
        for burst in in_bursts(self._solve(database, pairs)):
            try:
                if burst and self.experiment_id is None:
                    with database.store.writing() as connection:
                        self.experiment_id = add_experiment(connection, description)
                database.record(burst, self.experiment_id)
            except DatabaseError as fault:
                self.fault = fault

    def table(self) -> list[Record]:
        """A row for each strategy. The means cover solved runs."""
        rows = []
        for strategy in (solver.options.strategy for solver in self.solvers):
            runs = [measure for measure in self.measures if measure.strategy == strategy]
            solved = [measure for measure in runs if measure.outcome == "solved"]
            means = {
                f"mean_{name}": fmean(getattr(run, name) for run in solved) if solved else None
                for name in ("steps", "candidates", "max_size")
            }
            gave_up = sum(measure.outcome == "gave_up" for measure in runs)
            counts = {"runs": len(runs), "solved": len(solved), "gave_up": gave_up}
            rows.append({"strategy": strategy, **counts, **means})
        return rows

    def _solve(self, database: Database, pairs: Sequence[tuple[str, str]]) -> Iterator[Solution]:
        for done, pair in enumerate(pairs, 1):
            for solver in self.solvers:
                run = solver.solve(*pair)
                best = self._links.shortest_chain(run.start, run.end)
                fewest = None if best is None else best.steps
                self.measures.append(
                    Measure(
                        run.strategy, fewest, run.outcome, run.steps, run.candidates, run.max_size
                    )
                )
                yield run
            database.progress.update("Comparing", done, len(pairs))
