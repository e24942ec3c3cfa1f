"""The immutable chain of words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from threading import Lock


class Chain:
    """A sequence of words that never changes.

    `add` takes constant time and memory, because a chain shares its prefix with its parent.

    >>> chain = Chain("head").add("heal")
    >>> list(chain.add("teal")), len(chain), chain.last, "teal" in chain
    (['head', 'heal', 'teal'], 2, 'heal', False)
    """

    __slots__ = ("_index", "_length", "_own_words", "_parent")

    def __init__(self, words: str | Iterable[str] = ()) -> None:
        self._own_words = own = (words,) if isinstance(words, str) else tuple(words)
        self._length = len(own)
        self._parent: Chain | None = None
        self._index: _FamilyIndex | None = None

    def add(self, word: str) -> Chain:
        """A new chain, one word longer."""
        child = Chain.__new__(Chain)
        child._own_words = (word,)
        child._length = self._length + 1
        child._parent = self
        child._index = self._index or self._new_index()
        return child

    @property
    def last(self) -> str:
        return self._own_words[-1]

    @property
    def steps(self) -> int:
        return self._length - 1

    def unused(self, words: Iterable[str]) -> list[str]:
        """Those of `words` that are not in the chain."""
        return (self._index or self._new_index()).absent(words, self)

    def _new_index(self) -> _FamilyIndex:
        self._index = _FamilyIndex()
        return self._index

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and not self.unused((word,))

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[str]:
        if self._parent is None:
            return iter(self._own_words)
        parts = []
        chain: Chain | None = self
        while chain is not None:
            parts.append(chain._own_words)
            chain = chain._parent
        return (word for part in parts[::-1] for word in part)

    def __eq__(self, other: object) -> bool:
        return tuple(self) == tuple(other) if isinstance(other, Chain) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[type[Chain], tuple[tuple[str, ...]]]:
        return Chain, (tuple(self),)

    def __repr__(self) -> str:
        return f"Chain({list(self)})"


class _FamilyIndex:
    """One set of words for all the chains grown from one root: those of the chain last asked.

    Moving it to another chain costs the words in which the two differ. A search asks about near
    relatives in turn, so `in` is quick without a set for each chain.
    """

    def __init__(self) -> None:
        self._lock = Lock()
        self._lineage: dict[int, Chain] = {}  # That chain and its ancestors, by length.
        self._added_at: dict[str, int] = {}

    def absent(self, words: Iterable[str], chain: Chain) -> list[str]:
        with self._lock:
            self._move_to(chain)
            present = self._added_at
            return [word for word in words if word not in present]

    def _move_to(self, chain: Chain) -> None:
        lineage, added_at = self._lineage, self._added_at
        missing = []
        shared: Chain | None = chain
        while shared is not None and lineage.get(shared._length) is not shared:
            missing.append(shared)
            shared = shared._parent
        shared_length = -1 if shared is None else shared._length
        while lineage and next(reversed(lineage)) > shared_length:
            length, dropped = lineage.popitem()
            for word in dropped._own_words:
                if added_at.get(word) == length:
                    del added_at[word]
        for ancestor in reversed(missing):
            lineage[ancestor._length] = ancestor
            for word in ancestor._own_words:
                added_at.setdefault(word, ancestor._length)
