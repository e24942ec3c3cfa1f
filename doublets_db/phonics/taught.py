"""What a class has been taught, and so which words it can read."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Self

from doublets_db.errors import InputError
from doublets_db.phonics.spellings import Correspondence, Word, correspondences, words
from doublets_db.wording import listed, quoted

# The graphemes of each stage are in correspondences.tsv.
STAGE_NAMES = (
    "s a t p i n",
    "m d g o c k",
    "ck e u r h b f l ff ll ss",
    "j v w x y z zz qu",
    "sh ch th ng nk",
    "neighbouring consonants",
    "split digraphs",
    "vowels with r",
    "long vowel teams",
    "more vowel teams",
)
STAGES = len(STAGE_NAMES)
BLENDS_STAGE = 6  # Neighbouring consonants are taught here.


@dataclass(frozen=True)
class Taught:
    parts: frozenset[Correspondence]
    blends: bool  # Whether consonants may be neighbours, as in stop and hand.

    @classmethod
    def by_stage(cls, stage: int) -> Self:
        parts = (part for part in correspondences().values() if part.stage and part.stage <= stage)
        return cls(frozenset(parts), blends=stage >= BLENDS_STAGE)

    def words(self) -> list[Word]:
        """The words in which every correspondence has been taught."""
        return [word for word in self._candidates() if self.parts.issuperset(word.parts)]

    def most_useful(self) -> tuple[Correspondence, int]:
        """The untaught correspondence that would add most words, and how many.

        If none would add a word by itself, it is the one that brings most words closer.
        """
        lacks = [set(word.parts) - self.parts for word in self._candidates()]
        alone = Counter(part for parts in lacks if len(parts) == 1 for part in parts)
        with_one_more = Counter(part for parts in lacks if len(parts) == 2 for part in parts)
        best = max(correspondences().values(), key=lambda part: (alone[part], with_one_more[part]))
        return best, alone[best]

    def _candidates(self) -> Iterator[Word]:
        return (word for word in words().values() if self.blends or not word.has_blend)


def grapheme_names(text: str) -> list[str]:
    """The graphemes in a text, however a scheme writes them.

    >>> grapheme_names("Week 1: S, a, /t/\\nWeek 2: -ck a-e ow (cow)")
    ['s', 'a', 't', 'ck', 'a_e', 'ow:cow']
    """
    text = re.sub(r"^.*\d\s*[:.)]", "", text.lower(), flags=re.MULTILINE)
    text = re.sub(r"\b([aeiou])[-–_]e\b", r"\1_e", text)
    text = re.sub(r"[ \t]*\((\w+)\)", r":\1", text)
    return re.findall(r"[\w:]+", text)


def named(name: str, field: str) -> list[Correspondence]:
    """The correspondences that "ow" or "ow:cow" means. Any word of ours can be the keyword."""
    grapheme, _, keyword = name.partition(":")
    spelling = [part for part in correspondences().values() if part.grapheme == grapheme]
    if not spelling:
        raise InputError(_unknown(grapheme), field)
    if not keyword:
        return [part for part in spelling if part.is_taught_first]
    in_keyword = words()[keyword].parts if keyword in words() else ()
    if found := [part for part in spelling if part in in_keyword]:
        return found
    choices = listed([f"{grapheme}:{part.keyword}" for part in spelling], "or")
    raise InputError(f"{quoted(name)} is not a sound that we know. Write {choices}.", field)


def _unknown(grapheme: str) -> str:
    table = correspondences().values()
    # A scheme may teach as one unit, such as "all", what is a sound of a shorter grapheme here.
    by_keyword = [part.name for part in table if part.keyword.endswith(grapheme)]
    alike = get_close_matches(grapheme, sorted({part.grapheme for part in table}), 5, 0.5)
    if near := [*dict.fromkeys(by_keyword[:2] + alike)]:
        return f"{quoted(grapheme)} is not a grapheme that we know. Near it: {listed(near)}."
    return f"{quoted(grapheme)} is not an English grapheme, and phonics is in English only."
