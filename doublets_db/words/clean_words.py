"""A clean word list, ready to be stored."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from itertools import chain
from typing import NamedTuple, Self

from doublets_db.words.letters import ANY_LETTERS, Letters
from doublets_db.words.skipped import SkippedEntry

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


@dataclass(frozen=True)
class CleanWords:
    """All that is stored of a list but its edges. It iterates by length and then text."""

    by_length: Mapping[int, LengthGroup]
    counts: Mapping[str, float | None]  # The count, rank or level from which a rarity came.
    letters: Letters = ANY_LETTERS
    definitions: Mapping[str, str] = field(default_factory=dict)
    rarity_from: str | None = None  # Where the rarities were borrowed, if they are not its own.
    flagged: Set[str] = frozenset()  # The words that their dictionary would never suggest.
    skipped: Sequence[SkippedEntry] = ()
    edition: str | None = None  # For a built-in list, a digest of the file that it came from.

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(group.words for group in self.by_length.values())

    def __len__(self) -> int:
        return len(self.rarity)

    @cached_property
    def rarity(self) -> bytes:
        """That of each word in turn."""
        return b"".join(group.rarity for group in self.by_length.values())

    @cached_property
    def has_rarity(self) -> bool:
        return any(self.rarity)

    @cached_property
    def sha256(self) -> str:
        """A digest of the words, their own rarity and the accent setting, and of nothing else."""
        digest = sha256(b"folded" if self.letters.fold_accents else b"accents")
        for group in self.by_length.values():
            # In parts, because the text of a whole length can be hundreds of megabytes.
            for start in range(0, len(group.words), _WORDS_HASHED_AT_ONCE):
                part = group.words[start : start + _WORDS_HASHED_AT_ONCE]
                digest.update("\n".join(["", *part]).encode())
            digest.update(b"\n")
            digest.update(bytes(len(group.rarity)) if self.rarity_from else group.rarity)
        return digest.hexdigest()

    def only(self, kept: set[str]) -> Self:
        """Return the list with just these of its words."""
        rarities = zip(self, self.rarity, strict=True)
        return replace(
            self,
            by_length=group_by_length({word: rarity for word, rarity in rarities if word in kept}),
            counts={word: self.counts[word] for word in kept & self.counts.keys()},
            definitions={word: self.definitions[word] for word in kept & self.definitions.keys()},
            flagged=kept & self.flagged,
        )


def group_by_length(
    rarities: Mapping[str, float | None], unknown: int = 0
) -> dict[int, LengthGroup]:
    """A word whose rarity is None is given `unknown`."""
    groups = defaultdict(list)
    for word in rarities:
        groups[len(word)].append(word)
    by_length = {}
    for length, words in sorted(groups.items()):
        words.sort()
        found = map(rarities.__getitem__, words)
        rarity = bytes([unknown if each is None else int(each) for each in found])
        by_length[length] = LengthGroup(words, rarity)
    return by_length
