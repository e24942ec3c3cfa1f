"""A clean word list, ready to be stored."""

from collections import defaultdict
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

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

    `sha256` covers the words, their rarity and the accent setting, and nothing else.
    """

    def __init__(
        self,
        by_length: dict[int, LengthGroup],
        counts: Mapping[str, float | None],
        fold_accents: bool = False,
        definitions: Mapping[str, str] | None = None,
    ) -> None:
        self.by_length = by_length
        self.counts = counts
        self.definitions = definitions or {}
        self.fold_accents = fold_accents
        self.has_rarity = any(any(group.rarity) for group in by_length.values())
        digest = sha256(b"folded" if fold_accents else b"accents")
        for group in by_length.values():
            # In parts, because the text of a whole length can be hundreds of megabytes.
            for start in range(0, len(group.words), _WORDS_HASHED_AT_ONCE):
                part = group.words[start : start + _WORDS_HASHED_AT_ONCE]
                digest.update("\n".join(["", *part]).encode())
            digest.update(b"\n")
            digest.update(group.rarity)
        self.sha256 = digest.hexdigest()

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
