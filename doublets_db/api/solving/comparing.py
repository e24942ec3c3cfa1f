"""Running several strategies on the same doublets, as one experiment."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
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
from doublets_db.chance import Chance, new_seed
from doublets_db.checks import check_range
from doublets_db.errors import InputError, NotRecordedError
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.moves import Moves
from doublets_db.ladders.options import Options, StrategyChoice
from doublets_db.ladders.strategies import checked_strategy, strategies_that_take
from doublets_db.reading.chains import read_pairs
from doublets_db.store.runs import Experiment
from doublets_db.wording import ARROW, counted

MOST_PAIRS = 1_000_000
# The solver's advice may name options of `solve` that `compare` lacks.
_KEYWORDS = ("length", "word_list", "revisit", "moves", "encoding")


class Measure(NamedTuple):
    """What is kept of a run. The stack's chains are too long to hold by the thousand."""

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

    def __init__(self, title: str, pairs: list[tuple[str, str]], bad_rows: list[BadRow]) -> None:
        self.title, self.pairs, self.bad_rows = title, pairs, bad_rows
        self.measures: dict[str, list[Measure]] = defaultdict(list)  # By strategy.
        self.experiment_id: int | None = None  # It stays None if nothing is recorded.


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
                comparison = _on_random_pairs(solvers[0], random or 0, length, seed)
            else:
                comparison = _on_given_pairs(solvers[0], pairs, encoding)
        except InputError as error:
            raise type(error)(error.advice.within(_KEYWORDS), error.field) from None
        experiment = Experiment(comparison.title)
        try:
            for _ in recorded(self._store, self._solutions(comparison, solvers), experiment):
                pass
        except NotRecordedError as error:
            error.result = comparison
            raise
        finally:
            comparison.experiment_id = experiment.id
            comparison.extend(_figures(comparison, solver) for solver in solvers)
        return comparison

    def _solutions(self, comparison: Comparison, solvers: list[Solver]) -> Iterator[Solution]:
        """Yield each solver's run on each pair, and add its measure to the comparison."""
        for done, (start, end) in enumerate(comparison.pairs, 1):
            best = solvers[0].links.shortest_chain(start, end)
            fewest = best.steps if best else None
            for solver in solvers:
                run = solver.search(start, end)
                measure = Measure(fewest, run.outcome, run.steps, run.candidates, run.max_size)
                comparison.measures[run.strategy].append(measure)
                yield run
            self._progress.update("Comparing", done, len(comparison.pairs))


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
    chosen = dict.fromkeys(replace(options, strategy=checked_strategy(it)) for it in strategies)
    if len({each.strategy_name for each in chosen}) < len(chosen):
        raise InputError("Two strategies have the same name. Rename one.", "strategies")
    return [Solver(word_list, each) for each in chosen]


def _on_random_pairs(solver: Solver, number: int, length: int, seed: int | None) -> Comparison:
    seed = new_seed() if seed is None else seed
    links, name = solver.links, solver.word_list.name
    graph = links.graph(length)
    if not _islands(graph, length):
        cause = f"No two words of {length} letters are connected in {name}"
        for other in sorted(links.loader.lengths(), key=lambda other: abs(other - length)):
            if _islands(links.graph(other), other):
                nearest = Remedy("length", other, lead=f"Some of {other} are:")
                raise InputError(f"{cause}.", "length", nearest)
        raise InputError(f"{cause}, nor are any of another length.", "length")
    title = f"{counted(number, 'random pair')} of {length} letters (seed {seed}) in {name}"
    return Comparison(title, connected_pairs(graph, length, number, seed), [])


def _on_given_pairs(solver: Solver, given: GivenPairs, encoding: str | None) -> Comparison:
    """A file's bad rows are passed over. A bad pair from a program is an error."""
    word_list, pairs, bad_rows = solver.word_list, [], []
    if isinstance(given, str | PathLike):
        for row in checked_rows(solver, read_pairs(given, encoding)):
            if isinstance(row, BadRow):
                bad_rows.append(row._replace(error=row.error.within(_KEYWORDS)))
            else:
                pairs.append((row.start, row.end))
        subject = f"{counted(len(pairs), 'pair')} from {PurePath(given).name}"
    else:
        typed = list(given)
        pairs = [(word_list.clean(start), word_list.clean(end)) for start, end in typed]
        for start, end in pairs:
            solver.require_doublet(start, end)
        subject = ARROW.join(typed[0]) if len(typed) == 1 else counted(len(typed), "pair")
    return Comparison(f"{subject} in {word_list.name}", pairs, bad_rows)


def _figures(comparison: Comparison, solver: Solver) -> StrategyFigures:
    strategy = solver.options.strategy_name
    runs = comparison.measures[strategy]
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
