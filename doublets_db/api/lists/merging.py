"""A table of words into which others are merged, with their numbers turned into rarities."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import isfinite, log

from doublets_db import limits
from doublets_db.reading.columns import Scale
from doublets_db.words.clean_words import RAREST, CleanWords, group_by_length
from doublets_db.words.letters import Letters


@dataclass
class WordTable:
    """The words of one source, or of several. `numbers` has them all, on the `scale`."""

    scale: Scale | None
    numbers: dict[str, float | None] = field(default_factory=dict)
    counts: dict[str, float | None] = field(default_factory=dict)  # What each rarity came from.
    definitions: dict[str, str] = field(default_factory=dict)
    flagged: set[str] = field(default_factory=set)

    def __len__(self) -> int:
        return len(self.numbers)

    def add(
        self, word: str, number: float | None, count: float | None, definition: str | None
    ) -> None:
        """A word that comes twice is as common as it ever is, and has both definitions."""
        earlier = self.numbers.get(word)
        if earlier is not None:
            commoner = max if self.scale is Scale.COUNT else min
            number = earlier if number is None else commoner(earlier, number)
        self.numbers[word] = number
        if (count is not None or word in self.counts) and number != earlier:
            self.counts[word] = count
        if definition:
            self.definitions[word] = _joined(self.definitions.get(word, definition), definition)

    def merge(self, other: "WordTable") -> None:
        """Add the words of a table that is on the same scale."""
        for word, number in other.numbers.items():
            self.add(word, number, other.counts.get(word), other.definitions.get(word))
        self.flagged |= other.flagged

    def convert_to_rarity(self) -> None:
        scale, numbers = self.scale, self.numbers
        self.scale = Scale.RARITY
        if scale is None:
            return
        if scale is not Scale.RARITY:
            self.counts = numbers.copy()
        rarity_of = _rarity_scale([n for n in numbers.values() if n is not None] or [0], scale)
        for word, number in numbers.items():
            if number is not None:
                numbers[word] = rarity_of(number)

    def word_list(self, letters: Letters, without: list[str]) -> CleanWords:
        """Return a table of rarities as a list, less some words."""
        # Among words with counts, one without is taken to be rare.
        unknown = RAREST if any(self.numbers.values()) else 0
        for word in without:
            for column in self.numbers, self.counts, self.definitions:
                column.pop(word, None)
        by_length = group_by_length(self.numbers, unknown)
        flagged = self.flagged & self.numbers.keys()
        return CleanWords(by_length, self.counts, letters, self.definitions, flagged=flagged)


def _rarity_scale(numbers: list[float], scale: Scale) -> Callable[[float], int]:
    """Spread the numbers' logarithms from 0, for the commonest, to RAREST."""
    if scale is Scale.RARITY:
        return lambda rarity: min(RAREST, max(0, round(rarity)))
    least, most = min(numbers), max(numbers)
    if scale is Scale.RANK:
        return _spread(lambda rank: log(rank - least + 1), least, most)
    if least < 0:  # Negative counts are logarithms already.
        return _spread(float, most, least)
    # A count of zero has no logarithm, so it stands at half the least that has.
    floor = min((count for count in numbers if count), default=1)
    return _spread(lambda count: log(count) if count else log(floor) - log(2), most, least)


def _spread(
    measure: Callable[[float], float], commonest: float, rarest: float
) -> Callable[[float], int]:
    origin = measure(commonest)
    width = measure(rarest) - origin
    if not width or not isfinite(width):
        return lambda number: 0
    return lambda number: round((measure(number) - origin) / width * RAREST)


def _joined(earlier: str, definition: str) -> str:
    is_full = len(earlier) >= limits.MAX_DEFINITION
    if earlier == definition or is_full or definition in earlier.split("; "):
        return earlier
    return f"{earlier}; {definition}"[: limits.MAX_DEFINITION].rstrip()
