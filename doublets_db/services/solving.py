"""From typed words and options to a run that is ready to be recorded."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from time import perf_counter

from doublets_db.errors import GaveUpError, InputError
from doublets_db.ladders.budget import UNLIMITED, Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.chain_sets import ChainSet
from doublets_db.ladders.links import Links
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import STRATEGIES, SearchResult, settled
from doublets_db.services.advice import explain_no_chain, require_word
from doublets_db.services.word_list import WordList
from doublets_db.store.clock import now
from doublets_db.store.runs import Run
from doublets_db.wording import counted, quoted
from doublets_db.words.cleaning import flaw


@dataclass(slots=True)
class Solution(Run):
    """A run, with every chain that is as good if `count` or `all` asked for them."""

    chain_set: ChainSet | None = None

    @property
    def chains(self) -> Iterator[Chain]:
        """Best first, up to the limit."""
        limit = self.options.limit
        return islice(self.chain_set or (), limit and min(limit, UNLIMITED))


class Solver:
    """Solves any number of doublets with one list and one set of options."""

    def __init__(self, word_list: WordList, options: Options) -> None:
        self.word_list = word_list
        avoid = sorted(set(map(word_list.clean, options.avoid)))
        via = map(word_list.clean, options.via)
        self.options = settled(replace(options, avoid=tuple(avoid), via=tuple(via)))
        self._avoid = frozenset(avoid)
        self._links = word_list.links.with_moves(self.options.moves)
        for word in self.options.via:
            require_word(word_list, word, "via")

    @property
    def notes(self) -> Iterator[str]:
        if self.options.prefer and not self.word_list.has_rarity:
            yield (
                f"{self.word_list.name} has no counts to tell its words apart,"
                " so --prefer common gives a shortest chain."
            )

    def solve(self, start: str, end: str) -> Solution:
        start, end = self.word_list.clean(start), self.word_list.clean(end)
        self.check(start, end)
        links, options = self._links_for(start, end), self.options
        if options.strategy == "shortest":
            links.graph(len(start))  # Loading is no part of the search's time.
        else:
            links.get_candidates(start)
        budget = Budget(options.budget or UNLIMITED)
        started_at, began = now(), perf_counter()
        try:
            found = STRATEGIES[options.strategy].search(links, start, end, options, budget)
            outcome = "no_chain" if found.chain is None else "solved"
        except GaveUpError:
            found, outcome = SearchResult(), "gave_up"
        counting = options.wants_every_chain and outcome != "gave_up"
        return Solution(
            started_at=started_at,
            word_list=self.word_list.name,
            list_sha256=self.word_list.sha256,
            start=start,
            end=end,
            options=options,
            outcome=outcome,
            chain=found.chain,
            count=(found.chains.count if found.chains else 0) if counting else None,
            candidates=budget.candidates,
            max_size=budget.max_size,
            elapsed_ms=round((perf_counter() - began) * 1000, 3),
            chain_set=found.chains,
        )

    def every_chain(self, solution: Solution) -> ChainSet | None:
        """The chains as good as a solution's, where they are known or quick to find."""
        options = self.options
        is_quick = options.strategy == "shortest" and not options.via and options.steps is None
        if solution.chain_set or not is_quick:
            return solution.chain_set
        counter = Solver(self.word_list, replace(options, count=True))
        return counter.solve(solution.start, solution.end).chain_set

    def explain(self, run: Run) -> str | None:
        """Why a run has no chain."""
        if run.outcome == "gave_up":
            return (
                f"The search gave up at its budget of {self.options.budget:,} chains, so there may"
                " still be a chain. Raise --budget to search further."
            )
        if run.outcome == "no_chain":
            links = self._links_for(run.start, run.end)
            return explain_no_chain(self.word_list, links, run.start, run.end, self.options)
        return None

    def check(self, start: str, end: str) -> None:
        """Raise unless the clean words make a doublet that the options allow."""
        via = self.options.via
        for field, word in (("start", start), ("end", end)):
            if flaw(word):
                require_word(self.word_list, word, field)
        for word in () if self._links.moves.resizes else (*via, end):
            if len(word) != len(start):
                raise InputError(
                    f"The words must be the same length: {quoted(start)} has"
                    f" {counted(len(start), 'letter')} and {quoted(word)} has {len(word)}."
                    " To let a step add or drop a letter, use --moves change,add-remove.",
                    "via" if word in via else "end",
                )
        if not self.options.open_ends:
            require_word(self.word_list, start, "start")
            require_word(self.word_list, end, "end")
        stops = (start, *via, end)
        for word in stops if via or self._avoid else ():
            if word in self._avoid:
                raise InputError(f"{quoted(word)} can't be both needed and avoided.", "avoid")
            if via and stops.count(word) > 1:
                raise InputError(f"{quoted(word)} is needed twice, but can be used once.", "via")

    def _links_for(self, start: str, end: str) -> Links:
        if self.options.open_ends and not all(w in self.word_list.links for w in (start, end)):
            return self._links.with_words([start, end])
        return self._links
