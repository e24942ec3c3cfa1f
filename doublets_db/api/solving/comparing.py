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
from doublets_db.api.subject import Subject
from doublets_db.api.workspace import Workspace
from doublets_db.chance import Chance, new_seed
from doublets_db.checks import check_range
from doublets_db.errors import InputError, NotRecordedError
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.moves import Moves
from doublets_db.ladders.options import Options, StrategyChoice
from doublets_db.ladders.strategies import strategies_that_take, with_strategy
from doublets_db.reading.chains import read_pairs
from doublets_db.store.runs import Experiment
from doublets_db.wording import ARROW, counted

MOST_PAIRS = 1_000_000
# The solver's advice may name options of `solve` that `compare` lacks.
_KEYWORDS = ("length", "word_list", "revisit", "moves", "encoding")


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


class Sample(NamedTuple):
    """The doublets to compare on."""

    description: str
    pairs: Sequence[tuple[str, str]]
    bad_rows: list[BadRow]


class Comparing(Subject):
    def compare(
        self,
        pairs: GivenPairs | None = None,
        *,
        random: int | None = None,
        length: int = 4,
        seed: int | None = None,
        strategies: Iterable[StrategyChoice] = (),
        word_list: str | None = None,
        revisit: bool = False,
        budget: int | None = None,
        moves: str | Iterable[str] = "change",
        encoding: str | None = None,
    ) -> Comparison:
        """Run `strategies`, or all that are built in, on the same doublets, as one experiment.

        The doublets are `pairs`, as for `solve_batch`, or else `random` connected ones of `length`
        letters, drawn by `seed`. The other keywords are those of `solve`.
        """
        if (pairs is None) == (random is None):
            raise InputError("Give either pairs or a number of random ones.", "random")
        check_range("random", random, 1, MOST_PAIRS, noun="number of pairs")
        options = Options(revisit=revisit, budget=budget, moves=Moves(moves).names)
        strategies = [strategies] if isinstance(strategies, str) else strategies
        try:
            solvers = _solvers(self._catalog.open(word_list), strategies, options)
            if pairs is None:
                sample = _random_sample(solvers[0], random or 0, length, seed)
            else:
                sample = _given_sample(solvers[0], pairs, encoding)
        except InputError as error:
            raise type(error)(error.advice.within(_KEYWORDS), error.field) from None
        return _run_experiment(self._workspace, solvers, sample)


def connected_pairs(graph: Graph, length: int, number: int, seed: int) -> list[tuple[str, str]]:
    """Draw evenly from the ordered pairs of different words that have a chain.

    None comes again until all have been drawn.
    """
    chance, islands = Chance(seed), _islands(graph, length)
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


def _islands(graph: Graph, length: int) -> list[list[str]]:
    """The words of a length, in groups of two or more that chains join."""
    by_island = defaultdict(list)
    for word, island in zip(graph.words, graph.components, strict=True):
        if len(word) == length:
            by_island[island].append(word)
    return [words for words in by_island.values() if len(words) > 1]


def _solvers(
    word_list: WordList, strategies: Iterable[StrategyChoice], options: Options
) -> list[Solver]:
    """Make one for each strategy. With none named, use all that can take the options."""
    strategies = list(strategies) or strategies_that_take(options)
    chosen = dict.fromkeys(with_strategy(options, each) for each in strategies)
    if len({each.strategy for each in chosen}) < len(chosen):
        raise InputError("Two strategies have the same name. Rename one.", "strategies")
    return [Solver(word_list, each) for each in chosen]


def _random_sample(solver: Solver, number: int, length: int, seed: int | None) -> Sample:
    seed = new_seed() if seed is None else seed
    links = solver.links
    graph = links.graph(length)
    if not _islands(graph, length):
        cause = f"No two words of {length} letters are connected in {solver.word_list.name}"
        for other in sorted(links.loader.lengths(), key=lambda other: abs(other - length)):
            if _islands(links.graph(other), other):
                nearest = Remedy("length", other, lead=f"Some of {other} are:")
                raise InputError(f"{cause}.", "length", nearest)
        raise InputError(f"{cause}, nor are any of another length.", "length")
    description = f"{counted(number, 'random pair')} of {length} letters (seed {seed})"
    return Sample(description, connected_pairs(graph, length, number, seed), [])


def _given_sample(solver: Solver, given: GivenPairs, encoding: str | None) -> Sample:
    """A file's bad rows are passed over. A bad pair from a program is an error."""
    if not isinstance(given, str | PathLike):
        pairs = list(given)
        for start, end in pairs:
            solver.require_doublet(solver.word_list.clean(start), solver.word_list.clean(end))
        description = ARROW.join(pairs[0]) if len(pairs) == 1 else counted(len(pairs), "pair")
        return Sample(description, pairs, [])
    rows = list(checked_rows(solver, read_pairs(given, encoding)))
    pairs = [(row.start, row.end) for row in rows if not isinstance(row, BadRow)]
    description = f"{counted(len(pairs), 'pair')} from {PurePath(given).name}"
    bad_rows = (row for row in rows if isinstance(row, BadRow))
    advised = [row._replace(error=row.error.within(_KEYWORDS)) for row in bad_rows]
    return Sample(description, pairs, advised)


def _run_experiment(workspace: Workspace, solvers: Sequence[Solver], sample: Sample) -> Comparison:
    word_list, links = solvers[0].word_list, solvers[0].links
    comparison = Comparison()
    comparison.title = f"{sample.description} in {word_list.name}"
    comparison.bad_rows, comparison.measures = sample.bad_rows, []

    def solutions() -> Iterator[Solution]:
        for done, (start, end) in enumerate(sample.pairs, 1):
            best = links.shortest_chain(word_list.clean(start), word_list.clean(end))
            fewest = best.steps if best else None
            for solver in solvers:
                run = solver.solve(start, end)
                figures = run.outcome, run.steps, run.candidates, run.max_size
                comparison.measures.append(Measure(run.strategy, fewest, *figures))
                yield run
            workspace.progress.update("Comparing", done, len(sample.pairs))

    experiment = Experiment(comparison.title)
    try:
        for _ in recorded(workspace.store, solutions(), experiment):
            pass
    except NotRecordedError as error:
        error.result = comparison
        raise
    finally:
        comparison.experiment_id = experiment.id
        comparison.extend(_figures(comparison, solver) for solver in solvers)
    return comparison


def _figures(comparison: Comparison, solver: Solver) -> StrategyFigures:
    strategy = solver.options.strategy
    runs = [measure for measure in comparison.measures if measure.strategy == strategy]
    solved = [run for run in runs if run.outcome == "solved"]

    def mean(name: str) -> float | None:
        return fmean(getattr(run, name) for run in solved) if solved else None

    return StrategyFigures(
        strategy,
        len(runs),
        len(solved),
        sum(run.outcome == "gave_up" for run in runs),
        mean("steps"),
        mean("candidates"),
        mean("max_size"),
        solver.word_list.name,
        comparison.experiment_id,
    )
