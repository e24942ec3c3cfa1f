"""A clean word list, ready to be stored."""

from collections import defaultdict
from collections.abc import Mapping, Set
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from doublets_db.words.letters import ANY_LETTERS, Letters

RAREST = 16
_WORDS_HASHED_AT_ONCE = 100_000


class LengthGroup(NamedTuple):
    """Words of one length, sorted, and the rarity of each."""

    words: list[str]
    rarity: bytes

    def rarities(self) -> dict[str, int]:
        return dict(zip(self.words, self.rarity, strict=True))


class ListedWord(NamedTuple):
    """A word of a list that exists already."""

    word: str
    rarity: int
    times: float | None  # Its count.
    definition: str | None


class CleanWords:
    """`counts` holds the count, rank or level from which a word's rarity came.

    `rarity_from` names where the rarities were borrowed, if they are not the list's own, and
    `flagged` has the words that their dictionary would never suggest. `sha256` covers the words,
    their own rarity and the accent setting, and nothing else.
    """

    def __init__(
        self,
        by_length: dict[int, LengthGroup],
        counts: Mapping[str, float | None],
        letters: Letters = ANY_LETTERS,
        definitions: Mapping[str, str] | None = None,
        rarity_from: str | None = None,
        flagged: Set[str] = frozenset(),
    ) -> None:
        self.by_length = by_length
        self.counts = counts
        self.definitions = definitions or {}
        self.letters, self.rarity_from, self.flagged = letters, rarity_from, flagged
        self.has_rarity = any(any(group.rarity) for group in by_length.values())

    @cached_property
    def sha256(self) -> str:
        digest = sha256(b"folded" if self.letters.fold_accents else b"accents")
        for group in self.by_length.values():
            # In parts, because the text of a whole length can be hundreds of megabytes.
            for start in range(0, len(group.words), _WORDS_HASHED_AT_ONCE):
                part = group.words[start : start + _WORDS_HASHED_AT_ONCE]
                digest.update("\n".join(["", *part]).encode())
            digest.update(b"\n")
            digest.update(bytes(len(group.rarity)) if self.rarity_from else group.rarity)
        return digest.hexdigest()

    def __len__(self) -> int:
        return sum(len(group.words) for group in self.by_length.values())


def group_by_length(rarities: Mapping[str, int]) -> dict[int, LengthGroup]:
    groups = defaultdict(list)
    for word in rarities:
        groups[len(word)].append(word)
    for words in groups.values():
        words.sort()
    return {
        length: LengthGroup(words, bytes(map(rarities.__getitem__, words)))
        for length, words in sorted(groups.items())
    }
