"""Why a search did not solve its doublet, and what would.

Each remedy that promises an answer is tried before it is offered. There are two kinds: doing
without some options, and, where the words are on different islands, a larger list or more moves.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from doublets_db.advice import Advice, Remedy, fewest_needed, together
from doublets_db.api.lists.word_list import WordList
from doublets_db.errors import GaveUpError, InputError, LimitError
from doublets_db.ladders.budget import UNLIMITED, Budget
from doublets_db.ladders.chain_sets import SearchResult
from doublets_db.ladders.links import Links
from doublets_db.ladders.loaders import MemoryLoader
from doublets_db.ladders.moves import MOVES, Moves
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import strategy_for, with_defaults
from doublets_db.wording import counted, listed, quoted
from doublets_db.words import builtin

# Advice is not worth a long wait: other moves need edges made, and a trial search can explode.
_MOST_WORDS_FOR_OTHER_MOVES = 500_000
_TRIAL_BUDGET = 50_000

# What a search can do without, from the least loss to the greatest.
_DROPPABLE = (
    "budget", "revisit", "strategy", "limit", "all", "count", "prefer", "steps", "avoid", "via",
)  # fmt: skip


@dataclass(frozen=True)
class Adviser:
    """Advises on one doublet. The `options` are as they were asked, with no defaults filled in."""

    word_list: WordList
    start: str
    end: str
    options: Options
    links: Links  # The list's, under the options' moves and with any open ends.

    def on_giving_up(self, has_chain: bool) -> Advice:
        if not has_chain:
            work, doubt = "search", "there may still be a chain"
        elif self.options.wants_every_chain:
            work, doubt = "count", "the number of such chains is unknown"
        else:
            work, doubt = "search", "there may be a chain of commoner words"
        budget = self.options.budget or self.options.default_budget
        cause = f"The {work} gave up at its budget of {budget:,} chains, so {doubt}."
        ways = self._ways_to_ease(self.links, self.options, needs_chain=False)
        if Remedy.drop("budget") not in ways:
            ways.append(Remedy("budget", action="raise", lead="To search further,"))
        return Advice(cause, *ways)

    def on_no_chain(self) -> Advice:
        options = self.options
        if not options.revisit and options.budget is None:
            # A teaching strategy will then find any chain that the quicker search does.
            options = _without(options, ["strategy"])
        cause = self._islands() or self._unmet_constraints()
        if _joins(self.links, [self.start, self.end]):
            return Advice(cause, *self._ways_to_ease(self.links, options, needs_chain=True))
        for stops in dict.fromkeys([(self.start, *options.via, self.end), (self.start, self.end)]):
            if found := next(self._wider_links(stops), None):
                return Advice(cause, self._way_to_widen(*found, options))
        if self.word_list.size > _MOST_WORDS_FOR_OTHER_MOVES:
            return Advice(f"{cause} The list is too large to try other moves unasked.")
        return Advice(f"{cause} No other move or larger built-in list joins them.")

    def _islands(self) -> str | None:
        """Name two of the words that no chain can join, if there are any."""
        graph, start = self.links.graph(len(self.start)), self.start
        stops = [start, self.end, *self.options.via]
        island = {word: graph.components[graph.numbers[word]] for word in stops}
        apart = next((word for word in stops if island[word] != island[start]), None)
        if apart is None:
            return None
        sizes = {word: graph.components.count(island[word]) for word in (start, apart)}
        if lonely := [quoted(word) for word, size in sizes.items() if size == 1]:
            return f"{listed(lonely)} {'has' if len(lonely) == 1 else 'have'} no neighbours."
        return (
            f"{quoted(start)} is on an island of {sizes[start]:,} words,"
            f" and {quoted(apart)} on another of {sizes[apart]:,}."
        )

    def _unmet_constraints(self) -> str:
        options = self.options
        constraints = {
            "avoid": "avoids those words",
            "via": f"passes through {', '.join(options.via)} with no word twice",
            "steps": f"has exactly {counted(options.steps or 0, 'step')}",
        }
        unmet = listed(constraints[name] for name in options.given(constraints))
        return f"The words are connected, but no chain {unmet}."

    def _ways_to_ease(self, links: Links, options: Options, needs_chain: bool) -> list[Remedy]:
        """Return each option that it is enough to drop, and any least set of the others."""

        def is_enough(dropped: Collection[str]) -> bool:
            found = self._trial(links, _without(options, dropped))
            return found is not None and (found.chain is not None or not needs_chain)

        given = options.given(_DROPPABLE)
        choices = [[name] for name in given if is_enough([name])]
        if needed := fewest_needed([name for name in given if [name] not in choices], is_enough):
            choices.append(needed)
        return [
            together(self._easing(name, links, _without(options, dropped)) for name in dropped)
            for dropped in choices
        ]

    def _easing(self, name: str, links: Links, eased: Options) -> Remedy:
        """The remedy for one of the options that `eased` does without."""
        if name == "strategy":
            return Remedy("strategy", eased.strategy)
        if name == "steps":
            shortest = self._trial(links, replace(eased, prefer=None))
            fewest = shortest.chain.steps if shortest and shortest.chain else None
            if fewest is not None and self._trial(links, replace(eased, steps=fewest)):
                return Remedy("steps", fewest, lead=f"The fewest is {fewest}:")
        return Remedy.drop(name)

    def _trial(self, links: Links, options: Options) -> SearchResult | None:
        """Search briefly. Return None unless the options are allowed, and settle the question."""
        if not isinstance(options.strategy, str):  # A user's own code is not run unasked.
            return None
        try:
            options = with_defaults(options)
            links.require(*options.via)
            strategy, limit = strategy_for(options), options.budget or UNLIMITED
            budget = Budget(min(limit, _TRIAL_BUDGET) if strategy.can_explode(options) else limit)
            found = strategy.search(links, self.start, self.end, options, budget)
        except (InputError, GaveUpError):
            return None
        return None if found.is_cut_short else found

    def _wider_links(self, stops: Sequence[str]) -> Iterator[tuple[str, Links]]:
        """Yield lists, with moves, that join the stops. One change comes before two."""
        more_moves = _more_moves(self.options.moves)
        yield from self._larger_lists(stops, self.options.moves)
        if self.word_list.size <= _MOST_WORDS_FOR_OTHER_MOVES:
            for moves in more_moves:
                with suppress(LimitError):
                    links = self._opened(self.word_list.links.with_moves(moves))
                    if _joins(links, stops):
                        yield self.word_list.name, links
        for moves in more_moves:
            yield from self._larger_lists(stops, moves)

    def _larger_lists(
        self, stops: Sequence[str], moves: tuple[str, ...]
    ) -> Iterator[tuple[str, Links]]:
        """Yield the larger built-in lists that join the stops, smallest first."""
        needed = stops[1:-1] if self.options.open_ends else stops
        names = self.word_list.builtin_lists(*needed)
        names = [name for name in names if builtin.size(name) > self.word_list.size]
        length = None if Moves(moves).resizes else len(self.start)
        # Each list holds the one before it, so if the largest fails they all do.
        if names and _joins(self._opened(_builtin_links(names[-1], moves, length)), stops):
            for name in names:
                if _joins(links := self._opened(_builtin_links(name, moves, length)), stops):
                    yield name, links

    def _way_to_widen(self, name: str, links: Links, options: Options) -> Remedy:
        changes, lead = [], "They are joined"
        if name != self.word_list.name:
            changes.append(Remedy("word_list", name))
            lead = f"{name} joins them"
        if links.moves.names != options.moves:
            changes.append(Remedy("moves", ",".join(links.moves.names)))
            lead += f" if a step may {links.moves.rule}"
        found = self._trial(links, options)
        if not (found and found.chain):
            changes += self._ways_to_ease(links, options, needs_chain=True)[0].changes
        return replace(together(changes), lead=f"{lead}:")

    def _opened(self, links: Links) -> Links:
        return links.with_words([self.start, self.end]) if self.options.open_ends else links


def _without(options: Options, names: Collection[str]) -> Options:
    return replace(options, **{name: getattr(Options, name) for name in names})


def _joins(links: Links, stops: Sequence[str]) -> bool:
    graph = links.graph(len(stops[0]))
    found = graph.numbered(stops)
    return len(found) == len(stops) and len({graph.components[word] for word in found}) == 1


def _more_moves(own: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Return the moves with each other one, and then with all."""
    one_more = [Moves([*own, name]).names for name in MOVES if name not in own]
    return [*one_more, tuple(MOVES)] if len(one_more) > 1 else one_more


@lru_cache(maxsize=8)
def _builtin_links(name: str, moves: tuple[str, ...], length: int | None) -> Links:
    """A built-in list's words of one length, or of all. Advice stores no list."""
    lengths = [length] if length else builtin.lengths(name)
    words = {each: builtin.words_of_length(name, each) for each in lengths}
    return Links(MemoryLoader(words), Moves(moves))
