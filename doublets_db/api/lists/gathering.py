"""From each source's entries to clean words, with an account of all that was left out."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import filterfalse, islice
from typing import NamedTuple
from unicodedata import normalize

from doublets_db import limits
from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.merging import WordTable
from doublets_db.api.lists.options import IngestOptions
from doublets_db.errors import InputError
from doublets_db.progress import Progress
from doublets_db.reading.columns import Scale
from doublets_db.reading.entries import Entries, Facts, too_many
from doublets_db.reading.hunspell import Expansion, HunspellFiles
from doublets_db.reading.sources import Readable, Source
from doublets_db.wording import abridged, counted, listed, quoted
from doublets_db.words import builtin
from doublets_db.words.clean_words import RAREST, CleanWords, ListedWord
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
    """Judges each source alone, and merges its words with those of the others.

    Each entry is `added`, or is in `skipped`, or is one of the `duplicates`. A word takes the
    lowest rarity that it is given, and sources redefine the words of the list that they add to.
    """

    def __init__(self, options: IngestOptions, letters: Letters, progress: Progress) -> None:
        self._options, self._letters, self._progress = options, letters, progress
        self._longest = options.max_letters or limits.MAX_LETTERS
        self._merged = WordTable(Scale.RARITY)
        self.summaries: list[SourceSummary] = []
        self.skipped = Skipped()
        self.earlier_skipped: list[SkippedEntry] = []  # By the list that this one starts from.
        self.added = 0  # The words that the sources have and that list has not.
        self._earlier_definitions: dict[str, str] = {}
        self._borrowed: dict[str, int] = {}
        self._headwords: set[str] = set()

    @property
    def duplicates(self) -> int:
        entries = sum(summary.entries for summary in self.summaries)
        return entries - self.skipped.counts.total() - self.added

    def start_from(
        self,
        words: Iterable[ListedWord],
        has_rarity: bool,
        flagged: Iterable[str] = (),
        keeps_borrowed: bool = False,
    ) -> None:
        """Take a list's words. Without `has_rarity`, only one with a count keeps its rarity."""
        merged, clean = self._merged, self._letters.clean
        merged.flagged.update(map(clean, flagged))
        for text, rarity, count, definition in words:
            word = clean(text)
            if len(word) > self._longest:
                continue
            if keeps_borrowed:
                self._borrowed[word] = min(rarity, self._borrowed.get(word, RAREST))
            merged.add(word, rarity if has_rarity or count is not None else None, count, definition)
        self._earlier_definitions, merged.definitions = merged.definitions, {}

    def add(self, given: Readable | HunspellFiles) -> None:
        found = self._gather(self._entries(given))  # The file's bytes are let go before the merge.
        found.convert_to_rarity()
        before = len(self._merged)
        if before:
            self._merged.merge(found)
        else:
            self._merged = found  # A copy could take hundreds of megabytes.
        _check_size(len(self._merged))
        self.added += len(self._merged) - before

    def word_list(self, without: Iterable[str] = ()) -> tuple[CleanWords, list[str], list[str]]:
        """Return the list, less some words; those of them that it had; and those that it did not.

        The merged table is let go, since it is as large as the list.
        """
        merged, self._merged = self._merged, WordTable(Scale.RARITY)
        merged.definitions = self._earlier_definitions | merged.definitions
        unwanted = dict.fromkeys(map(self._letters.clean, without))
        dropped = [word for word in unwanted if word in merged.numbers]
        absent = [word for word in unwanted if word not in merged.numbers]
        return merged.word_list(self._letters, dropped), dropped, absent

    def finished(self, merged: CleanWords) -> CleanWords:
        """Return the list with what was skipped, and with how common its words are."""
        entries, options = self.skipped.entries, self._options
        if self.earlier_skipped:
            entries = list(dict.fromkeys(self.earlier_skipped + entries))[: limits.MAX_SKIPPED_KEPT]
        merged = replace(merged, skipped=entries)
        # Beside a dictionary, another file's words would all pass for inflections.
        are_known = all(isinstance(source, HunspellFiles) for source in options.sources)
        headwords = self._headwords if are_known else set()
        try:
            return with_commonness(merged, headwords, self._borrowed, options.top)
        except InputError as error:  # A column that was left unused may say which are commonest.
            ways = (way for it in self.summaries for advice in it.advice for way in advice.remedies)
            raise InputError(error.advice, error.field, *ways) from None

    def _entries(self, given: Readable | HunspellFiles) -> Entries | Expansion:
        options, letters = self._options, self._letters
        if isinstance(given, HunspellFiles):
            forms = Expansion(given, letters, options.names, options.max_letters, self._progress)
            self._headwords.update(forms.headwords())
            return forms
        source = Source.open(given, options.encoding)
        if options.max_letters is None and source.line_count > limits.MAX_WORDS:
            raise too_many(f"{source.name} has more than {limits.MAX_WORDS:,} lines")
        return Entries(source, options.choices, letters)

    def _gather(self, entries: Entries | Expansion) -> WordTable:
        """Return a source's words, and add its summary."""
        lower, capitalised = WordTable(entries.scale), WordTable(entries.scale)
        names = Skipped()  # The capitalised entries, in case they prove to be names.
        name, lines = entries.name, entries.line_count
        count, first_skipped = 0, len(self.skipped.entries)
        for count, (line, text, word, reason, facts) in enumerate(entries, 1):
            if reason:
                self.skipped.add(word, text, reason, name, line)
            elif len(word) > self._longest:
                reason = Reason.OVER_MAX_LETTERS if self._options.max_letters else Reason.TOO_LONG
                self.skipped.add(word, text, reason, name, line)
            elif word == text and facts is None:
                lower.numbers.setdefault(word, None)
            else:
                number, raw_count, definition, _, is_flagged = facts or _NO_FACTS
                # A first row with a number may be a title, such as "Survey, 2024".
                if word != text and self._may_be_name(text, word, number is not None and count > 1):
                    names.add(word, text, Reason.NAME, name, line)
                    capitalised.add(word, number, raw_count, definition)
                else:
                    lower.add(word, number, raw_count, definition)
                if is_flagged:
                    lower.flagged.add(word)
            if not count % _ENTRIES_BETWEEN_CHECKS:
                _check_size(len(lower) + len(capitalised))
                self._progress.update(f"Reading {name}", min(line, lines), lines)
        if not lower and not capitalised:
            raise self._no_words(name, first_skipped)
        if self._are_names(name, names, len(capitalised) / (len(lower) + len(capitalised))):
            self.skipped.extend(names)
        else:
            self._check_capital_i(name, names, lower)
            lower.merge(capitalised)
        accented = list(islice(filterfalse(str.isascii, lower.numbers), 3))
        summary = SourceSummary(
            name,
            entries.encoding,
            entries.description,
            count,
            accented if isinstance(entries, Entries) else [],  # Hunspell's encoding is declared.
            abridged(entries.unused, _MOST_UNUSED_NAMED),
            entries.advice,
        )
        self.summaries.append(summary)
        return lower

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

    def _check_capital_i(self, name: str, capitalised: Skipped, lower: WordTable) -> None:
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


def _check_size(words: int) -> None:
    if words > limits.MAX_WORDS:
        raise too_many(f"There are more than {limits.MAX_WORDS:,} words")
