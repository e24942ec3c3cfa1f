"""From users' files to one clean word list, with an account of all that was left out."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from doublets_db import limits
from doublets_db.errors import InputError, LimitError
from doublets_db.progress import SILENT, Progress
from doublets_db.wording import listed, quoted
from doublets_db.words.clean_words import RAREST, CleanWords, group_by_length
from doublets_db.words.cleaning import Reason, clean, flaw
from doublets_db.words.columns import Choices
from doublets_db.words.numbers import Scale, rarity_scale
from doublets_db.words.shapes import Shape, find_shape, unclear
from doublets_db.words.skipped import Skipped
from doublets_db.words.sources import Source, StrPath

_MOST_THAT_ARE_NAMES = 1 / 4
_NEARLY_ALL = 9 / 10
_ENTRIES_BETWEEN_CHECKS = 1 << 16
_LONGEST_ENTRY = 1000  # Enough to tell that an entry is no word, however long it is.
_UNKNOWN = RAREST + 1  # Above every rarity, so that any source with a count overrules it.

Found = dict[str, float | None]  # LengthGroup, with their counts.


@dataclass(frozen=True)
class ReadOptions:
    """The options of `ingest` that say how to read, under their command-line names."""

    names: str | None = None
    fold_accents: bool = False
    encoding: str | None = None
    column: str | None = None
    count_column: str | None = None
    sheet: str | None = None


class SourceSummary(NamedTuple):
    source: str
    encoding: str | None  # None for a workbook.
    layout: str
    entries: int
    accented: list[str]  # A few words by which to see that the encoding is right.


class Reading(NamedTuple):
    word_list: CleanWords
    sources: list[SourceSummary]
    skipped: Skipped

    @property
    def duplicates(self) -> int:
        entries = sum(source.entries for source in self.sources)
        return entries - self.skipped.counts.total() - len(self.word_list)


def read_words(
    paths: Iterable[StrPath], options: ReadOptions, progress: Progress = SILENT
) -> Reading:
    if options.names not in (None, "keep", "skip"):
        raise InputError('--names is "keep" or "skip".')
    reader = _Reader(options, progress)
    for path in paths:
        reader.read(path)
    return Reading(reader.word_list(), reader.summaries, reader.skipped)


class _Reader:
    """Judges each source alone, and merges their words."""

    def __init__(self, options: ReadOptions, progress: Progress) -> None:
        self.options, self.progress = options, progress
        self.summaries: list[SourceSummary] = []
        self.skipped = Skipped()
        self.rarities: dict[str, int] = {}
        self.counts: Found = {}

    def read(self, path: StrPath) -> None:
        # In two steps, so that the file's bytes are let go before the merge.
        self._merge(*self._read_source(Source.open(path, self.options.encoding)))

    def _read_source(self, source: Source) -> tuple[Found, Scale | None]:
        options = self.options
        shape = find_shape(source, Choices(options.column, options.count_column), options.sheet)
        for line, text in shape.headings:
            self.skipped.add(clean(text), text, Reason.HEADING, source.name, line)
        found, entries = self._gather(source, shape)
        accented = list(islice((word for word in found if not word.isascii()), 3))
        encoding = None if source.is_zip else source.encoding.lower()
        entries += len(shape.headings)
        self.summaries.append(
            SourceSummary(source.name, encoding, shape.description, entries, accented)
        )
        return found, shape.scale

    def word_list(self) -> CleanWords:
        if not self.rarities:
            raise InputError("There is no source to read.")
        # Among words with counts, one without is taken to be rare.
        known = bytes.maketrans(bytes([_UNKNOWN]), bytes([RAREST if self._has_rarity() else 0]))
        by_length = {
            length: group._replace(rarity=group.rarity.translate(known))
            for length, group in group_by_length(self.rarities).items()
        }
        return CleanWords(by_length, self.counts, self.options.fold_accents)

    def _has_rarity(self) -> bool:
        return any(0 < self.rarities[word] < _UNKNOWN for word in self.counts)

    def _gather(self, source: Source, shape: Shape) -> tuple[Found, int]:
        """The source's words, and how many entries it had."""
        lower: Found = {}
        capitalised: Found = {}
        names = Skipped()  # The capitalised entries, in case they prove to be names.
        commoner = max if shape.scale is Scale.COUNT else min
        fold_accents, entries = self.options.fold_accents, 0
        line, text = 0, ""
        for entries, (line, text, count) in enumerate(shape.entries, 1):
            word = clean(text[:_LONGEST_ENTRY], fold_accents)
            if reason := flaw(word):
                self.skipped.add(word, text, reason, source.name, line)
            else:
                found = lower
                if word != text and text != text.lower():
                    found = capitalised
                    names.add(word, text, Reason.NAME, source.name, line)
                earlier = found.get(word) if shape.scale else None
                found[word] = count if earlier is None else commoner(earlier, count or earlier)
            if not entries % _ENTRIES_BETWEEN_CHECKS:
                kept = len(lower) + len(capitalised)
                _check_words(max(len(lower), len(capitalised), kept * (1 - _MOST_THAT_ARE_NAMES)))
                self.progress.update(f"Reading {source.name}", source.bytes_read, len(source.data))
        if not lower and not capitalised:
            raise InputError(f"No words were found. {unclear(source, line, text)}")
        if self._are_names(source, names, len(capitalised) / (len(lower) + len(capitalised))):
            self.skipped.extend(names)
        else:
            for word, count in capitalised.items():
                lower[word] = commoner(filter(None, (lower.get(word), count)), default=count)
        return lower, entries

    def _are_names(self, source: Source, names: Skipped, share: float) -> bool:
        if share >= _NEARLY_ALL or self.options.names == "keep":
            return False
        if share <= _MOST_THAT_ARE_NAMES or self.options.names == "skip":
            return True
        raise InputError(
            f"{share:.0%} of the words in {source.name} are capitalised, such as"
            f" {listed(map(quoted, names.examples[Reason.NAME]))}. If they are ordinary words, like"
            " German nouns, add --names keep. If they are names, add --names skip."
        )

    def _merge(self, found: Found, scale: Scale | None) -> None:
        is_first = not self.rarities
        if is_first:
            self.rarities = dict.fromkeys(found, _UNKNOWN)
        else:
            self.rarities.update((word, _UNKNOWN) for word in found if word not in self.rarities)
        _check_words(len(self.rarities))
        if scale is None:
            return
        if is_first:
            self.counts = found  # A copy could take hundreds of megabytes.
        rarity_of = rarity_scale([n for n in found.values() if n is not None] or [0], scale)
        for word, count in found.items():
            if count is not None and (rarity := rarity_of(count)) < self.rarities[word]:
                self.rarities[word], self.counts[word] = rarity, count


def _check_words(words: float) -> None:
    if words > limits.MAX_WORDS:
        raise LimitError(
            f"There are more than {limits.MAX_WORDS:,} words, which is the limit. Use fewer."
        )
