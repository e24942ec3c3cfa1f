"""The record of entries that did not become words."""

from collections import Counter, defaultdict
from typing import NamedTuple

from doublets_db import limits
from doublets_db.words.cleaning import Reason

_EXAMPLES = 3
_LONGEST_KEPT = 100


class SkippedEntry(NamedTuple):
    word: str  # The entry as it would be looked up.
    entry: str
    reason: str
    source: str
    line: int


class Skipped:
    """Counts every entry, and keeps the first million."""

    def __init__(self) -> None:
        self.counts: Counter[Reason] = Counter()
        self.examples: dict[Reason, list[str]] = defaultdict(list)
        self.entries: list[SkippedEntry] = []

    def add(self, word: str, entry: str, reason: Reason, source: str, line: int) -> None:
        self.counts[reason] += 1
        if self.counts[reason] <= _EXAMPLES:
            self.examples[reason].append(entry[:_LONGEST_KEPT])
        if len(self.entries) < limits.MAX_SKIPPED_KEPT:
            self.entries.append(
                SkippedEntry(
                    word[:_LONGEST_KEPT], entry[:_LONGEST_KEPT], reason.value, source, line
                )
            )

    def extend(self, other: "Skipped") -> None:
        self.counts.update(other.counts)
        for reason, examples in other.examples.items():
            self.examples[reason] = (self.examples[reason] + examples)[:_EXAMPLES]
        self.entries += other.entries[: limits.MAX_SKIPPED_KEPT - len(self.entries)]
