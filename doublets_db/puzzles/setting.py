"""Setting doublets that are fair, and good to solve.

A doublet is fair if one of its shortest chains in the judge's list uses only the answers' words.
A set is made in four steps: `fair_pairs` generates pairs and filters them, and `choosing` ranks
their ladders and chooses among them. Related ends and a spelling list are other ways to generate.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from doublets_db.chance import Chance
from doublets_db.ladders.links import Links
from doublets_db.progress import SILENT, Progress
from doublets_db.puzzles.choosing import Chooser, Ladder, ranked
from doublets_db.puzzles.demand import Demand
from doublets_db.puzzles.fair_pairs import FairPairs, Scope, is_wanted
from doublets_db.puzzles.ground import Ground, Tier
from doublets_db.puzzles.judging import Judge
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.spelling import Placer
from doublets_db.puzzles.vocabulary import ANY, CLUED, EVERYDAY, Vocabulary
from doublets_db.words.language_data import RelatedPair

# A set is chosen from a pool of ladders. A larger pool gives better words and fewer repeats, but
# less variety from seed to seed. So it grows with the pairs of puzzles that must differ.
_POOL_FOR_EACH_PAIR, _LARGEST_POOL = 10, 5000
_RELATED_POOL_FOR_EACH = 3
_LONGEST_DETOUR = 3  # Steps that a clued ladder may add, so as to keep to better words.
_MOST_TRIES = 20_000


class Setter:
    """Adds ladders to one set, which is `ladders`. A `number` is the size at which to stop."""

    def __init__(
        self,
        judge: Links,
        vocabulary: Vocabulary,
        demand: Demand,
        collected: Iterable[Words] = (),
        besides: Iterable[Words] = (),
        progress: Progress = SILENT,
    ) -> None:
        self._links, self._vocabulary = judge.with_moves(demand.moves), vocabulary
        self._demand, self._progress = demand, progress
        self._chooser = Chooser(demand, collected, besides)
        self._grounds: dict[int | None, Ground] = {}
        self.judge = Judge(self._ground, vocabulary, demand)

    @property
    def ladders(self) -> list[Ladder]:
        return self._chooser.ladders

    def add_fair(self, number: int) -> None:
        """As many as were asked for, or else as many as there can be."""
        demand, before = self._demand, len(self.ladders)
        ground = self._ground(demand.usual_length)
        fair, scope = FairPairs(ground, demand, self._progress), self._scope(ground)
        in_all = number + self._chooser.earlier
        pool = max(number, min(_POOL_FOR_EACH_PAIR * number * in_all, _LARGEST_POOL))
        ladders = self._ladders(ground, fair.best_first(scope))
        has_free_ends = not (demand.share_ends or demand.start or demand.end)
        for ladder in self._chooser.choose(ladders, number, pool):
            if has_free_ends:
                used = ground.judge.graph.numbered((ladder.chain[0], ladder.chain[-1]))
                scope.starts[used] = scope.ends[used] = False
        if before < len(self.ladders) < number and has_free_ends:
            self._rematch(ground, fair, before, number)

    def add_related(self, pairs: Iterable[RelatedPair], number: int) -> None:
        shuffled = Chance(self._demand.seed).shuffled(pairs)
        ladders = filter(None, map(self._related_ladder, shuffled))
        list(self._chooser.choose(ladders, number, _RELATED_POOL_FOR_EACH * number))

    def add_holding(self, words: Words, number: int) -> None:
        """The fewest ladders that hold all of the words that can be placed."""
        demand = self._demand
        by_ground: dict[Ground, list[str]] = {}
        for word in sorted(words, key=len):
            if demand.moves.resizes or demand.length in (None, len(word)):
                by_ground.setdefault(self._ground(len(word)), []).append(word)
        for ground, its_words in by_ground.items():
            if usable := tuple(word for word in its_words if word in ground.standings):
                fair = FairPairs(ground, demand, self._progress)
                Placer(ground, demand, fair, self._chooser, usable).place(number)

    def join(self, start: str, end: str) -> Words | None:
        """The answer to a given pair, whether or not the judge has a shortcut."""
        ground, demand = self._ground(len(start)), self._demand
        costs = (1, CLUED, EVERYDAY, ANY) if demand.allows_detours else (ANY,)
        chains = [chain for cost in costs if (chain := ground.tier(cost).best(start, end))]
        if demand.steps:
            chains = [chain for chain in chains if len(chain) == demand.steps + 1]
        return next((it for it in chains if len(it) <= len(chains[-1]) + _LONGEST_DETOUR), None)

    def join_in_steps(self, start: str, end: str, steps: int) -> Words | None:
        """A chain of more steps than the fewest, if possible with no rung that could be skipped."""
        ground = self._ground(len(start))
        tiers = dict.fromkeys(ground.tier(cost) for cost in (CLUED, EVERYDAY, ANY))
        tries = ((tier, is_taut) for is_taut in (True, False) for tier in tiers)
        chains = (_roundabout(tier, start, end, steps, is_taut) for tier, is_taut in tries)
        return next(filter(None, chains), None)

    def _ground(self, length: int) -> Ground:
        key = None if self._demand.moves.resizes else length
        if key not in self._grounds:
            lengths = [length] if key else self._links.loader.lengths()
            standings = self._vocabulary.standings(lengths)
            self._grounds[key] = Ground(self._links.graph(length), standings)
        return self._grounds[key]

    def _scope(self, ground: Ground) -> Scope:
        """A fixed end is the scope's start, since one search from there finds all its pairs."""
        demand, used = self._demand, self._chooser.used_ends
        free = [w for w in ground.standings if demand.length in (None, len(w)) and w not in used]
        fixed = demand.start or demand.end
        steps = demand.usual_steps(demand.usual_length)
        return Scope(steps, ground.mask([fixed] if fixed else free), ground.mask(free))

    def _ladders(self, ground: Ground, pairs: Iterable[tuple[Tier, str, str]]) -> Iterator[Ladder]:
        demand, seen = self._demand, set()
        for tier, start, end in pairs:
            if self._chooser.is_open(start, end) and (pair := frozenset((start, end))) not in seen:
                seen.add(pair)
                chain = tier.best(end, start) if demand.end else tier.best(start, end)
                assert chain is not None
                yield ranked(ground, demand, chain)

    def _rematch(self, ground: Ground, fair: FairPairs, before: int, number: int) -> None:
        """Taking the best first can fall short of the most that there are: a maximum matching."""
        import networkx

        greedy, self._chooser = self._chooser, self._chooser.with_first(before)
        tier, words = ground.tier(), ground.judge.graph.words
        graph: networkx.Graph[int] = networkx.Graph()
        degrees: Counter[int] = Counter()
        for batch in fair.batches(tier, self._scope(ground)):
            for a, b in batch.tolist():
                # A word with this many partners has one left whatever the other puzzles use.
                is_needed = max(degrees[a], degrees[b]) < 2 * number
                if is_needed and self._chooser.is_open(words[a], words[b]):
                    graph.add_edge(a, b)
                    degrees.update((a, b))
        matching = sorted(map(sorted, networkx.max_weight_matching(graph, maxcardinality=True)))
        ladders = self._ladders(ground, ((tier, words[a], words[b]) for a, b in matching))
        list(self._chooser.choose(ladders, number, len(matching)))
        if len(self.ladders) <= len(greedy.ladders):
            self._chooser = greedy

    def _related_ladder(self, pair: RelatedPair) -> Ladder | None:
        demand, start, end = self._demand, pair.start, pair.end
        asked = (demand.start, start), (demand.end, end), (demand.length, len(start))
        if any(wanted not in (None, its) for wanted, its in asked):
            return None
        chain = self.join(start, end) if self._chooser.is_open(start, end) else None
        if chain is None or (demand.style == "shuffle" and len(chain) < 4):
            return None
        its_grade, fewest, count = self.judge.measure(chain)
        if not is_wanted(demand, its_grade, count):
            return None
        if fewest < len(chain) - 1 and not demand.allows_detours:
            return None
        ladder = ranked(self._ground(len(start)), demand, chain, pair.prompt)
        # Short ladders have fewer words to pay for, but are no better.
        return ladder._replace(cost=ladder.cost + 2 * abs(len(chain) - 6))


def _roundabout(tier: Tier, start: str, end: str, steps: int, is_taut: bool) -> Words | None:
    """Depth first, cheapest word first, and never too far from the end to arrive in time."""
    graph = tier.graph
    if start not in graph.numbers or end not in graph.numbers:
        return None
    to_end = tier.distances.rows([graph.numbers[end]], steps)[0].tolist()

    def beginnings(path: list[int], passed: set[int]) -> Iterator[list[int]]:
        yield path
        onward = [word for word in graph.neighbors(path[-1]) if word not in passed]
        for word in sorted(onward, key=graph.rarity.__getitem__):
            if to_end[word] <= steps - len(path) and (to_end[word] or len(path) == steps):
                yield from beginnings([*path, word], passed.union(onward if is_taut else [word]))

    paths = islice(beginnings([graph.numbers[start]], {graph.numbers[start]}), _MOST_TRIES)
    return next((graph.spelled(path) for path in paths if len(path) > steps), None)
