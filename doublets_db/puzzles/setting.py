"""Setting doublets that are fair, and good to solve.

A doublet is fair if one of its shortest chains in the judge's list uses only the answers' words.
A set is made in four steps: `fair_pairs` generates pairs, `sieve` filters them, and `choosing`
ranks their ladders and chooses among them. Related ends, a theme and a spelling list are other
ways to generate.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from typing import NamedTuple

from doublets_db.chance import Chance
from doublets_db.progress import SILENT, Progress
from doublets_db.puzzles.choosing import Chooser, RankedChain, ranked
from doublets_db.puzzles.effort import Effort
from doublets_db.puzzles.fair_pairs import FairPair, FairPairs
from doublets_db.puzzles.graphs import PuzzleGraph, PuzzleGraphs
from doublets_db.puzzles.joining import join_related
from doublets_db.puzzles.options import DEFAULT_NUMBER, PuzzleOptions
from doublets_db.puzzles.placing import Placer
from doublets_db.puzzles.puzzle import Words
from doublets_db.puzzles.series import grade_totals
from doublets_db.words.language_data import LanguageData, RelatedPair

# A set is chosen from a pool of ladders. A larger pool gives better words and fewer repeats, but
# less variety from seed to seed. So it grows with the pairs of puzzles that must differ.
_POOL_FOR_EACH_PAIR, _LARGEST_POOL = 10, 5000
_SMALLEST_POOL_FOR_EACH = 3
_KEPT_FOR_FILLING = 100_000  # Effort for the puzzles that follow a spelling list's ladders.


class Found(NamedTuple):
    """The ladders of one search, and how they fall short."""

    ladders: list[RankedChain]
    missing: int  # How many more were asked for.
    unplaced: Words  # Of a spelling list or a theme.
    gave_up: bool  # If so, more may exist.
    is_full: bool = False  # Whether a spelling list's own ladders took all the room.


class Setter:
    """Adds ladders to the `chooser`'s set, until it has enough or `effort` is spent."""

    def __init__(
        self,
        graphs: PuzzleGraphs,
        options: PuzzleOptions,
        effort: Effort,
        chooser: Chooser,
        progress: Progress = SILENT,
    ) -> None:
        self._graphs, self._options, self._progress = graphs, options, progress
        self._effort, self._chooser = effort, chooser

    @property
    def ladders(self) -> list[RankedChain]:
        return self._chooser.ladders

    def search(self, spelling: Words, data: LanguageData, any_will_do: bool) -> Found:
        """Hold any spelling words, and fill the set up with related ends or with any fair ones.

        If `any_will_do`, no effort goes into finding better ladders.
        """
        options, effort = self._options, self._effort
        number, gave_up, is_full = options.number or DEFAULT_NUMBER, False, False
        if spelling:
            self.add_holding(spelling, options.number or options.most_puzzles)
            number, gave_up = options.number or len(self.ladders), effort.is_spent
            is_full = len(self.ladders) == options.number
            effort.left = max(effort.left, _KEPT_FOR_FILLING)
        if options.related:
            self._fill(partial(self._add_related, data.related_pairs), number)
        else:
            self._fill(partial(self.add_fair, any_will_do=any_will_do), number)
        unplaced = tuple(word for word in spelling if word not in self._chooser.placed)
        missing = number - len(self.ladders)
        gave_up = (gave_up and bool(unplaced)) or (effort.is_spent and missing > 0)
        return Found(self.ladders, missing, unplaced, gave_up, is_full)

    def search_theme(self, theme: Words, data: LanguageData) -> Found:
        """Take the best ladders between two of the words. A related pair has its prompt.

        A word is unplaced only if it pairs with none, and not if the set has no room for it.
        """
        options, graphs = self._options, self._graphs
        allowed = (word for word in theme if graphs.allows_end(word, options.open_ends))
        usable = [word for word in allowed if word in graphs.of_length(len(word))]
        prompted = {frozenset(it[:2]): (it.start, it.end, it.prompt) for it in data.related_pairs}
        ladders = []
        for start, end in Chance(options.chosen_seed).shuffled(combinations(usable, 2)):
            if self._effort.is_spent:
                break
            if len(start) == len(end) or options.allowed_moves.resizes:
                ladder = self._joined(*prompted.get(frozenset((start, end)), (start, end, None)))
                self._effort.spend(200 if ladder else 50)
                if ladder:
                    ladders.append(ladder)
        self._fill(partial(self._add_best, ladders), options.number or options.most_puzzles)
        paired = {end for ladder in ladders for end in (ladder.chain[0], ladder.chain[-1])}
        unplaced = tuple(word for word in theme if word not in paired)
        missing = options.number - len(self.ladders) if options.number else 0
        return Found(self.ladders, missing, unplaced, self._effort.is_spent)

    def add_fair(self, number: int, *, any_will_do: bool = False) -> None:
        """Add fair puzzles until there are `number`, or as many as there can be."""
        options, before, fair = self._options, len(self.ladders), self.fair_pairs()
        in_all = number + self._chooser.earlier
        size = number if any_will_do else min(_POOL_FOR_EACH_PAIR * number * in_all, _LARGEST_POOL)
        has_fixed_end = bool(options.start or options.end)
        has_free_ends = not (options.share_ends or has_fixed_end)
        # One search from a fixed end finds every pair, and the tiers only put them in order.
        pairs = fair.best_first(by_tier=not (any_will_do and has_fixed_end))
        ladders = self._ladders(fair, pairs, number)
        while len(self.ladders) < number and (pool := self._pool(ladders, size, number)):
            self._chooser.choose(pool, number, len(pool))
            if has_free_ends:
                fair.close(self._chooser.used_ends)
        is_matching = has_free_ends and not (options.ramp or options.ends_return)
        if before < len(self.ladders) < number and is_matching and not self._effort.is_spent:
            self._rematch(fair, before, number)

    def add_holding(self, words: Words, number: int) -> Words:
        """Add the fewest ladders that hold all the words that can be placed. Return those words."""
        options = self._options
        by_graph: dict[PuzzleGraph, list[str]] = {}
        for word in sorted(words, key=len):
            is_wanted = options.allowed_moves.resizes or options.length in (None, len(word))
            if is_wanted and word in (graph := self._graphs.of_length(len(word))):
                by_graph.setdefault(graph, []).append(word)
        for graph, its_words in by_graph.items():
            Placer(graph, options, self._effort, self._chooser, tuple(its_words)).place(number)
        return tuple(word for word in words if word in self._chooser.placed)

    def fair_pairs(self) -> FairPairs:
        """Return a search for the pairs that the set could still take."""
        used = self._chooser.used_ends
        return FairPairs(self._graph, self._options, used, self._effort, self._progress)

    @property
    def _graph(self) -> PuzzleGraph:
        return self._graphs.of_length(self._options.usual_length)

    def _fill(self, add: Callable[[int], None], number: int) -> None:
        """Fill the set by one of the `add` methods. For a ramp, each grade first gets its share."""
        options, effort = self._options, self._effort
        shares = grade_totals(options, number) if options.ramp and not options.grade else {}
        for grade, total in shares.items():
            if len(self.ladders) < total:
                self._options = replace(options, grade=grade)
                self._effort = Effort(effort.left // len(shares))
                add(total)
                effort.spend(self._effort.limit - self._effort.left)
        self._options, self._effort = options, effort
        if len(self.ladders) < number:
            add(number)

    def _add_related(self, pairs: Iterable[RelatedPair], number: int) -> None:
        """Add those of the pairs that make the best puzzles."""
        shuffled = Chance(self._options.chosen_seed).shuffled(pairs)
        ladders = filter(None, (self._joined(it.start, it.end, it.prompt) for it in shuffled))
        self._chooser.choose(ladders, number, _SMALLEST_POOL_FOR_EACH * number)

    def _add_best(self, ladders: Iterable[RankedChain], number: int) -> None:
        """Add the best of these measured ladders."""
        pool = [ladder for ladder in ladders if self._options.grade in (None, ladder.grade)]
        self._chooser.choose(pool, number, len(pool))

    def _joined(self, start: str, end: str, prompt: str | None) -> RankedChain | None:
        options = self._options
        asked = (options.start, start), (options.end, end), (options.length, len(start))
        is_asked_for = all(wanted in (None, its) for wanted, its in asked)
        if is_asked_for and self._chooser.is_open(start, end):
            return join_related(self._graphs.of_length(len(start)), options, start, end, prompt)
        return None

    def _pool(self, ladders: Iterator[RankedChain], size: int, number: int) -> list[RankedChain]:
        """Where fair pairs are scarce, filling the whole pool would take all the effort."""
        pool = []
        for ladder in ladders:
            pool.append(ladder)
            is_enough = (
                self._effort.is_running_low and len(pool) >= _SMALLEST_POOL_FOR_EACH * number
            )
            if is_enough or len(pool) >= max(size, number):
                break
        return pool

    def _ladders(
        self, fair: FairPairs, pairs: Iterable[FairPair], number: int
    ) -> Iterator[RankedChain]:
        options, graph = self._options, self._graph
        seen: set[frozenset[int]] = set()
        for tier, a, b, steps in pairs:
            start, end = graph.words[a], graph.words[b]
            self._effort.spend(2)
            if not self._chooser.is_open(start, end) or frozenset((a, b)) in seen:
                continue
            # The pairs that are already found are worth a look even when the effort is spent.
            if self._effort.is_spent and len(seen) > _POOL_FOR_EACH_PAIR * number:
                return
            seen.add(frozenset((a, b)))
            if fair.sieve.has_wanted_chains(a, b, steps):
                chain = tier.best(end, start) if options.end else tier.best(start, end)
                assert chain is not None
                self._effort.spend(30)
                yield ranked(graph, options, chain)

    def _rematch(self, fair: FairPairs, before: int, number: int) -> None:
        """Taking the best first can fall short of the most that there are: a maximum matching."""
        import networkx

        greedy, self._chooser = self._chooser, self._chooser.with_first(before)
        tier, words = self._graph.tier(), self._graph.words
        pairs: networkx.Graph[int] = networkx.Graph()
        degrees: Counter[int] = Counter()
        for a, b, steps in fair.every_pair():
            # A word with this many partners has one left whatever the other puzzles use.
            if (
                max(degrees[a], degrees[b]) < 2 * number
                and self._chooser.is_open(words[a], words[b])
                and fair.sieve.has_wanted_chains(a, b, steps)
            ):
                pairs.add_edge(a, b, steps=steps)
                degrees.update((a, b))
        matching = sorted(map(sorted, networkx.max_weight_matching(pairs, maxcardinality=True)))
        matched = ((tier, a, b, pairs.edges[a, b]["steps"]) for a, b in matching)
        self._chooser.choose(self._ladders(fair, matched, number), number, len(matching))
        if len(self.ladders) <= len(greedy.ladders):
            self._chooser = greedy
