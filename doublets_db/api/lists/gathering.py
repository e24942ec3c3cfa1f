"""From each source's entries to clean words, with an account of all that was left out."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from doublets_db import limits
from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.merging import Merger, SourceWords, check_words
from doublets_db.api.lists.options import IngestOptions
from doublets_db.errors import InputError
from doublets_db.progress import Progress
from doublets_db.reading.columns import Scale
from doublets_db.reading.entries import Entries, Entry, Facts
from doublets_db.reading.hunspell import Expansion
from doublets_db.reading.hunspell_files import HunspellFiles
from doublets_db.reading.sources import Readable, Source
from doublets_db.wording import abridged, counted, listed, quoted
from doublets_db.words import builtin
from doublets_db.words.clean_words import CleanWords
from doublets_db.words.cleaning import Reason
from doublets_db.words.commonness import with_commonness
from doublets_db.words.languages import ENGLISH, language_row
from doublets_db.words.letters import Letters
from doublets_db.words.skipped import Skipped, SkippedEntry

_MOST_THAT_ARE_NAMES = 1 / 4
_NEARLY_ALL = 9 / 10
_ENTRIES_BETWEEN_CHECKS = 1 << 16
_MOST_UNUSED_NAMED = 100
_NO_FACTS = Facts()


class SourceSummary(NamedTuple):
    """How one source was read."""

    source: str
    encoding: str | None  # None for a workbook or a Word file.
    layout: str
    entries: int
    accented: list[str]  # A few words by which to see that the encoding is right.
    unused: list[str]  # The columns, fields and sheets that were not read.
    advice: list[Advice]


class Gatherer:
    """Judges each source alone, and gives its words to `merger`.

    Each entry is merged, or is in `skipped`, or is one of the `duplicates`.
    """

    def __init__(self, options: IngestOptions, letters: Letters, progress: Progress) -> None:
        self._options, self._letters, self._progress = options, letters, progress
        self.merger = Merger(letters, options.max_letters)
        self.summaries: list[SourceSummary] = []
        self.skipped = Skipped()
        self.earlier_skipped: list[SkippedEntry] = []  # By the list that this one starts from.
        self.added = 0  # The words that the sources have and that list has not.
        self._headwords: set[str] = set()

    @property
    def duplicates(self) -> int:
        entries = sum(summary.entries for summary in self.summaries)
        return entries - self.skipped.counts.total() - self.added

    def add(self, given: Readable | HunspellFiles) -> None:
        # In two steps, so that the file's bytes are let go before the merge.
        found = self._expand(given) if isinstance(given, HunspellFiles) else self._read(given)
        before = len(self.merger)
        self.merger.add_source(found)
        self.added += len(self.merger) - before

    def finished(self, merged: CleanWords) -> CleanWords:
        """Return the merger's list with what was skipped, and with how common its words are."""
        entries, options = self.skipped.entries, self._options
        if self.earlier_skipped:
            entries = list(dict.fromkeys(self.earlier_skipped + entries))[: limits.MAX_SKIPPED_KEPT]
        merged = replace(merged, skipped=entries)
        # Beside a dictionary, another file's words would all pass for inflections.
        are_known = all(isinstance(source, HunspellFiles) for source in options.sources)
        headwords = self._headwords if are_known else set()
        try:
            return with_commonness(merged, headwords, self.merger.borrowed, options.top)
        except InputError as error:  # A column that was left unused may say which are commonest.
            ways = (way for it in self.summaries for advice in it.advice for way in advice.remedies)
            raise InputError(error.advice, error.field, *ways) from None

    def _read(self, given: Readable) -> SourceWords:
        source = Source.open(given, self._options.encoding)
        if self._options.max_letters is None:
            check_words(source.line_count, f"{source.name} has more than {{}} lines")
        entries = Entries(source, self._options.choices, self._letters)
        found, count = self._gather(source.name, entries, entries.scale, source.line_count)
        summary = SourceSummary(
            source.name,
            None if source.is_zip else source.encoding.lower(),
            entries.description,
            count,
            list(islice((word for word in found.numbers if not word.isascii()), 3)),
            abridged(entries.unused, _MOST_UNUSED_NAMED),
            entries.advice,
        )
        self.summaries.append(summary)
        return found

    def _expand(self, files: HunspellFiles) -> SourceWords:
        options = self._options
        forms = Expansion(files, self._letters, options.names, options.max_letters, self._progress)
        found, count = self._gather(forms.name, forms)
        self._headwords.update(map(self._letters.clean, forms.headwords()))
        self.summaries.append(
            SourceSummary(
                forms.name, forms.encoding, forms.description, count, [], forms.unused, []
            )
        )
        return found

    def _gather(
        self, name: str, entries: Iterable[Entry], scale: Scale | None = None, lines: int = 0
    ) -> tuple[SourceWords, int]:
        """Return the source's words, and how many entries it had."""
        lower, capitalised = SourceWords(scale), SourceWords(scale)
        names = Skipped()  # The capitalised entries, in case they prove to be names.
        longest = self._options.max_letters or limits.MAX_LETTERS
        count, first_skipped = 0, len(self.skipped.entries)
        for count, (line, text, word, reason, facts) in enumerate(entries, 1):
            if reason:
                self.skipped.add(word, text, reason, name, line)
            elif len(word) > longest:
                reason = Reason.OVER_MAX_LETTERS if self._options.max_letters else Reason.TOO_LONG
                self.skipped.add(word, text, reason, name, line)
            elif word == text and facts is None:
                lower.numbers.setdefault(word, None)
            else:
                number, raw_count, definition, _, is_flagged = facts or _NO_FACTS
                # A first row with a number may be a title, such as "Survey, 2024".
                is_counted = number is not None and count > 1
                is_name = word != text and self._may_be_name(text, word, is_counted)
                if is_name:
                    names.add(word, text, Reason.NAME, name, line)
                (capitalised if is_name else lower).add(word, number, raw_count, definition)
                if is_flagged:
                    lower.flagged.add(word)
            if not count % _ENTRIES_BETWEEN_CHECKS:
                check_words(len(lower.numbers) + len(capitalised.numbers))
                if lines:
                    self._progress.update(f"Reading {name}", min(line, lines), lines)
        if not (words := len(lower.numbers) + len(capitalised.numbers)):
            raise self._no_words(name, first_skipped)
        if self._are_names(name, names, len(capitalised.numbers) / words):
            self.skipped.extend(names)
        else:
            self._check_capital_i(name, names, lower)
            for word, number in capitalised.numbers.items():
                definition = capitalised.definitions.get(word, "")
                lower.add(word, number, capitalised.counts.get(word), definition)
        return lower, count

    def _may_be_name(self, text: str, word: str, is_counted: bool) -> bool:
        language = self._letters.language
        if text == text.lower():
            return False
        if not text.istitle() or self._options.names == "skip":
            return True
        # A frequency list writes a word as it is most often seen, and "What" opens sentences.
        if is_counted and language in (ENGLISH, None):
            return builtin.ANSWERS not in builtin.lists_with(word)
        return not language_row(language).capitalises_nouns

    def _no_words(self, name: str, first_skipped: int) -> InputError:
        skipped = self.skipped.entries[first_skipped:]
        if any(entry.reason == Reason.OVER_MAX_LETTERS for entry in skipped):
            most = counted(self._options.max_letters or 0, "letter")
            cause = f"{name} has no word of {most} or fewer."
            return InputError(cause, "max_letters", Remedy.drop("max_letters"))
        shown = "".join(f" Line {it.line:,} has {quoted(it.entry)}." for it in skipped[-1:])
        return InputError(f"No words were found in {name}.{shown}", "sources")

    def _check_capital_i(self, name: str, capitalised: Skipped, lower: SourceWords) -> None:
        """Where there is an İ or an ı, an I may not be the capital of i."""
        if self._letters.language is None and capitalised.entries:
            text = normalize("NFC", " ".join(entry.entry for entry in capitalised.entries))
            if "I" in text and ("İ" in text or "ı" in text or any("ı" in w for w in lower.numbers)):
                raise InputError(
                    f"{name} has the capital I, beside İ or ı. In Turkish it stands for ı,"
                    " and in other languages for i.",
                    "language",
                    Remedy("language", "tr", lead="If it is Turkish,"),
                    Remedy("language", lead="If not,"),
                )

    def _are_names(self, name: str, names: Skipped, share: float) -> bool:
        if share >= _NEARLY_ALL or self._options.names == "keep":
            return False
        if share <= _MOST_THAT_ARE_NAMES or self._options.names == "skip":
            return True
        remedies = [
            Remedy("names", "keep", lead="If they are ordinary words,"),
            Remedy("names", "skip", lead="If they are names,"),
        ]
        nouns = sum(entry.entry.istitle() for entry in names.entries)
        if self._letters.language is None and nouns >= _NEARLY_ALL * len(names.entries):
            remedies.insert(0, Remedy("language", "de", lead="If they are German nouns,"))
        examples = listed(map(quoted, names.examples[Reason.NAME]))
        cause = f"{share:.0%} of the words in {name} are capitalised, such as {examples}."
        raise InputError(cause, "names", *remedies)
