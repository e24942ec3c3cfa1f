"""Several sets of words, as one list."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import isfinite, log

from doublets_db import limits
from doublets_db.advice import Remedy
from doublets_db.errors import LimitError
from doublets_db.reading.columns import Scale
from doublets_db.words.clean_words import RAREST, CleanWords, ListedWord, group_by_length
from doublets_db.words.letters import Letters

_UNKNOWN = RAREST + 1  # Above every rarity, so that any source with a count overrules it.


@dataclass
class SourceWords:
    """One source's words. `numbers` has them all, and its values are on the `scale`."""

    scale: Scale | None
    numbers: dict[str, float | None] = field(default_factory=dict)
    counts: dict[str, float | None] = field(default_factory=dict)  # If they are not the numbers.
    definitions: dict[str, str] = field(default_factory=dict)
    flagged: set[str] = field(default_factory=set)

    def add(self, word: str, number: float | None, count: float | None, definition: str) -> None:
        """A word that comes twice is as common as it ever is, and has both definitions."""
        earlier = self.numbers.get(word)
        if earlier is not None:
            commoner = max if self.scale is Scale.COUNT else min
            number = earlier if number is None else commoner(earlier, number)
        self.numbers[word] = number
        if self.scale is Scale.RARITY and number != earlier:
            self.counts[word] = count
        if definition:
            _define(self.definitions, word, definition)


class Merger:
    """A word takes the lowest rarity that it is given. Sources redefine the words of a list."""

    def __init__(self, letters: Letters, max_letters: int | None = None) -> None:
        self._letters, self._longest = letters, max_letters or limits.MAX_LETTERS
        self.borrowed: dict[str, int] = {}
        self._flagged: set[str] = set()
        self._rarities: dict[str, int] = {}
        self._counts: dict[str, float | None] = {}
        self._definitions: dict[str, str] = {}
        self._listed_definitions: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._rarities)

    def add_list(
        self,
        words: Iterable[ListedWord],
        has_rarity: bool,
        flagged: Iterable[str] = (),
        keeps_borrowed: bool = False,
    ) -> None:
        """Without `has_rarity`, only a word with a count keeps its rarity. The others' go to
        `borrowed`, if it `keeps_borrowed`.
        """
        self._flagged.update(map(self._letters.clean, flagged))
        for text, rarity, count, definition in words:
            word = self._letters.clean(text)
            if len(word) > self._longest:
                continue
            if keeps_borrowed:
                self.borrowed[word] = min(rarity, self.borrowed.get(word, RAREST))
            rarity = rarity if has_rarity or count is not None else _UNKNOWN
            if rarity < self._rarities.get(word, _UNKNOWN + 1):
                self._rarities[word] = rarity
                if count is not None:
                    self._counts[word] = count
            if definition:
                _define(self._listed_definitions, word, definition)

    def add_source(self, found: SourceWords) -> None:
        rarities, numbers, is_first = self._rarities, found.numbers, not self._rarities
        if is_first:
            rarities = self._rarities = dict.fromkeys(numbers, _UNKNOWN)
        else:
            rarities.update((word, _UNKNOWN) for word in numbers if word not in rarities)
        check_words(len(rarities))
        self._flagged |= found.flagged
        for word, definition in found.definitions.items():
            _define(self._definitions, word, definition)
        if found.scale is None:
            return
        counts = found.counts if found.scale is Scale.RARITY else numbers
        if is_first:
            self._counts = counts  # A copy could take hundreds of megabytes.
        rarity_of = _rarity_scale(
            [n for n in numbers.values() if n is not None] or [0], found.scale
        )
        for word, number in numbers.items():
            if number is not None and (rarity := rarity_of(number)) < rarities[word]:
                rarities[word], self._counts[word] = rarity, counts[word]

    def word_list(self, without: Iterable[str] = ()) -> tuple[CleanWords, list[str], list[str]]:
        """The list, less some words; those of them that it had; and those that it did not.

        The merger is left empty, since its table is as large as the list.
        """
        # Among words with counts, one without is taken to be rare.
        has_rarity = any(0 < rarity < _UNKNOWN for rarity in set(self._rarities.values()))
        known = bytes.maketrans(bytes([_UNKNOWN]), bytes([RAREST if has_rarity else 0]))
        definitions = self._listed_definitions | self._definitions
        dropped: list[str] = []
        absent: list[str] = []
        for word in dict.fromkeys(map(self._letters.clean, without)):
            (absent if self._rarities.pop(word, None) is None else dropped).append(word)
            self._counts.pop(word, None)
            definitions.pop(word, None)
        by_length = {
            length: group._replace(rarity=group.rarity.translate(known))
            for length, group in group_by_length(self._rarities).items()
        }
        flagged = {word for word in self._flagged if word in self._rarities}
        word_list = CleanWords(by_length, self._counts, self._letters, definitions, flagged=flagged)
        self._rarities = {}
        return word_list, dropped, absent


def check_words(words: int, cause: str = "There are more than {} words") -> None:
    if words > limits.MAX_WORDS:
        raise LimitError(
            cause.replace("{}", f"{limits.MAX_WORDS:,}") + ", which is the limit.",
            "max_letters",
            Remedy("max_letters", lead="To keep only the shorter words,"),
        )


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


def _define(definitions: dict[str, str], word: str, definition: str) -> None:
    earlier = definitions.setdefault(word, definition)
    is_full = len(earlier) >= limits.MAX_DEFINITION
    if earlier != definition and not is_full and definition not in earlier.split("; "):
        definitions[word] = f"{earlier}; {definition}"[: limits.MAX_DEFINITION].rstrip()
