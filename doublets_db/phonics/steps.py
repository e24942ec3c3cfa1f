"""The steps of a word chain: one grapheme and one sound are changed, added or dropped."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz.distance import Levenshtein

from doublets_db.phonics.spellings import Correspondence, Word

Place = Literal["first", "middle", "last"]
PLACES: tuple[Place, ...] = ("first", "middle", "last")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


@dataclass(frozen=True, eq=False)
class Step:
    before: Word
    after: Word
    index: int  # Of the grapheme that goes, or else of the one that comes.
    place: Place

    @property
    def old(self) -> Correspondence | None:
        is_added = len(self.after.parts) > len(self.before.parts)
        return None if is_added else self.before.parts[self.index]

    @property
    def new(self) -> Correspondence | None:
        is_dropped = len(self.after.parts) < len(self.before.parts)
        return None if is_dropped else self.after.parts[self.index]

    @property
    def instruction(self) -> str:
        """What the teacher says."""
        before, after = self.before.text, self.after.text
        if self.old is None:
            where = {"first": "to the start of", "middle": "inside", "last": "to the end of"}
            return f"Add a sound {where[self.place]} {before} to make {after}."
        if self.new is None:
            return f"Take away the {self._sound()} of {before} to make {after}."
        if len(self.before.sounds) != len(self.after.sounds):
            # In mix and miss, a child sees one card change, but hears a sound go.
            return f"Change the {self.old.grapheme} of {before} to make {after}."
        return f"Change the {self._sound()} of {before} to make {after}."

    def _sound(self) -> str:
        if self.place != "middle" or len(self.before.parts) == 3:
            return f"{self.place} sound"
        earlier = sum(len(part.sounds) for part in self.before.parts[: self.index])
        return f"{_ORDINALS[earlier]} sound"


def steps_among(words: Iterable[Word]) -> dict[Word, list[Step]]:
    """Every step from each of the words to another of them."""
    steps: dict[Word, list[Step]] = {word: [] for word in words}
    for one, other, index in _one_grapheme_apart(list(steps)):
        if Levenshtein.distance(one.sounds, other.sounds) == 1:
            last = max(len(one.parts), len(other.parts)) - 1
            place: Place = "first" if index == 0 else "last" if index == last else "middle"
            steps[one].append(Step(one, other, index, place))
    return steps


def _one_grapheme_apart(words: Sequence[Word]) -> Iterator[tuple[Word, Word, int]]:
    by_parts = {word.parts: word for word in words}
    by_rest: defaultdict[tuple[object, ...], list[Word]] = defaultdict(list)
    for word in words:
        for index in range(len(word.parts)):
            rest = word.parts[:index] + word.parts[index + 1 :]
            alike = by_rest[index, rest]
            for other in [*alike, by_parts[rest]] if rest in by_parts else alike:
                yield word, other, index
                yield other, word, index
            alike.append(word)
