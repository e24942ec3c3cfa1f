"""Setting doublets that are fair, and good to solve.

A doublet is fair if one of its shortest chains in the judge's list uses only the answers' words.
A set is made in four steps: `fair_pairs` generates pairs and filters them, and `choosing` ranks
their ladders and chooses among them. Related ends and a spelling list are other ways to generate.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from doublets_db.chance import Chance
from doublets_db.progress import SILENT, Progress
from doublets_db.puzzles.choosing import Chooser, Ladder, ranked
from doublets_db.puzzles.fair_pairs import FairPairs, Scope
from doublets_db.puzzles.graphs import PuzzleGraph, PuzzleGraphs, Tier
from doublets_db.puzzles.joining import join
from doublets_db.puzzles.measuring import measure
from doublets_db.puzzles.options import PuzzleOptions
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.spelling import Placer
from doublets_db.words.language_data import RelatedPair

# A set is chosen from a pool of ladders. A larger pool gives better words and fewer repeats, but
# less variety from seed to seed. So it grows with the pairs of puzzles that must differ.
_POOL_FOR_EACH_PAIR, _LARGEST_POOL = 10, 5000
_RELATED_POOL_FOR_EACH = 3


class Setter:
    """Adds ladders to one set, which is `ladders`. A `number` is the size at which to stop."""

    def __init__(
        self,
        graphs: PuzzleGraphs,
        options: PuzzleOptions,
        collected: Iterable[Words] = (),
        besides: Iterable[Words] = (),
        progress: Progress = SILENT,
    ) -> None:
        self._graphs, self._options, self._progress = graphs, options, progress
        self._chooser = Chooser(options, collected, besides)

    @property
    def ladders(self) -> list[Ladder]:
        return self._chooser.ladders

    def add_fair(self, number: int) -> None:
        """Add fair puzzles until there are `number`, or as many as there can be."""
        options, before = self._options, len(self.ladders)
        graph = self._graphs.of_length(options.usual_length)
        fair, scope = FairPairs(graph, options, self._progress), self._scope(graph)
        in_all = number + self._chooser.earlier
        pool = max(number, min(_POOL_FOR_EACH_PAIR * number * in_all, _LARGEST_POOL))
        ladders = self._ladders(graph, fair.best_first(scope))
        has_free_ends = not (options.share_ends or options.start or options.end)
        for ladder in self._chooser.choose(ladders, number, pool):
            if has_free_ends:
                used = graph.judge.graph.numbered((ladder.chain[0], ladder.chain[-1]))
                scope.starts[used] = scope.ends[used] = False
        if before < len(self.ladders) < number and has_free_ends:
            self._rematch(graph, fair, before, number)

    def add_related(self, pairs: Iterable[RelatedPair], number: int) -> None:
        shuffled = Chance(self._options.chosen_seed).shuffled(pairs)
        ladders = filter(None, map(self._related_ladder, shuffled))
        list(self._chooser.choose(ladders, number, _RELATED_POOL_FOR_EACH * number))

    def add_holding(self, words: Words, number: int) -> None:
        """Add the fewest ladders that hold all of the words that can be placed."""
        options = self._options
        by_graph: dict[PuzzleGraph, list[str]] = {}
        for word in sorted(words, key=len):
            if options.allowed_moves.resizes or options.length in (None, len(word)):
                by_graph.setdefault(self._graphs.of_length(len(word)), []).append(word)
        for graph, its_words in by_graph.items():
            if usable := tuple(word for word in its_words if word in graph.ratings):
                fair = FairPairs(graph, options, self._progress)
                Placer(graph, options, fair, self._chooser, usable).place(number)

    def _scope(self, graph: PuzzleGraph) -> Scope:
        """A fixed end is the scope's start, since one search from there finds all its pairs."""
        options, used = self._options, self._chooser.used_ends
        free = [w for w in graph.ratings if options.length in (None, len(w)) and w not in used]
        fixed = options.start or options.end
        steps = options.usual_steps(options.usual_length)
        return Scope(steps, graph.mask([fixed] if fixed else free), graph.mask(free))

    def _ladders(
        self, graph: PuzzleGraph, pairs: Iterable[tuple[Tier, str, str]]
    ) -> Iterator[Ladder]:
        options, seen = self._options, set()
        for tier, start, end in pairs:
            if self._chooser.is_open(start, end) and (pair := frozenset((start, end))) not in seen:
                seen.add(pair)
                chain = tier.best(end, start) if options.end else tier.best(start, end)
                assert chain is not None
                yield ranked(graph, options, chain)

    def _rematch(self, graph: PuzzleGraph, fair: FairPairs, before: int, number: int) -> None:
        """Taking the best first can fall short of the most that there are: a maximum matching."""
        import networkx

        greedy, self._chooser = self._chooser, self._chooser.with_first(before)
        tier, words = graph.tier(), graph.judge.graph.words
        pairs: networkx.Graph[int] = networkx.Graph()
        degrees: Counter[int] = Counter()
        for batch in fair.batches(tier, self._scope(graph)):
            for a, b in batch.tolist():
                # A word with this many partners has one left whatever the other puzzles use.
                is_needed = max(degrees[a], degrees[b]) < 2 * number
                if is_needed and self._chooser.is_open(words[a], words[b]):
                    pairs.add_edge(a, b)
                    degrees.update((a, b))
        matching = sorted(map(sorted, networkx.max_weight_matching(pairs, maxcardinality=True)))
        ladders = self._ladders(graph, ((tier, words[a], words[b]) for a, b in matching))
        list(self._chooser.choose(ladders, number, len(matching)))
        if len(self.ladders) <= len(greedy.ladders):
            self._chooser = greedy

    def _related_ladder(self, pair: RelatedPair) -> Ladder | None:
        options, start, end = self._options, pair.start, pair.end
        asked = (options.start, start), (options.end, end), (options.length, len(start))
        if any(wanted not in (None, its) for wanted, its in asked):
            return None
        graph = self._graphs.of_length(len(start))
        chain = join(graph, start, end, options) if self._chooser.is_open(start, end) else None
        if chain is None or (options.style == "shuffle" and len(chain) < 4):
            return None
        its_grade, fewest, count = measure(graph, chain, options.allowed_moves)
        if not options.accepts(its_grade, count):
            return None
        if fewest < len(chain) - 1 and not options.allows_detours:
            return None
        ladder = ranked(graph, options, chain, pair.prompt)
        # Short ladders have fewer words to pay for, but are no better.
        return ladder._replace(cost=ladder.cost + 2 * abs(len(chain) - 6))
