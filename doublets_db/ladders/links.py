"""The adjacency of a word list, in memory."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING

from doublets_db.errors import UnknownWordError
from doublets_db.ladders.chain import Chain
from doublets_db.ladders.graph import Graph
from doublets_db.ladders.loaders import ExtendedLoader, Loader, MemoryLoader, compute_graph
from doublets_db.ladders.moves import CHANGE, Moves
from doublets_db.wording import quoted
from doublets_db.words.clean_words import group_by_length
from doublets_db.words.letters import ANY_LETTERS

if TYPE_CHECKING:
    import networkx

    from doublets_db.ladders.distances import DistanceTable


class Links:
    """Which words are one move apart. Each word length is loaded once, on first use.

    Among equally short chains, those without `rude_words` come first.

    >>> links = Links.from_words(["cat", "cot", "cut", "dog"])
    >>> links.get_candidates("cat"), links.get_candidates("dog")
    (('cot', 'cut'), None)
    """

    def __init__(
        self, loader: Loader, moves: Moves = CHANGE, rude_words: Collection[str] = ()
    ) -> None:
        self.loader = loader
        self.moves = moves
        self._graphs: dict[int, Graph] = {}
        self._candidates: dict[int, dict[str, tuple[str, ...]]] = {}
        self._rude_words = rude_words
        self._variants: dict[tuple[str, ...], Links] = {}
        self._extended: dict[frozenset[str], Links] = {}

    @classmethod
    def from_words(cls, words: Iterable[str] | Mapping[str, int]) -> Links:
        """Links that need no database. A mapping gives each word's rarity."""
        given = words if isinstance(words, Mapping) else dict.fromkeys(words, 0)
        clean = ANY_LETTERS.clean
        rarities = {word: rarity for text, rarity in given.items() if (word := clean(text))}
        return cls(MemoryLoader(group_by_length(rarities)))

    def get_candidates(self, word: str) -> tuple[str, ...] | None:
        """The words one move from `word`, in alphabetical order, or None if there are none."""
        table = self._candidates.get(len(word))
        if table is None:
            table = self._candidates[len(word)] = self._tabulate(len(word))
        return table.get(word)

    def shortest_chain(self, start: str, end: str) -> Chain | None:
        """Of the shortest chains, the one with the least total rarity, then the first from a to z.

        >>> Links.from_words({"cat": 0, "cot": 0, "cog": 9, "dot": 2, "dog": 0}).shortest_chain(
        ...     "cat", "dog"
        ... )
        Chain(['cat', 'cot', 'dot', 'dog'])
        """
        graph = self._graphs.get(len(start)) or self.graph(len(start))
        try:
            first, last = graph.numbers[start], graph.numbers[end]
        except KeyError:
            self.require(start, end)
            return None
        words = graph.scratch.searcher.best_chain(first, last)
        return None if words is None else Chain(words)

    def distances(self, length: int) -> DistanceTable:
        """The fewest steps between every two words of a length. Past 1 GB, raises `LimitError`.

        >>> found = Links.from_words(["cat", "cot", "emu"]).distances(3)
        >>> found.words, found.table.tolist(), found.no_chain
        (('cat', 'cot', 'emu'), [[0, 1, 255], [1, 0, 255], [255, 255, 0]], 255)
        """
        from doublets_db.ladders.distances import Distances

        return Distances(self.graph(length)).table(length)

    def distance_blocks(self, length: int) -> Iterator[DistanceTable]:
        """The rows of `distances`, however large it is, for up to 256 `starts` at a time."""
        from doublets_db.ladders.distances import Distances

        return Distances(self.graph(length)).table_blocks(length)

    def to_networkx(self, length: int | None = None) -> networkx.Graph[str]:
        """The words of one length or of all, each with its `rarity`, isolated ones included.

        >>> graph = Links.from_words({"cat": 0, "cot": 4, "dog": 1}).to_networkx(3)
        >>> list(graph.nodes(data="rarity")), list(graph.edges)
        ([('cat', 0), ('cot', 4), ('dog', 1)], [('cat', 'cot')])
        """
        import networkx

        made: networkx.Graph[str] = networkx.Graph()
        lengths = self.loader.lengths() if length is None else [length]
        for graph in dict.fromkeys(map(self.graph, lengths)):
            kept = [n for n, word in enumerate(graph.words) if len(word) in lengths]
            made.add_nodes_from((graph.words[n], {"rarity": graph.rarity[n]}) for n in kept)
            edges = (graph.spelled((a, b)) for a in kept for b in graph.neighbors(a) if a < b)
            made.add_edges_from((a, b) for a, b in edges if b in made)
        return made

    def __contains__(self, word: str) -> bool:
        return word in self.graph(len(word)).numbers

    def require(self, *words: str) -> None:
        """Raise `UnknownWordError` unless every word is in the list."""
        for word in words:
            if word not in self:
                raise UnknownWordError(f"{quoted(word)} is not in the word list.")

    def graph(self, length: int) -> Graph:
        """The graph that holds the words of a length, and all that they can reach."""
        if length not in self._graphs:
            graph = self._load(length)
            graph.mark_rude(self._rude_words)
            self._graphs[length] = graph
        return self._graphs[length]

    def with_moves(self, moves: Moves | str | Iterable[str]) -> Links:
        """Return the same words under other moves."""
        moves = moves if isinstance(moves, Moves) else Moves(moves)
        if moves.names == self.moves.names:
            return self
        if moves.names not in self._variants:
            self._variants[moves.names] = Links(self.loader, moves, self._rude_words)
        return self._variants[moves.names]

    def with_words(self, extra: Iterable[str]) -> Links:
        """Return these links with more words. Only the latest such are kept, being large."""
        words, latest = frozenset(extra), self._extended
        if words not in latest:
            loader = ExtendedLoader(self.loader, words)
            self._extended = latest = {words: Links(loader, self.moves, self._rude_words)}
        return latest[words]

    def _load(self, length: int) -> Graph:
        if self.moves.names == CHANGE.names:
            return self.loader.graph(length)
        if not self.moves.resizes:
            return compute_graph(self.loader, [length], self.moves)
        if loaded := list(self._graphs.values()):
            return loaded[0]  # One graph holds every length.
        return compute_graph(self.loader, self.loader.lengths(), self.moves)

    def _tabulate(self, length: int) -> dict[str, tuple[str, ...]]:
        graph = self.graph(length)
        return {
            word: graph.spelled(graph.neighbors(number))
            for number, word in enumerate(graph.words)
            if len(word) == length and graph.degree(number)
        }
