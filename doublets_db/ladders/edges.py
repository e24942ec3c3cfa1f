"""Finding the edges between words with NumPy, without comparing every pair.

Each kind of move finds cliques: groups in which every word is one move from every other. Their
sizes give the number of edges before any edge is made.

Words come as a mapping from length to sorted words, and are numbered by length and then text.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from doublets_db import limits
from doublets_db.errors import LimitError

WordsByLength = Mapping[int, Sequence[str]]
Numbers = NDArray[np.int32]


class Cliques(NamedTuple):
    members: Numbers  # One clique after another.
    sizes: NDArray[np.int64]

    @property
    def edges(self) -> int:
        return int((self.sizes * (self.sizes - 1) // 2).sum())


def first_numbers(words: WordsByLength) -> dict[int, int]:
    """The number of the first word of each length."""
    firsts, total = {}, 0
    for length in sorted(words):
        firsts[length] = total
        total += len(words[length])
    return firsts


def change_cliques(words: WordsByLength) -> Iterator[Cliques]:
    """Words differ at one position if they share what comes before it and what comes after."""
    for length, first in first_numbers(words).items():
        letters = _codes(words[length]).reshape(-1, length)
        shared_prefix = _shared_with_previous(letters)
        # In sorted order equal prefixes are adjacent, so a running count numbers them. The last
        # position needs nothing more, and alone puts most dense lists past the limit on edges.
        yield _equal_groups(np.cumsum(shared_prefix < length - 1, dtype=np.int32), first)
        backwards = np.argsort(_joined(letters[:, ::-1]))
        shared_suffix = _shared_with_previous(letters[backwards, ::-1])
        suffixes = np.empty(len(letters), np.int64)
        for position in range(length - 1):
            prefixes = np.cumsum(shared_prefix < position, dtype=np.int64)
            suffixes[backwards] = np.cumsum(shared_suffix < length - 1 - position)
            yield _equal_groups(prefixes << 32 | suffixes, first)


def anagram_cliques(words: WordsByLength) -> Iterator[Cliques]:
    for length, first in first_numbers(words).items():
        letters = _codes(words[length]).reshape(-1, length)
        yield _equal_groups(_joined(np.sort(letters)), first)


def add_remove_cliques(words: WordsByLength) -> Iterator[Cliques]:
    """Cliques of two: a word, and what is left of it without one letter."""
    firsts = first_numbers(words)
    for length in firsts:
        if length - 1 not in firsts:
            continue
        # Coded together, so that a letter has one code in both.
        codes = _codes([*words[length], *words[length - 1]])
        longer_codes, shorter_codes = np.split(codes, [length * len(words[length])])
        letters = longer_codes.reshape(-1, length)
        shorter = _joined(shorter_codes.reshape(-1, length - 1))
        for position in range(length):
            left = _joined(np.delete(letters, position, axis=1))
            places = np.searchsorted(shorter, left).clip(max=len(shorter) - 1)
            found = shorter[places] == left
            if position:  # Removing either of a double letter leaves the same word.
                found &= letters[:, position] != letters[:, position - 1]
            ends = places[found] + firsts[length - 1], np.flatnonzero(found) + firsts[length]
            yield Cliques(np.column_stack(ends).ravel().astype(np.int32), np.full(len(ends[0]), 2))


CLIQUES = {"change": change_cliques, "add-remove": add_remove_cliques, "anagram": anagram_cliques}


def join(cliques: Iterable[Cliques], renumber: Sequence[int] | None = None) -> Numbers:
    """The two ends of each edge in turn, sorted, with the smaller end first."""
    kept, total = [], 0
    for group in cliques:
        kept.append(group)
        total += group.edges
        if total > limits.MAX_EDGES:
            raise LimitError(
                f"These words would make more than {limits.MAX_EDGES:,} edges, which is the limit."
                " Use fewer words."
            )
    new_numbers = None if renumber is None else np.asarray(renumber, np.int32)
    packed = np.empty(total, np.int64)
    filled = 0
    while kept:
        members, sizes = kept.pop()
        members = members if new_numbers is None else new_numbers[members]
        # Pair each member with the one `gap` places later in its clique, for every gap.
        places = np.arange(len(members))
        ends = np.repeat(np.cumsum(sizes), sizes)
        for gap in range(1, int(sizes.max(initial=0))):
            fits = places + gap < ends
            places, ends = places[fits], ends[fits]
            a, b = members[places].astype(np.int64), members[places + gap].astype(np.int64)
            packed[filled : filled + len(a)] = np.minimum(a, b) << 32 | np.maximum(a, b)
            filled += len(a)
    packed.sort()
    pairs = np.empty(2 * total, np.int32)
    np.right_shift(packed, 32, out=pairs[0::2], casting="unsafe")
    np.bitwise_and(packed, 0x7FFFFFFF, out=pairs[1::2], casting="unsafe")
    return pairs


def _codes(words: Sequence[str]) -> NDArray[Any]:
    """Every letter in turn, as the smallest integers that keep the letters in order."""
    text = "".join(words)
    if not text.isascii():
        alphabet = sorted(set(text))
        if len(alphabet) > 255:
            return np.frombuffer(text.encode("utf-32-be"), ">u4")
        text = text.translate({ord(letter): rank for rank, letter in enumerate(alphabet, 1)})
    return np.frombuffer(text.encode("latin-1"), np.uint8)


def _joined(letters: NDArray[Any]) -> NDArray[np.bytes_]:
    """Each row as one value, which compares as its word does."""
    rows = np.ascontiguousarray(letters, letters.dtype.newbyteorder(">"))
    return rows.view(f"S{rows.shape[1] * rows.itemsize}").ravel()


def _shared_with_previous(letters: NDArray[Any]) -> NDArray[Any]:
    """How many leading letters each row shares with the one before."""
    shared = np.zeros(len(letters), np.min_scalar_type(letters.shape[1]))
    shared[1:] = np.argmax(letters[1:] != letters[:-1], axis=1)
    return shared


def _equal_groups(keys: NDArray[Any], first: int) -> Cliques:
    order = np.argsort(keys).astype(np.int32)
    ordered = keys[order]
    starts = np.flatnonzero(np.concatenate(([True], ordered[1:] != ordered[:-1])))
    sizes = np.diff(starts, append=len(keys))
    members = order[np.repeat(sizes > 1, sizes)] + first
    return Cliques(members, sizes[sizes > 1])
