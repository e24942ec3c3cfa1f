"""Choosing a set of doublets that are fair, and good to solve.

A doublet is fair if one of its shortest chains in the judge's list uses only the answer list's
words. It is better the fewer of that chain's words are inflected, and then the commoner they are.
"""

from array import array
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from doublets_db.chance import Chance
from doublets_db.errors import GaveUpError
from doublets_db.kernels.fair_pairs import NOT_ALLOWED, PairFinder
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.chain_sets import Path
from doublets_db.ladders.estimates import differing_letters
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.objectives import FewestSteps
from doublets_db.progress import SILENT, Progress
from doublets_db.puzzles.grades import grade

MOST_STEPS = 100
_INFLECTED = 1 << 12  # The cost of an inflection, which outweighs the rarity of any chain.
_OTHER_ANSWERS = 3
_STARTS_FOR_EACH_PUZZLE = 10
_FEWEST_STARTS = 200
_MOST_WORK = 3_000_000_000  # Edges passed.


@dataclass(frozen=True)
class Demand:
    steps: int
    number: int = 1
    start: str | None = None
    end: str | None = None
    unique: bool = False
    grade: str | None = None
    variety: int = 200  # A seed draws from about this many of the best, before any others.


@dataclass(frozen=True)
class Puzzle:
    start: str
    end: str
    steps: int
    count: int  # Of shortest chains in the judge's list.
    grade: str
    chain: Chain
    others: list[Chain]  # A few more of them.
    prompt: str | None = None


class _Pair(NamedTuple):
    cost: int
    start: int
    end: int


class Setter:
    """`answers` has the rarity of each word that an answer may use; `barred` words never show."""

    def __init__(
        self,
        judge: Graph,
        answers: Mapping[str, int],
        inflected: Collection[str],
        barred: Iterable[str],
        demand: Demand,
        seed: int | str,
    ) -> None:
        self._judge, self._demand, self._chance = judge, demand, Chance(seed)
        self._barred = judge.numbered(barred)
        self._costs = array("i", [NOT_ALLOWED]) * len(judge.words)
        for word, rarity in answers.items():
            if word in judge.numbers:
                self._costs[judge.numbers[word]] = rarity + _INFLECTED * (word in inflected)
        for number in self._barred:
            self._costs[number] = NOT_ALLOWED
        self._finder = PairFinder(judge, self._costs)
        # Ties are broken by a shuffled rank, so that they don't favour the top of the alphabet.
        self._by_rank = self._chance.shuffled(range(len(judge.words)))
        self._ranks = array("i", sorted(range(len(judge.words)), key=self._by_rank.__getitem__))
        self._wanted = bytes(
            (chains == 1 or not demand.unique) and demand.grade in (None, grade(detour, chains))
            for detour in range(4)
            for chains in range(4)
        )
        self._given = judge.numbered(filter(None, (demand.start, demand.end)))

    def set_puzzles(self, progress: Progress = SILENT) -> list[Puzzle]:
        """As many as were asked for, or else as many as there can be."""
        number = self._demand.number
        by_start = self._pairs_by_start(progress)
        enough = max(_FEWEST_STARTS, _STARTS_FOR_EACH_PUZZLE * number, self._demand.variety)
        pairs = [pair for found in islice(by_start, enough) for pair in found]
        paths = self._choose(self._in_order(pairs), may_repeat=False)
        if len(paths) < number:
            pairs = self._in_order(pairs + [pair for found in by_start for pair in found])
            paths = self._choose(pairs, may_repeat=True)
        if len(paths) < number and not self._given:
            paths = max(paths, self._choose(_most_without_shared_ends(pairs), True), key=len)
        backwards = self._demand.end and not self._demand.start
        return [self._puzzle(path[::-1] if backwards else path) for path in paths]

    def _pairs_by_start(self, progress: Progress) -> Iterator[list[_Pair]]:
        """The best pairs from each start that has any, taking the best starts first."""
        usable = [word for word in self._by_rank if self._costs[word] < NOT_ALLOWED]
        starts = self._given[:1] or sorted(usable, key=self._costs.__getitem__)
        # The other puzzles can use up fewer ends than this, so no full set is missed.
        keep = None if self._given else 2 * self._demand.number
        for done, start in enumerate(starts, 1):
            progress.update("Looking for puzzles", done, len(starts))
            if self._finder.work > _MOST_WORK:
                raise GaveUpError(
                    "Gave up looking for puzzles, because this list's graph is so large. Give a"
                    " --start or an --end, or ask for fewer --steps."
                )
            keys = sorted(self._ends(start))[:keep]
            pairs = [_Pair(key >> 32, start, self._by_rank[key & 0xFFFFFFFF]) for key in keys]
            if pairs := [pair for pair in pairs if self._given[1:] in ([], [pair.end])]:
                yield pairs

    def _ends(self, start: int) -> list[int]:
        return self._finder.ends(start, self._demand.steps, self._wanted, self._ranks)

    def _in_order(self, pairs: list[_Pair]) -> list[_Pair]:
        """Fewest inflections first. Among equals, the commonest in shuffled handfuls."""
        handful = 3 * self._demand.number if self._given else self._demand.variety
        ranked = sorted(pairs, key=lambda pair: (pair.cost, self._ranks[pair.start]))
        ordered = []
        for _, equals in groupby(ranked, lambda pair: pair.cost // _INFLECTED):
            while some := list(islice(equals, handful)):
                ordered += self._chance.shuffled(some)
        return ordered

    def _choose(self, pairs: list[_Pair], may_repeat: bool) -> list[Path]:
        """Take pairs in order if their ends are free, at first only those with no step used."""
        paths: list[Path] = []
        ends: set[int] = set()
        steps: set[frozenset[int]] = set()
        for must_be_new in (True, False) if may_repeat else (True,):
            for pair in pairs:
                its_ends = {pair.end} if self._given else {pair.start, pair.end}
                if len(paths) == self._demand.number or self._is_spent(must_be_new):
                    break
                if ends.isdisjoint(its_ends):
                    path = self._path(pair)
                    its_steps = set(map(frozenset, pairwise(path)))
                    if not must_be_new or steps.isdisjoint(its_steps):
                        paths.append(path)
                        ends |= its_ends
                        steps |= its_steps
        return paths

    def _is_spent(self, must_be_new: bool) -> bool:
        """Unrepeated steps are only a preference, which is dropped if it takes too long."""
        return must_be_new and self._finder.work > _MOST_WORK

    def _path(self, pair: _Pair) -> Path:
        self._ends(pair.start)
        return tuple(self._finder.chain_to(pair.end))

    def _puzzle(self, path: Path) -> Puzzle:
        search, chain = FewestSteps(self._judge, Budget()), Chain(self._judge.spelled(path))
        every, printable = (
            search.optimal(path[0], path[-1], avoid) for avoid in ((), self._barred)
        )
        assert every is not None
        assert printable is not None
        others = list(islice((other for other in printable if other != chain), _OTHER_ANSWERS))
        start, end = self._judge.spelled((path[0], path[-1]))
        its_grade = grade(chain.steps - differing_letters(start, end), every.count)
        return Puzzle(start, end, chain.steps, every.count, its_grade, chain, others)


def _most_without_shared_ends(pairs: list[_Pair]) -> list[_Pair]:
    """Taking pairs greedily can fall short of the most that there are: a maximum matching."""
    import networkx

    graph = networkx.Graph((pair.start, pair.end) for pair in pairs)
    matched = set(map(frozenset, networkx.max_weight_matching(graph, maxcardinality=True)))
    return [pair for pair in pairs if frozenset((pair.start, pair.end)) in matched]
