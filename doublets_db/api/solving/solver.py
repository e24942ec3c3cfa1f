"""From typed words and options to a run that is ready to be recorded."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from time import perf_counter

from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.missing_words import explain_missing, require_word
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.solving.advising import Adviser
from doublets_db.errors import GaveUpError, InputError, UnknownWordError
from doublets_db.ladders.budget import DEFAULT_BUDGET, UNLIMITED, Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.chain_sets import ChainSet, SearchResult
from doublets_db.ladders.links import Links
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import strategy_for, with_defaults
from doublets_db.store import runs
from doublets_db.store.clock import now
from doublets_db.store.connection import Store
from doublets_db.store.runs import Experiment, Run
from doublets_db.wording import abridged, counted, listed, quoted
from doublets_db.words.cleaning import flaw

_OPEN_ENDS = Remedy("open_ends", True, lead="To use it all the same,")


@dataclass(kw_only=True)
class Solution(Run):
    """A run, with every chain that is as good if `count` or `all` asked for them.

    One that gave up may still have a chain: it is then the count, or a better chain, that is
    unknown.
    """

    chain_set: ChainSet | None = field(repr=False)
    input: Mapping[str, object] = field(default_factory=dict)  # A batch row's other fields.
    _solver: "Solver" = field(repr=False, compare=False)

    @property
    def chains(self) -> Iterator[Chain]:
        """Best first, up to the limit."""
        return islice(self.chain_set or (), self.options.limit)

    @property
    def notes(self) -> list[Advice]:
        """What was left out of a file of words, and options that made no difference."""
        return self._solver.notes

    @cached_property
    def reason(self) -> Advice | None:
        """Why it is not solved."""
        return self._solver.explain(self)

    @cached_property
    def every_chain(self) -> ChainSet | None:
        """The chains that are as good, where they are known or quick to find."""
        return self.chain_set or self._solver.count_quickly(self)


class Solver:
    """Solves any number of doublets with one list and one set of options. It records nothing."""

    def __init__(
        self,
        word_list: WordList,
        options: Options,
        default_budget: int = DEFAULT_BUDGET,
        notes: Sequence[Advice] = (),
    ) -> None:
        self.word_list = word_list
        avoid = sorted(set(map(word_list.clean, options.avoid)))
        via = map(word_list.clean, options.via)
        self._asked = replace(options, avoid=tuple(avoid), via=tuple(via))
        self._default_budget = default_budget
        self.options = with_defaults(self._asked, default_budget)
        self._given_notes = notes
        self._avoid = frozenset(avoid)
        self._strategy = strategy_for(self.options)
        self._links = word_list.links.with_moves(self.options.moves)
        self._outside_words: list[str] = []
        self._links_with_outside_words = self._links
        for word in self.options.via:
            self._require(word, "via", Remedy("via", action="drop", lead="To do without it,"))

    @cached_property
    def notes(self) -> list[Advice]:
        name, notes = self.word_list.name, []
        if self.options.prefer and not self.word_list.has_rarity:
            notes.append(
                f"{name} has no counts to tell its words apart, so this is a shortest chain."
            )
        if unknown := [word for word in self.options.avoid if word not in self.word_list]:
            shown = listed(abridged(unknown, 5, quoted))
            notes.append(f"Of the words to avoid, {name} lacks {shown}.")
        return [*self._given_notes, *map(Advice, notes)]

    def solve(self, start: str, end: str) -> Solution:
        """Clean and check the typed words, and search."""
        start, end = self.word_list.clean(start), self.word_list.clean(end)
        self.require_doublet(start, end)
        links, options = self._links_for(start, end), self.options
        if options.strategy == "shortest":
            links.graph(len(start))  # Loading is no part of the search's time.
        else:
            links.get_candidates(start)
        budget = Budget(options.budget or UNLIMITED)
        started_at, began = now(), perf_counter()
        try:
            found = self._strategy.search(links, start, end, options, budget)
        except GaveUpError:
            found = SearchResult(is_cut_short=True)
        is_counted = options.wants_every_chain and not found.is_cut_short
        return Solution(
            started_at=started_at,
            word_list=self.word_list.name,
            list_sha256=self.word_list.sha256,
            start=start,
            end=end,
            options=options,
            outcome="gave_up" if found.is_cut_short else "solved" if found.chain else "no_chain",
            chain=found.chain,
            count=(found.chains.count if found.chains else 0) if is_counted else None,
            candidates=budget.candidates,
            max_size=budget.max_size,
            elapsed_ms=round((perf_counter() - began) * 1000, 3),
            chain_set=found.chains,
            _solver=self,
        )

    def count_quickly(self, run: Run) -> ChainSet | None:
        """Return the chains that are as good as the run's, unless finding them could explode."""
        if self._strategy.can_explode(self.options):
            return None
        counter = Solver(self.word_list, replace(self.options, count=True))
        return counter.solve(run.start, run.end).chain_set

    def explain(self, run: Run) -> Advice | None:
        """Say why a run is not solved, and what would solve it."""
        if run.outcome == "solved":
            return None
        adviser = Adviser(self.word_list, run.start, run.end, self._asked, self._default_budget)
        links = self._links_for(run.start, run.end)
        if run.outcome == "no_chain":
            return adviser.on_no_chain(links)
        return adviser.on_giving_up(links, has_chain=run.chain is not None)

    def require_doublet(self, start: str, end: str) -> None:
        """Raise unless the clean words make a doublet that the options allow."""
        via = self.options.via
        for name, word in (("start", start), ("end", end)):
            if flaw(word):
                require_word(self.word_list, word, name)
        for word in (*via, end):
            if len(word) != len(start) and not self._links.moves.resizes:
                moves = ",".join([*self.options.moves, "add-remove"])
                raise InputError(
                    f"The words must be the same length: {quoted(start)} has"
                    f" {counted(len(start), 'letter')} and {quoted(word)} has {len(word)}.",
                    "via" if word in via else "end",
                    Remedy("moves", moves, lead="To let a step add or drop a letter,"),
                )
        if not self.options.open_ends:
            self._require(start, "start", _OPEN_ENDS)
            self._require(end, "end", _OPEN_ENDS)
        stops = (start, *via, end)
        for word in stops:
            if word in self._avoid:
                cause = f"{quoted(word)} can't be both needed and avoided."
                raise InputError(cause, "avoid", Remedy("avoid", action="drop"))
            if via and stops.count(word) > 1:
                cause = f"{quoted(word)} is needed twice, but can be used once."
                raise InputError(cause, "via", Remedy("via", action="drop"))

    def _require(self, word: str, field: str, otherwise: Remedy) -> None:
        """Refuse a word that the list lacks. `otherwise` is offered if no other list has it."""
        if word not in self.word_list:
            advice = explain_missing(self.word_list, word)
            if not any(isinstance(way, Remedy) for way in advice.remedies):
                advice = Advice(advice, otherwise)
            raise UnknownWordError(advice, field)

    def _links_for(self, start: str, end: str) -> Links:
        """The list's links, with any open end added. Only the latest are kept, being large."""
        if not self.options.open_ends:
            return self._links
        outside = [word for word in (start, end) if word not in self.word_list]
        if not outside:
            return self._links
        if outside != self._outside_words:
            self._outside_words = outside
            self._links_with_outside_words = self._links.with_words(outside)
        return self._links_with_outside_words


def record(store: Store, searches: Sequence[Run], experiment: Experiment | None = None) -> None:
    """Give each run that has no `run_id` its place in the history."""
    if new := [run for run in searches if run.run_id is None]:
        with store.writing() as connection:
            experiment_id = runs.ensure_experiment(connection, experiment) if experiment else None
            ids = runs.add_runs(connection, new, experiment_id)
        if experiment:
            experiment.id = experiment_id
        for run, run_id in zip(new, ids, strict=True):
            run.run_id = run_id
