"""Which words an answer may use, and which of them are best."""

from collections.abc import Container, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from doublets_db.ladders.loaders import Loader
from doublets_db.puzzles.inflections import possible_stems
from doublets_db.words.language_data import ADULT, EverydayWord
from doublets_db.words.letters import ANY_LETTERS, Letters

# What a word costs a chain. A word with a clue costs 0, 1 or 3, by the age at which it is known.
# One without costs from 2 to 10 by its rarity, and more if it is inflected or odd.
_BY_AGE = {8: 0, 12: 1, ADULT: 3}
_UNCLUED, _INFLECTED, _ODD = 2, 12, 200
FOR_CHILDREN = 1
CLUED = 3
UNINFLECTED = 10
EVERYDAY = 16
ANY = 210
# The setter looks among the words up to each of these costs in turn.
TIERS = (FOR_CHILDREN, CLUED, 4, 5, 7, UNINFLECTED, EVERYDAY, ANY)
_CLUED_LENGTHS = range(3, 6)
_COMMON, _COMMON_IF_VETTED = 10, 4  # The greatest rarity of an everyday word.


class Rating(NamedTuple):
    """How well a word suits a puzzle."""

    cost: int  # The less, the better.
    is_good_end: bool
    is_everyday: bool  # Whether a key may offer it in another answer.


@dataclass(frozen=True)
class AnswerWords:
    """The answers' list, less the `barred` words and those above `age`, plus the `given` ones."""

    answers: Loader
    barred: Container[str] = frozenset()
    given: Set[str] = frozenset()
    everyday_words: Mapping[str, EverydayWord] = field(default_factory=dict)
    age: int | None = None
    # Whether those cover the list, so that a short word which they lack is an oddity.
    is_vetted: bool = False
    endings: Mapping[str, Sequence[str]] = field(default_factory=dict)  # Those that inflect.
    commonest_are_dull: bool = False  # Rarity 0 marks words such as "the", which make poor ends.
    letters: Letters = ANY_LETTERS
    open_ends: frozenset[str] = frozenset()  # The given words that the judge's list lacks.
    # The answers' rarities by length, as far as they have been read.
    loaded: dict[int, Mapping[str, int]] = field(default_factory=dict, compare=False)

    def ratings(self, words: Iterable[str]) -> dict[str, Rating]:
        """Rate those of the words that an answer may use."""
        if self.age is not None:  # Few words have an age, and the rest need not be looked up.
            words = filter({*self.everyday_words, *self.given}.__contains__, words)
        found = {}
        for word in words:
            rarity = self._rarities(len(word)).get(word)
            if rarity is not None and word not in self.barred and self.suits_age(word):
                found[word] = self._rating(word, rarity)
            elif word in self.given:
                found[word] = Rating(UNINFLECTED, True, False)
        return found

    def serves_for(self, other: "AnswerWords") -> bool:
        """Whether it differs from the other only by given words that would be used anyway."""
        if self != replace(other, given=self.given) or not self.given >= other.given:
            return False
        return all(self.age is None and self._is_listed(word) for word in self.given - other.given)

    def suits_age(self, word: str) -> bool:
        if self.age is None or word in self.given:
            return True
        return word in self.everyday_words and self.everyday_words[word].age <= self.age

    def _rating(self, word: str, rarity: int) -> Rating:
        if known := self.everyday_words.get(word):
            return Rating(_BY_AGE[known.age], known.is_good_end, known.age < ADULT)
        cost = _UNCLUED + rarity // 2
        is_common = rarity <= (_COMMON_IF_VETTED if self.is_vetted else _COMMON)
        stems = possible_stems(word, self.endings)
        if any(map(self._is_listed, stems)):
            is_mild = not any(map(self._is_for_adults, stems))
            return Rating(cost + (_INFLECTED if is_mild else _ODD), False, is_common and is_mild)
        if self.is_vetted and len(word) in _CLUED_LENGTHS:
            return Rating(cost + _ODD, False, False)
        is_short = self.is_vetted and len(word) < _CLUED_LENGTHS.start
        is_dull = is_short or (self.commonest_are_dull and not rarity)
        return Rating(cost, not is_dull, is_common)

    def _is_listed(self, word: str) -> bool:
        return word in self._rarities(len(word))

    def _is_for_adults(self, word: str) -> bool:
        return word in self.everyday_words and self.everyday_words[word].age == ADULT

    def _rarities(self, length: int) -> Mapping[str, int]:
        if length not in self.loaded:
            self.loaded[length] = self.answers.words(length).rarities()
        return self.loaded[length]
