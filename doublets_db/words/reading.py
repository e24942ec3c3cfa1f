"""From users' files to clean words, with an account of all that was left out."""

import re
from itertools import islice
from typing import NamedTuple
from unicodedata import normalize

from doublets_db import limits
from doublets_db.advice import Advice, Remedy
from doublets_db.errors import InputError
from doublets_db.progress import SILENT, Progress
from doublets_db.wording import abridged, counted, listed, quoted
from doublets_db.words.cleaning import Reason, flaw
from doublets_db.words.entries import NONE, Choices, Layout, unclear
from doublets_db.words.hunspell_files import HunspellFiles
from doublets_db.words.languages import language_row
from doublets_db.words.layouts import Question, find_layout, with_working_remedies
from doublets_db.words.letters import ANY_LETTERS, Letters
from doublets_db.words.merging import Merger, SourceWords, check_words
from doublets_db.words.skipped import Skipped
from doublets_db.words.sources import Readable, Source
from doublets_db.words.stray_signs import Strays
from doublets_db.words.tables import Unread
from doublets_db.words.typed import unmarked

_MOST_THAT_ARE_NAMES = 1 / 4
_NEARLY_ALL = 9 / 10
_ENTRIES_BETWEEN_CHECKS = 1 << 16
_LONGEST_ENTRY = 1000  # Enough to tell that an entry is no word, however long it is.
_MOST_UNUSED_NAMED = 100
_BREAKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")
# A CSV export puts an apostrophe before whatever a spreadsheet would run.
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@＝＋－＠])")


class SourceSummary(NamedTuple):
    source: str
    encoding: str | None  # None for a workbook.
    layout: str
    entries: int
    accented: list[str]  # A few words by which to see that the encoding is right.
    unused: list[str]  # The columns, fields and sheets that were not read.
    advice: list[Advice]


class Reader:
    """Judges each source alone, and gives its words to `merger`.

    Each entry is merged, or is in `skipped`, or is one of the `duplicates`.
    """

    def __init__(
        self,
        choices: Choices = Choices(),  # noqa: B008 - A tuple.
        *,
        names: str | None = None,
        letters: Letters = ANY_LETTERS,
        max_letters: int | None = None,
        encoding: str | None = None,
        progress: Progress = SILENT,
    ) -> None:
        if names not in (None, "keep", "skip"):
            remedies = Remedy("names", "keep"), Remedy("names", "skip")
            raise InputError("Capitalised words are either kept or skipped.", "names", *remedies)
        if choices.rank_column and choices.count_column not in (None, NONE):
            remedies = Remedy("count_column", action="drop"), Remedy("rank_column", action="drop")
            raise InputError(
                "Rarity comes from counts or ranks, not both.", "rank_column", *remedies
            )
        self._choices, self._names, self._letters = choices, names, letters
        self._encoding, self._progress = encoding, progress
        self._max_letters = max_letters
        self.merger = Merger(letters, max_letters)
        self.summaries: list[SourceSummary] = []
        self.skipped = Skipped()
        self.headwords: set[str] = set()
        self._new_words = 0

    @property
    def duplicates(self) -> int:
        entries = sum(summary.entries for summary in self.summaries)
        return entries - self.skipped.counts.total() - self._new_words

    def read(self, given: Readable | HunspellFiles) -> None:
        # In two steps, so that the file's bytes are let go before the merge.
        if isinstance(given, HunspellFiles):
            found = self._read_source(*self._dictionary(given))
        else:
            found = self._read_file(Question(Source.open(given, self._encoding), self._choices))
        before = len(self.merger)
        self.merger.add_source(found)
        self._new_words += len(self.merger) - before

    def _read_file(self, question: Question) -> SourceWords:
        source = question.source
        try:
            layout = find_layout(question)
            # Wrong bytes almost never pass for UTF, but any bytes pass for an old encoding.
            is_guessed = not (source.is_zip or self._encoding)
            if is_guessed and not source.encoding.lower().startswith(("ascii", "utf")):
                layout = layout._replace(entries=Strays(source, layout).unless_garbled())
            return self._read_source(source, layout)
        except InputError as error:
            if error.field == "column":
                raise with_working_remedies(error, question) from None
            raise

    def _dictionary(self, files: HunspellFiles) -> tuple[Source, Layout]:
        from doublets_db.words.hunspell import Dictionary

        dic, aff = map(Source.open, files)
        dictionary = Dictionary(dic, aff, self._letters, self._names, self._progress)
        return Source(dic.name, b"", dictionary.encoding), dictionary.layout(self._max_letters)

    def _read_source(self, source: Source, layout: Layout) -> SourceWords:
        for line, text in layout.headings:
            self.skipped.add(self._letters.clean(text), text, Reason.HEADING, source.name, line)
        encoding = None if source.is_zip else source.encoding.lower()
        found, entries = self._gather(source, layout)
        self.headwords.update(map(self._letters.clean, layout.headwords))
        accented = (word for word in found.numbers if not word.isascii())
        summary = SourceSummary(
            source.name,
            encoding,
            layout.description,
            entries + len(layout.headings),
            [] if layout.declares_encoding else list(islice(accented, 3)),
            abridged(layout.unused, _MOST_UNUSED_NAMED),
            list(layout.advice),
        )
        self.summaries.append(summary)
        return found

    def _gather(self, source: Source, layout: Layout) -> tuple[SourceWords, int]:
        """The source's words, and how many entries it had."""
        lower, capitalised = SourceWords(layout.scale), SourceWords(layout.scale)
        names = Skipped()  # The capitalised entries, in case they prove to be names.
        strays, entries = Strays(source, layout), 0
        line, text, longest = 0, "", self._max_letters or limits.MAX_LETTERS
        has_nouns = language_row(self._letters.language).capitalises_nouns and self._names != "skip"
        for entries, (line, text, facts) in enumerate(layout.entries, 1):
            is_plain = text.isalpha() and text.islower() and text.isascii() and type(text) is str
            # Most entries need no cleaning in any language.
            word, reason = (text, None) if is_plain and len(text) <= longest else self._judge(text)
            if reason:
                self.skipped.add(word, text, reason, source.name, line)
                if reason is Reason.SYMBOL:
                    strays.add(line, text[:_LONGEST_ENTRY])
            else:
                found = lower
                if word != text and text != text.lower() and not (has_nouns and text.istitle()):
                    found = capitalised
                    names.add(word, text, Reason.NAME, source.name, line)
                if facts:
                    number, count, definition, is_flagged = facts
                    found.add(word, number, count, definition and _tidied(definition))
                    if is_flagged:
                        lower.flagged.add(word)
                else:
                    found.numbers[word] = None
            if not entries % _ENTRIES_BETWEEN_CHECKS:
                sizes = len(lower.numbers), len(capitalised.numbers)
                check_words(max(*sizes, sum(sizes) * (1 - _MOST_THAT_ARE_NAMES)))
                if size := len(source.data):
                    self._progress.update(f"Reading {source.name}", source.bytes_read, size)
        words = len(lower.numbers) + len(capitalised.numbers)
        if not self._choices.column:
            strays.check(entries, words)
        if not words and self.skipped.counts[Reason.OVER_MAX_LETTERS]:
            cause = f"{source.name} has no word of {counted(longest, 'letter')} or fewer."
            raise InputError(cause, "max_letters", Remedy("max_letters", action="raise"))
        if not words:
            if not source.is_zip:
                line, text = next((n for n in source.lines() if n[0] == line), (line, text))
            advice = unclear(source, line, text).advice.after("No words were found. ")
            raise InputError(advice, "column")
        if self._are_names(source, names, len(capitalised.numbers) / words):
            self.skipped.extend(names)
        else:
            self._check_capitals(source, names, lower)
            for word, number in capitalised.numbers.items():
                definition = capitalised.definitions.get(word, "")
                lower.add(word, number, capitalised.counts.get(word), definition)
        return lower, entries

    def _judge(self, text: str) -> tuple[str, Reason | None]:
        """An entry as it would be stored, and why it can't be, if it can't."""
        word = self._letters.clean(text[:_LONGEST_ENTRY])
        if type(text) is Unread:
            return word, text.reason
        if reason := flaw(word):
            bare = self._letters.clean(unmarked(text[:_LONGEST_ENTRY]))
            if bare == word or flaw(bare):
                return word, reason
            word = bare
        is_too_long = self._max_letters and len(word) > self._max_letters
        return word, Reason.OVER_MAX_LETTERS if is_too_long else None

    def _check_capitals(self, source: Source, capitalised: Skipped, lower: SourceWords) -> None:
        """Where there is an İ or an ı, an I may not be the capital of i."""
        if self._letters.language is None and capitalised.entries:
            text = normalize("NFC", " ".join(entry.entry for entry in capitalised.entries))
            if "I" in text and ("İ" in text or "ı" in text or any("ı" in w for w in lower.numbers)):
                raise InputError(
                    f"{source.name} has the capital I, beside İ or ı. In Turkish it stands for ı,"
                    " and in other languages for i.",
                    "language",
                    Remedy("language", "tr", lead="If it is Turkish,"),
                    Remedy("language", lead="If not,"),
                )

    def _are_names(self, source: Source, names: Skipped, share: float) -> bool:
        if share >= _NEARLY_ALL or self._names == "keep":
            return False
        if share <= _MOST_THAT_ARE_NAMES or self._names == "skip":
            return True
        are_nouns = not self._letters.language and all(e.entry.istitle() for e in names.entries)
        raise InputError(
            f"{share:.0%} of the words in {source.name} are capitalised, such as"
            f" {listed(map(quoted, names.examples[Reason.NAME]))}.",
            "names",
            *[Remedy("language", "de", lead="If they are German nouns,")] * are_nouns,
            Remedy("names", "keep", lead="If they are ordinary words,"),
            Remedy("names", "skip", lead="If they are names,"),
        )


def _tidied(definition: str) -> str:
    """On one line, with nothing that an export would have to spell out."""
    text = _BREAKS.sub(" ", definition[: limits.MAX_DEFINITION + 1]).strip()
    return _FORMULA_GUARD.sub("", text)[: limits.MAX_DEFINITION].rstrip()
