"""Where `Links` gets its words and edges from."""

from collections.abc import Collection, Iterable, Mapping
from typing import Protocol

from doublets_db.ladders.graph import Graph
from doublets_db.ladders.moves import CHANGE, Moves
from doublets_db.words.clean_words import LengthGroup, group_by_length
from doublets_db.words.letters import one_form


class Loader(Protocol):
    """One word list, read a length at a time."""

    def lengths(self) -> Collection[int]: ...

    def words(self, length: int) -> LengthGroup:
        """The words of a length, sorted. There may be none."""

    def graph(self, length: int) -> Graph:
        """Those words, joined by one-letter changes. A loader that stores its edges reads them."""
        return compute_graph(self, [length], CHANGE)


class MemoryLoader(Loader):
    """Words that are not stored."""

    def __init__(self, by_length: Mapping[int, LengthGroup]) -> None:
        self._by_length = by_length

    def lengths(self) -> Collection[int]:
        return self._by_length.keys()

    def words(self, length: int) -> LengthGroup:
        return self._by_length.get(length, LengthGroup([], b""))


class ExtendedLoader(Loader):
    """Another loader's words, and a few that it lacks."""

    def __init__(self, base: Loader, extra: Iterable[str]) -> None:
        self._base, self._extra = base, group_by_length(dict.fromkeys(extra, 0))

    def lengths(self) -> Collection[int]:
        return {*self._base.lengths(), *self._extra}

    def words(self, length: int) -> LengthGroup:
        listed = self._base.words(length)
        if length not in self._extra:
            return listed
        return group_by_length(self._extra[length].rarities() | listed.rarities())[length]


def compute_graph(loader: Loader, lengths: Iterable[int], moves: Moves) -> Graph:
    from doublets_db.ladders.edges import CLIQUES, join

    groups = {length: group for length in sorted(lengths) if (group := loader.words(length)).words}
    words = [word for group in groups.values() for word in group.words]
    rarity = b"".join(group.rarity for group in groups.values())
    # The edges are found by length and then text, but a graph is wholly alphabetical.
    order = sorted(range(len(words)), key=words.__getitem__)
    ranks = sorted(range(len(words)), key=order.__getitem__)
    by_length = {length: group.words for length, group in groups.items()}
    if moves.names != CHANGE.names:  # Other moves can take a final letter from a word's end.
        by_length = {length: list(map(one_form, some)) for length, some in by_length.items()}
    pairs = join((found for name in moves.names for found in CLIQUES[name](by_length)), ranks)
    return Graph([words[i] for i in order], bytes(rarity[i] for i in order), pairs)
