"""Why a doublet has no chain, and what would give it one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.word_list import WordList
from doublets_db.errors import GaveUpError, LimitError
from doublets_db.ladders.budget import Budget
from doublets_db.ladders.links import Links
from doublets_db.ladders.loaders import MemoryLoader
from doublets_db.ladders.moves import MOVES, Moves
from doublets_db.ladders.options import Options
from doublets_db.ladders.strategies import BestSearch
from doublets_db.wording import counted, listed, quoted
from doublets_db.words import builtin
from doublets_db.words.clean_words import LengthGroup

# Advice is not worth a long wait: other moves need edges made, and set links can explode.
_MOST_WORDS_FOR_OTHER_MOVES = 500_000
_BUDGET_FOR_ADVICE = 50_000


def explain_no_chain(
    word_list: WordList, links: Links, start: str, end: str, options: Options
) -> Advice:
    graph = links.graph(len(start))
    stops = [start, *options.via, end]
    island = {word: graph.components[graph.numbers[word]] for word in stops}
    apart = next((word for word in stops if island[word] != island[start]), None)
    if apart is None:
        return _unmet_demands(links, start, end, options)
    sizes = {word: graph.components.count(island[word]) for word in (start, apart)}
    if lonely := [quoted(word) for word, size in sizes.items() if size == 1]:
        cause = f"{listed(lonely)} {'has' if len(lonely) == 1 else 'have'} no neighbours."
    else:
        cause = (
            f"{quoted(start)} is on an island of {sizes[start]:,} words,"
            f" and {quoted(apart)} on another of {sizes[apart]:,}."
        )
    if island[start] == island[end]:
        return Advice(cause, Remedy("via", action="drop", lead="The ends are connected:"))
    if larger := _builtin_that_joins(word_list, stops, options):
        return Advice(cause, Remedy("word_list", larger, lead=f"{larger} joins them:"))
    if moves := _moves_that_join(word_list, stops, options):
        lead = f"They are joined if a step may {moves.rule}:"
        return Advice(cause, Remedy("moves", ",".join(moves.names), lead=lead))
    return Advice(cause)


def _unmet_demands(links: Links, start: str, end: str, options: Options) -> Advice:
    demands = {
        "avoids those words": options.avoid,
        f"passes through {', '.join(options.via)} with no word twice": options.via,
        f"has exactly {counted(options.steps or 0, 'step')}": options.steps is not None,
    }
    unmet = listed(demand for demand, made in demands.items() if made)
    cause = f"The words are connected, but no chain {unmet}."
    eased = replace(options, steps=None, prefer=None, count=False, all=False)
    if options.steps is not None and (fewest := _fewest(links, start, end, eased)) is not None:
        return Advice(cause, Remedy("steps", fewest, lead=f"The fewest is {fewest}:"))
    given = [name for name in ("avoid", "via") if getattr(options, name)]
    without = {"avoid": replace(eased, avoid=()), "via": replace(eased, via=())}
    enough = [name for name in given if _fewest(links, start, end, without[name]) is not None]
    return Advice(cause, *(Remedy(name, action="drop") for name in enough or given))


def _fewest(links: Links, start: str, end: str, options: Options) -> int | None:
    budget = Budget(_BUDGET_FOR_ADVICE) if options.via else Budget()
    try:
        chain = BestSearch().search(links, start, end, options, budget).chain
    except GaveUpError:
        return None
    return chain.steps if chain else None


def _joins(links: Links, stops: list[str], options: Options) -> bool:
    if options.open_ends:
        links = links.with_words([stops[0], stops[-1]])
    graph = links.graph(len(stops[0]))
    found = graph.numbered(stops)
    return len(found) == len(stops) and len({graph.components[n] for n in found}) == 1


def _moves_that_join(word_list: WordList, stops: list[str], options: Options) -> Moves | None:
    def more_moves() -> Iterator[Moves]:
        unused = [name for name in MOVES if name not in options.moves]
        yield from (Moves([*options.moves, name]) for name in unused)
        if len(unused) > 1:
            yield Moves(MOVES)

    if word_list.size > _MOST_WORDS_FOR_OTHER_MOVES:
        return None
    links = word_list.links
    try:
        return next((m for m in more_moves() if _joins(links.with_moves(m), stops, options)), None)
    except LimitError:
        return None


def _builtin_that_joins(word_list: WordList, stops: list[str], options: Options) -> str | None:
    def joins(name: str) -> bool:
        if not options.open_ends and not all(name in builtin.lists_with(w) for w in stops):
            return False
        return _joins(_builtin_links(name).with_moves(options.moves), stops, options)

    # Each list holds the last, so if the largest fails they all do.
    *names, largest = builtin.LEVELS
    if builtin.size(largest) <= word_list.size or not joins(largest):
        return None
    return next((n for n in names if builtin.size(n) > word_list.size and joins(n)), largest)


class _BuiltinLoader(MemoryLoader):
    """Reads only the lengths that are asked for, and stores nothing."""

    def __init__(self, name: str) -> None:
        self._name = name

    def lengths(self) -> range:
        return builtin.lengths(self._name)

    def words(self, length: int) -> LengthGroup:
        return builtin.words_of_length(self._name, length)


@cache
def _builtin_links(name: str) -> Links:
    return Links(_BuiltinLoader(name))
