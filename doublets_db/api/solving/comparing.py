"""Running several strategies on the same doublets, as one experiment."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from os import PathLike
from pathlib import PurePath
from statistics import fmean
from typing import NamedTuple

from doublets_db.advice import Remedy
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.solving.batches import BadRow, GivenPairs, checked_rows, recorded
from doublets_db.api.solving.solver import Solution, Solver
from doublets_db.api.workspace import Workspace
from doublets_db.chance import Chance, new_seed
from doublets_db.errors import InputError, NotRecordedError
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import STRATEGIES, StrategyChoice, with_strategy
from doublets_db.store.runs import Experiment
from doublets_db.wording import counted

MOST_PAIRS = 1_000_000


class Measure(NamedTuple):
    """What is kept of a run. The stack's chains are too long to hold by the thousand."""

    strategy: str
    fewest_steps: int | None
    outcome: str
    steps: int | None
    candidates: int
    max_size: int


class StrategyFigures(NamedTuple):
    """One strategy's part in an experiment. The means cover solved runs."""

    strategy: str
    runs: int
    solved: int
    gave_up: int
    mean_steps: float | None
    mean_candidates: float | None
    mean_max_size: float | None
    word_list: str
    experiment_id: int | None


class Comparison(list[StrategyFigures]):
    """The figures of each strategy, in the order asked for, and what they were made from."""

    title: str
    experiment_id: int | None  # None if there was nothing to record.
    measures: list[Measure]
    bad_rows: list[BadRow]


class Trial(NamedTuple):
    """The doublets to compare on."""

    subject: str
    pairs: Sequence[tuple[str, str]]
    bad_rows: list[BadRow]


def connected_pairs(graph: Graph, length: int, number: int, seed: int) -> list[tuple[str, str]]:
    """Drawn evenly from the ordered pairs of different words that have a chain.

    None comes again until all have been drawn.
    """
    chance, by_island = Chance(seed), defaultdict(list)
    for word, island in zip(graph.words, graph.components, strict=True):
        if len(word) == length:
            by_island[island].append(word)
    islands = [words for words in by_island.values() if len(words) > 1]
    if not islands:
        raise InputError(
            f"No two words of {length} letters are connected in the list.",
            "length",
            Remedy("length", action="change"),
        )
    totals = list(accumulate(len(words) * (len(words) - 1) for words in islands))
    pairs: list[tuple[str, str]] = []
    drawn: set[tuple[str, str]] = set()
    while len(pairs) < number:
        words = chance.pick_weighted(islands, totals)
        start = end = chance.pick(words)
        while end == start:
            end = chance.pick(words)
        if (pair := (start, end)) not in drawn:
            pairs.append(pair)
            drawn.add(pair)
        if len(drawn) == totals[-1]:
            drawn.clear()
    return pairs


def solvers_for(
    word_list: WordList, strategies: Iterable[StrategyChoice], options: Options
) -> list[Solver]:
    """With none named, every built-in strategy that can take the options."""
    able = [n for n, s in STRATEGIES.items() if not options.revisit or "revisit" not in s.refuses]
    chosen = dict.fromkeys(with_strategy(options, each) for each in list(strategies) or able)
    if len({each.strategy for each in chosen}) < len(chosen):
        raise InputError("Two strategies have the same name. Rename one.", "strategies")
    return [Solver(word_list, each) for each in chosen]


def random_trial(solver: Solver, number: int, length: int, seed: int | None) -> Trial:
    if not 1 <= number <= MOST_PAIRS:
        raise InputError(f"From 1 to {MOST_PAIRS:,} pairs can be drawn.", "random")
    seed = new_seed() if seed is None else seed
    graph = solver.word_list.links.with_moves(solver.options.moves).graph(length)
    subject = f"{counted(number, 'random pair')} of {length} letters (seed {seed})"
    return Trial(subject, connected_pairs(graph, length, number, seed), [])


def given_trial(solver: Solver, given: GivenPairs, encoding: str | None) -> Trial:
    """A file's bad rows are passed over. A bad pair from a program is an error."""
    if not isinstance(given, str | PathLike):
        pairs = list(given)
        for start, end in pairs:
            solver.require_doublet(solver.word_list.clean(start), solver.word_list.clean(end))
        subject = " → ".join(pairs[0]) if len(pairs) == 1 else counted(len(pairs), "pair")
        return Trial(subject, pairs, [])
    rows = list(checked_rows(solver, given, encoding))
    pairs = [(row.start, row.end) for row in rows if not isinstance(row, BadRow)]
    subject = f"{counted(len(pairs), 'pair')} from {PurePath(given).name}"
    return Trial(subject, pairs, [row for row in rows if isinstance(row, BadRow)])


def compare(workspace: Workspace, solvers: Sequence[Solver], trial: Trial) -> Comparison:
    word_list, comparison = solvers[0].word_list, Comparison()
    links = word_list.links.with_moves(solvers[0].options.moves)
    comparison.title, comparison.bad_rows = f"{trial.subject} in {word_list.name}", trial.bad_rows
    comparison.measures = []

    def solutions() -> Iterator[Solution]:
        for done, (start, end) in enumerate(trial.pairs, 1):
            best = links.shortest_chain(word_list.clean(start), word_list.clean(end))
            fewest = best.steps if best else None
            for solver in solvers:
                run = solver.solve(start, end)
                figures = run.outcome, run.steps, run.candidates, run.max_size
                comparison.measures.append(Measure(run.strategy, fewest, *figures))
                yield run
            workspace.progress.update("Comparing", done, len(trial.pairs))

    experiment = Experiment(comparison.title)
    try:
        for _ in recorded(workspace.store, solutions(), experiment):
            pass
    except NotRecordedError as error:
        error.result = comparison
        raise
    finally:
        comparison.experiment_id = experiment.id
        comparison += (_figures(comparison, solver) for solver in solvers)
    return comparison


def _figures(comparison: Comparison, solver: Solver) -> StrategyFigures:
    strategy = solver.options.strategy
    runs = [measure for measure in comparison.measures if measure.strategy == strategy]
    solved = [measure for measure in runs if measure.outcome == "solved"]

    def mean(name: str) -> float | None:
        return fmean(getattr(run, name) for run in solved) if solved else None

    return StrategyFigures(
        strategy,
        len(runs),
        len(solved),
        sum(measure.outcome == "gave_up" for measure in runs),
        mean("steps"),
        mean("candidates"),
        mean("max_size"),
        solver.word_list.name,
        comparison.experiment_id,
    )
