"""From typed words and options to a run that is ready to be recorded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from itertools import islice
from time import perf_counter

from doublets_db.advice import Advice, Remedy
from doublets_db.api.given_words import given_list, given_words
from doublets_db.api.lists.missing_words import explain_missing, require_word
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.solving.advising import Adviser
from doublets_db.errors import GaveUpError, InputError, UnknownWordError
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.chain_sets import ChainSet, SearchResult
from doublets_db.ladders.links import Links
from doublets_db.ladders.moves import Moves
from doublets_db.ladders.options import Options, SearchKeywords
from doublets_db.ladders.strategies import checked_strategy, strategy_for, with_defaults
from doublets_db.store.clock import now
from doublets_db.store.runs import Run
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
        """Why it is not solved, and what would solve it."""
        if self.outcome == "solved":
            return None
        solver, ends = self._solver, (self.start, self.end)
        adviser = Adviser(solver.word_list, *ends, solver.asked, solver.links_for(*ends))
        if self.outcome == "no_chain":
            return adviser.on_no_chain()
        return adviser.on_giving_up(has_chain=self.chain is not None)

    @cached_property
    def every_chain(self) -> ChainSet | None:
        """The chains that are as good, where they are known or quick to find."""
        if self.chain_set or strategy_for(self.options).can_explode(self.options):
            return self.chain_set
        counter = Solver(self._solver.word_list, replace(self.options, count=True))
        return counter.search(self.start, self.end).chain_set


class Solver:
    """Solves any number of doublets with one list and one set of options. It records nothing."""

    def __init__(self, word_list: WordList, keywords: SearchKeywords) -> None:
        self.word_list = word_list
        avoid = given_list(keywords.avoid, keywords.column)
        self._avoid, self._file_notes = set(map(word_list.clean, avoid.words)), avoid.notes
        given = {it.name: getattr(keywords, it.name) for it in fields(SearchKeywords)}
        given.update(
            avoid=tuple(sorted(self._avoid)),
            column=None,
            via=tuple(map(word_list.clean, given_words(keywords.via))),
            moves=Moves(keywords.moves).names,
            strategy=checked_strategy(keywords.strategy),
        )
        self.asked = Options(**given)
        self.options = with_defaults(self.asked)
        self.links = word_list.links.with_moves(self.options.moves)
        self._strategy = strategy_for(self.options)
        for word in self.options.via:
            self._require(word, "via", Remedy.drop("via", lead="To do without it,"))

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
        return [*self._file_notes, *map(Advice, notes)]

    def solve(self, start: str, end: str) -> Solution:
        """Clean and check the typed words, and search."""
        start, end = self.word_list.clean(start), self.word_list.clean(end)
        self.require_doublet(start, end)
        return self.search(start, end)

    def search(self, start: str, end: str) -> Solution:
        """Search between clean words that `require_doublet` has allowed."""
        links, options = self.links_for(start, end), self.options
        if options.strategy == "shortest":
            links.graph(len(start))  # Loading is no part of the search's time.
        else:
            links.get_candidates(start)
        budget = Budget(options.budget)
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

    def require_doublet(self, start: str, end: str) -> None:
        """Raise unless the clean words make a doublet that the options allow."""
        via = self.options.via
        for name, word in (("start", start), ("end", end)):
            if flaw(word):
                require_word(self.word_list, word, name)
        for word in (*via, end):
            if len(word) != len(start) and not self.links.moves.resizes:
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
                raise InputError(cause, "avoid", Remedy.drop("avoid"))
            if via and stops.count(word) > 1:
                cause = f"{quoted(word)} is needed twice, but can be used once."
                raise InputError(cause, "via", Remedy.drop("via"))

    def links_for(self, start: str, end: str) -> Links:
        """Return the links, with any open end that the list lacks."""
        ends = (start, end) if self.options.open_ends else ()
        outside = [word for word in ends if word not in self.word_list]
        return self.links.with_words(outside) if outside else self.links

    def _require(self, word: str, field: str, otherwise: Remedy) -> None:
        """Refuse a word that the list lacks. `otherwise` is offered if no other list has it."""
        if word not in self.word_list:
            advice = explain_missing(self.word_list, word)
            if not any(isinstance(way, Remedy) for way in advice.remedies):
                advice = Advice(advice, otherwise)
            raise UnknownWordError(advice, field)
