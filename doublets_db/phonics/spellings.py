"""English graphemes with their sounds, and the children's words that are spelt with them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from doublets_db.words.language_data import language_data

# Only the names of vowel sounds have these letters.
_VOWEL_LETTERS = frozenset("aeiou")


@dataclass(frozen=True, eq=False)
class Correspondence:
    """A grapheme with one of the sounds that it spells. Each exists once."""

    grapheme: str  # A split digraph is written a_e.
    keyword: str  # A word in which the grapheme has this sound.
    sounds: tuple[str, ...]  # One, except that x, qu and a few more spell two.
    is_taught_first: bool  # Whether a teacher who names the grapheme alone means this.
    stage: int | None

    @property
    def name(self) -> str:
        """How a teacher asks for it."""
        return self.grapheme if self.is_taught_first else f"{self.grapheme}:{self.keyword}"

    @property
    def is_vowel(self) -> bool:
        return not _VOWEL_LETTERS.isdisjoint("".join(self.sounds))


@dataclass(frozen=True, eq=False)
class Word:
    """A word, as the correspondences that a child sounds out. Each exists once."""

    text: str
    parts: tuple[Correspondence, ...]
    is_familiar: bool  # To a child of 5 or 6.

    @property
    def sounds(self) -> tuple[str, ...]:
        return tuple(sound for part in self.parts for sound in part.sounds)

    @property
    def has_blend(self) -> bool:
        """Whether two consonants are neighbours, as in stop and hand."""
        return any(not (one.is_vowel or two.is_vowel) for one, two in pairwise(self.parts))


@cache
def correspondences() -> Mapping[str, Correspondence]:
    """Every correspondence, under its grapheme and keyword: "ow:cow"."""
    rows = language_data("en").rows("correspondences.tsv")
    return {
        f"{grapheme}:{keyword}": Correspondence(
            grapheme,
            keyword,
            tuple(sounds.split()),
            is_taught_first == "y",
            None if stage == "-" else int(stage),
        )
        for grapheme, keyword, sounds, _, is_taught_first, stage in rows
    }


@cache
def words() -> Mapping[str, Word]:
    """Every word that can be in a chain, in alphabetical order."""
    table = correspondences()
    return {
        text: Word(text, tuple(table[part] for part in parts.split()), age == "5")
        for text, age, parts in language_data("en").rows("phonics.tsv")
    }
