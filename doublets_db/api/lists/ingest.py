"""Storing a word list, from files or from another list."""

from dataclasses import dataclass, replace

from doublets_db.advice import Advice, Remedy
from doublets_db.api.given_words import GivenList, given_list
from doublets_db.api.lists.gathering import Gatherer, SourceSummary
from doublets_db.api.lists.options import IngestOptions
from doublets_db.api.lists.saving import Status, save
from doublets_db.api.subject import Subject, takes
from doublets_db.checks import checked_name
from doublets_db.errors import InputError
from doublets_db.reading.sources import Readable
from doublets_db.store import word_lists
from doublets_db.words import builtin
from doublets_db.words.cleaning import Reason
from doublets_db.words.commonness import WORDFREQ, why_no_rarity
from doublets_db.words.letters import Letters

LONGEST_NAME = 100


@dataclass(frozen=True)
class Ingested:
    """What was stored, and an account of all that was not."""

    name: str
    words: int
    edges: int
    sha256: str
    skipped: dict[str, int]  # By reason, commonest first.
    status: Status
    duplicates: int
    language: str | None
    rarity_from: str | None  # "built-in" or "wordfreq", if the list has none of its own.
    definitions: int
    flagged: int  # The words that their dictionary would never suggest.
    from_list: str | None
    added: int  # The words that the sources have and `from_list` has not.
    dropped: list[str]
    not_found: list[str]  # Words to drop that were not there.
    rarer: int  # The words that `top` left out.
    sources: list[SourceSummary]
    advice: list[Advice]
    examples: dict[Reason, list[str]]  # The first few that were skipped, in the same order.


class Ingesting(Subject):
    @takes(IngestOptions)
    def ingest(self, options: IngestOptions) -> Ingested:
        """Store the words of `from_list` and the sources as one list, and make it current.

        `IngestOptions` explains each keyword.
        """
        if options.name is not None:
            self._list_name(options)  # Before the work of reading.
        without = _words_to_drop(options)
        gatherer = self._start(options)
        for source in options.sources:
            gatherer.add(source)
        name = self._list_name(options)  # A bad path is better reported as a file.
        merged, dropped, not_found = gatherer.word_list(without.words)
        if not merged:
            option = "without" if dropped else "max_letters"
            raise InputError("No word would be left.", option, Remedy.drop(option))
        word_list = gatherer.finished(merged)
        info, status = save(self._store, name, word_list, self._progress, replace=options.replace)
        reasons = gatherer.skipped.counts.most_common()
        no_rarity = None if info.has_rarity else why_no_rarity(word_list)
        return Ingested(
            name=name,
            words=info.word_count,
            edges=info.edge_count,
            sha256=info.sha256,
            status=status,
            language=info.language,
            rarity_from=info.rarity_from,
            skipped={reason.value: count for reason, count in reasons},
            examples={reason: gatherer.skipped.examples[reason] for reason, _ in reasons},
            duplicates=gatherer.duplicates,
            definitions=len(word_list.definitions),
            sources=gatherer.summaries,
            from_list=options.from_list,
            added=gatherer.added,
            dropped=dropped,
            not_found=not_found,
            rarer=len(merged) - len(word_list),
            flagged=len(word_list.flagged),
            advice=[*without.notes, no_rarity] if no_rarity else without.notes,
        )

    def word_file(self, source: Readable) -> str:
        """Return the name of the list that has a file's words, storing it if there is none.

        No other list is changed, and the current list stays the same.
        """
        options = IngestOptions(source)
        gatherer = self._start(options)
        gatherer.add(options.sources[0])
        word_list, _, _ = gatherer.word_list()
        stored = {info.name: info.sha256 for info in self._catalog.stored()}
        if known := [name for name, sha256 in stored.items() if sha256 == word_list.sha256]:
            return known[0]
        name = "".join(filter(str.isprintable, options.file_stem or "stdin"))
        name = name[: LONGEST_NAME - 9].strip()
        if not name or name.lower() in builtin.LEVELS or name in stored:
            name = f"{name}-{word_list.sha256[:8]}"
        save(self._store, name, gatherer.finished(word_list), self._progress, make_current=False)
        return name

    def _list_name(self, options: IngestOptions) -> str:
        """The given name, or else the first file's. With neither, `from_list` is edited."""
        name, from_list, catalog = options.name, options.from_list, self._catalog
        if name is None:
            name = options.file_stem
        if name is None and from_list and not catalog.is_builtin(from_list):
            name = from_list
        if name is None:
            name = "stdin" if options.sources else f"my-{from_list}"
        remedy = Remedy("name", lead="To choose another,")
        name = checked_name("name", name, LONGEST_NAME, remedy)
        if catalog.is_builtin(name):
            raise InputError(f"{name} is the name of a built-in list.", "name", remedy)
        return name

    def _start(self, options: IngestOptions) -> Gatherer:
        """Return a gatherer that has the words of any `from_list`."""
        name, language, progress = options.from_list, options.language, self._progress
        if name is None:
            return Gatherer(options, Letters(language, options.fold_accents), progress)
        if name in builtin.LEVELS and self._catalog.is_builtin(name):
            letters = Letters(language or builtin.language_of(name), options.fold_accents)
            gatherer = Gatherer(options, letters, progress)
            gatherer.start_from(builtin.listed_words(name), has_rarity=True)
            return gatherer
        with self._store.reading() as connection:
            if (info := word_lists.find_list(connection, name)) is None:
                raise self._catalog.unknown(name, "from_list")
            letters = Letters(language or info.language, options.fold_accents or info.fold_accents)
            gatherer = Gatherer(options, letters, progress)
            gatherer.start_from(
                word_lists.listed_words(connection, info.id),
                # Borrowed rarities are borrowed again, so that the new words get them too.
                has_rarity=info.has_rarity and not info.rarity_from,
                flagged=word_lists.find_flagged(connection, info.id),
                keeps_borrowed=info.rarity_from == WORDFREQ and language in (None, info.language),
            )
            gatherer.earlier_skipped = word_lists.find_skipped(connection, info.id)
        return gatherer


def _words_to_drop(options: IngestOptions) -> GivenList:
    try:
        return given_list(options.without, options.without_column)
    except InputError as error:
        is_by_column = not options.sources and options.choices.column
        if error.field != "column" or is_by_column:
            raise
        offers = (remedy for remedy in error.remedies if isinstance(remedy, Remedy))
        remedies = (replace(remedy, option="without_column") for remedy in offers)
        raise InputError(error.cause, "without_column", *remedies) from None
