"""What a teacher may ask of `phonics`, and checking it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from os import PathLike

from doublets_db.advice import Remedy
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.phonics.spellings import Correspondence, Word
from doublets_db.phonics.steps import PLACES, Place
from doublets_db.phonics.taught import STAGES, Taught, grapheme_names, named
from doublets_db.reading.given_files import read_lines
from doublets_db.wording import listed

DEFAULT_WORDS, MOST_WORDS = 8, 20
DEFAULT_CHAINS, MOST_CHAINS = 5, 100
_Given = str | PathLike[str]


@dataclass(frozen=True, kw_only=True)
class PhonicsOptions:
    """The keywords of `phonics`. It needs either `taught` or `stage`.

    taught: The graphemes that the class knows, as "s, a, t, ow:cow". A path object is a file.
    stage: How far the class is in our own sequence of graphemes.
    blends: Allow neighbouring consonants. By default they come with stage 6, and not with `taught`.
    focus: A taught grapheme for half the words or more.
    change: The one place at which words change: "first", "middle" or "last".
    words: How many words a chain has.
    number: How many chains to make.
    seed: Repeats an earlier set.
    collection: Repeat none of this collection's chains, and add the set to it.
    record: If false, leave the adding to `collections.add`.
    """

    taught: _Given | Iterable[_Given] = ()
    stage: int | None = None
    blends: bool | None = None
    focus: str | None = None
    change: Place | None = None
    words: int | None = None
    number: int | None = None
    seed: int | None = None
    collection: str | None = None
    record: bool = True

    def __post_init__(self) -> None:
        check_range("stage", self.stage, most=STAGES)
        check_range("words", self.words, 2, MOST_WORDS, noun="number of words")
        check_range("number", self.number, most=MOST_CHAINS, noun="number of chains")
        check_range("seed", self.seed, least=0)
        if self.change not in (None, *PLACES):
            raise InputError(f"The place of a change is {listed(PLACES, 'or')}.", "change")
        if self.taught and self.stage:
            cause = "A stage has its own graphemes, so give one or the other."
            raise InputError(cause, "stage", Remedy.drop("stage"), Remedy.drop("taught"))

    def what_is_taught(self) -> Taught:
        if self.stage:
            taught = Taught.by_stage(self.stage)
        elif names := grapheme_names(self._taught_text()):
            parts = frozenset(part for name in names for part in named(name, "taught"))
            taught = Taught(parts, blends=False)
        else:
            cause = "Say which graphemes the class has been taught."
            raise InputError(cause, "taught", Remedy("taught"), Remedy("stage"))
        return taught if self.blends is None else replace(taught, blends=self.blends)

    def practice(self, readable: Iterable[Word]) -> set[Word]:
        """Those of the words that are new at this stage, unless a focus says what to practise."""
        if not self.stage or self.focus:
            return set()
        return set(readable) - set(Taught.by_stage(self.stage - 1).words())

    def focus_among(self, taught: Taught) -> set[Correspondence]:
        """The taught sounds of the focus. So if a class knows only ow:cow, "ow" means that."""
        if not self.focus:
            return set()
        names = grapheme_names(self.focus)
        if len(names) != 1:
            raise InputError("The focus is one grapheme, such as sh or ow:cow.", "focus")
        meant = named(names[0], "focus")
        if found := taught.parts.intersection(meant):
            return set(found)
        if found_by_letters := {part for part in taught.parts if part.grapheme == names[0]}:
            return found_by_letters
        remedies = [Remedy.drop("focus")]
        if self.stage and meant[0].stage:
            remedies.insert(0, Remedy("stage", meant[0].stage))
        raise InputError(f"{names[0]} is not among the taught graphemes.", "focus", *remedies)

    def _taught_text(self) -> str:
        items = [self.taught] if isinstance(self.taught, str | PathLike) else self.taught
        lines = ([item] if isinstance(item, str) else read_lines(item) for item in items)
        return "\n".join(chain.from_iterable(lines))
