"""Laying out a set of chains as columns of words, for plots and the web page alike."""

from collections import Counter, defaultdict
from itertools import cycle, islice, pairwise
from statistics import fmean
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.ladders.chain_sets import ChainList, ChainSet, Place
from doublets_db.render.formats import width
from doublets_db.wording import counted

MOST_ROWS = 30
MOST_COLUMNS = 80
_MOST_CHAINS_TRIED = 200
_SWEEPS = 7


class Diagram(NamedTuple):
    rows: dict[Place, float]  # Each word's height, with 0 in the middle.
    steps: list[tuple[Place, Place]]
    best: set[Place]
    caption: str

    @property
    def columns(self) -> int:
        return 1 + max(column for column, _ in self.rows)

    @property
    def height(self) -> int:
        return round(1 + 2 * max(self.rows.values()))

    @property
    def letters(self) -> int:
        """The width of the widest word, in which a Chinese character counts as two."""
        return max(width(word) for _, word in self.rows)

    @property
    def has_only_chains(self) -> bool:
        """Whether every path is a chain. One through a word's two places would repeat it."""
        return len({word for _, word in self.rows}) == len(self.rows)


def lay_out(chains: ChainSet) -> Diagram:
    """All the chains if they fit, and otherwise the best that do."""
    first = next(iter(chains))
    if len(first) > MOST_COLUMNS:
        raise InputError(f"A diagram has room for {MOST_COLUMNS} words, not {len(first):,}.")
    steps, shown = chains.steps(), chains.drawn
    if _tallest(steps) > MOST_ROWS:
        few = list(islice(chains, _MOST_CHAINS_TRIED))
        while _tallest(steps := ChainList(few, len(few)).steps()) > MOST_ROWS:
            del few[len(few) * 9 // 10 :]
        shown = len(few)
    places = sorted({place for step in steps for place in step} or {(0, first.last)})
    best = {places[0]}
    for word, following in pairwise(first):
        best |= {min(b for a, b in steps if a in best and (a[1], b[1]) == (word, following))}
    whole = counted(chains.count, "chain")
    caption = whole if shown == chains.count else f"The best {shown:,} of {whole}"
    return Diagram(_untangle(places, steps), sorted(steps), best, caption)


def _tallest(steps: set[tuple[Place, Place]]) -> int:
    return max(Counter(column for column, _ in {b for _, b in steps}).values(), default=1)


def _untangle(places: list[Place], steps: set[tuple[Place, Place]]) -> dict[Place, float]:
    """Sweep to and fro, sorting each column by the mean height of its words' neighbours."""
    columns, before, after = defaultdict(list), defaultdict(list), defaultdict(list)
    for place in places:
        columns[place[0]].append(place)
    for a, b in sorted(steps):
        after[a].append(b)
        before[b].append(a)
    rows = dict.fromkeys(places, 0.0)
    for backwards in islice(cycle([False, True]), _SWEEPS):
        pull = after if backwards else before
        for _, column in sorted(columns.items(), reverse=backwards):
            column.sort(key=lambda place: fmean([rows[other] for other in pull[place]] or [0]))
            rows.update({place: i - (len(column) - 1) / 2 for i, place in enumerate(column)})
    return rows
