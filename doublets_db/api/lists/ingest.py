"""Storing a word list, from files or from another list."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from doublets_db import limits
from doublets_db.advice import Advice, Remedy
from doublets_db.api.lists.saving import Status, save
from doublets_db.errors import InputError
from doublets_db.progress import Progress
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.wording import listed, quoted
from doublets_db.words import builtin
from doublets_db.words.clean_words import ListedWord
from doublets_db.words.cleaning import Reason
from doublets_db.words.commonness import WORDFREQ, Evidence, why_no_rarity, with_commonness
from doublets_db.words.entries import Choices
from doublets_db.words.hunspell_files import HunspellFiles, with_affix_files
from doublets_db.words.languages import require_language
from doublets_db.words.letters import Letters
from doublets_db.words.reading import Reader, SourceSummary
from doublets_db.words.skipped import SkippedEntry
from doublets_db.words.sources import Readable, given_name, is_standard_input

_LONGEST_NAME = 100


class Request(NamedTuple):
    """The keywords of `Database.ingest`."""

    sources: Sequence[Readable]
    name: str | None
    replace: bool
    from_list: str | None
    without: Sequence[str]
    names: str | None
    language: str | None
    fold_accents: bool
    max_letters: int | None
    top: int | None
    encoding: str | None
    choices: Choices


class SkippedKind(NamedTuple):
    """The entries that were skipped for one reason."""

    meaning: str
    entries: int
    examples: list[str]


@dataclass(frozen=True)
class Ingested:
    name: str
    words: int
    edges: int
    sha256: str
    status: Status
    language: str | None
    rarity_from: str | None  # "built-in" or "wordfreq", if the list has none of its own.
    skipped: dict[str, int]  # By reason, commonest first.
    skipped_kinds: list[SkippedKind]
    duplicates: int
    definitions: int
    sources: list[SourceSummary]
    from_list: str | None
    added: int  # The words that the sources have and `from_list` has not.
    dropped: list[str]
    not_found: list[str]  # Words to drop that were not there.
    rarer: int  # The words that `top` left out.
    flagged: int  # The words that their dictionary would never suggest.
    advice: list[Advice]


def ingest(store: Store, request: Request, progress: Progress) -> Ingested:
    """Store the words as one list, and make it the current list."""
    _check(request)
    name = _name(request)
    sources = with_affix_files(request.sources)
    _check_options(request, sources)
    reader, earlier_skipped = _start(store, request, _language(request, sources), progress)
    before = len(reader.merger)
    for source in sources:
        reader.read(source)
    _check_name(name)  # A bad path is better reported as a file than as a name.
    added, skipped = len(reader.merger) - before, reader.skipped
    word_list, dropped, not_found = reader.merger.word_list(request.without)
    if not len(word_list):
        raise InputError("No word would be left.", "without", Remedy("without", action="change"))
    entries = skipped.entries
    if earlier_skipped:
        entries = list(dict.fromkeys(earlier_skipped + entries))[: limits.MAX_SKIPPED_KEPT]
    duplicates, summaries = reader.duplicates, reader.summaries
    evidence = _evidence(reader, sources, entries)
    del reader  # Its tables are as large as the list.
    in_all = len(word_list)
    word_list = with_commonness(word_list, evidence, request.top)
    info, status = save(store, name, word_list, entries, progress, replace=request.replace)
    reasons = skipped.counts.most_common()
    return Ingested(
        name=name,
        words=info.word_count,
        edges=info.edge_count,
        sha256=info.sha256,
        status=status,
        language=info.language,
        rarity_from=info.rarity_from,
        skipped={reason.value: count for reason, count in reasons},
        skipped_kinds=[SkippedKind(r.meaning, count, skipped.examples[r]) for r, count in reasons],
        duplicates=duplicates,
        definitions=len(word_list.definitions),
        sources=summaries,
        from_list=request.from_list,
        added=added,
        dropped=dropped,
        not_found=not_found,
        rarer=in_all - len(word_list),
        flagged=len(word_list.flagged),
        advice=[] if info.has_rarity else list(filter(None, [why_no_rarity(word_list)])),
    )


def ingest_quietly(store: Store, source: Readable, progress: Progress) -> str:
    """Store a file's words unless they are stored, leaving the current list alone."""
    (given,) = with_affix_files([source])
    language = given.language if isinstance(given, HunspellFiles) else None
    reader = Reader(letters=Letters(language), progress=progress)
    reader.read(given)
    word_list, _, _ = reader.merger.word_list()
    with store.reading() as connection:
        stored = {info.name: info.sha256 for info in word_lists.all_lists(connection)}
    if known := [name for name, sha256 in stored.items() if sha256 == word_list.sha256]:
        return known[0]
    name = "".join(filter(str.isprintable, _stem(source)))[: _LONGEST_NAME - 9].strip()
    if not name or name.lower() in builtin.LEVELS or name in stored:
        name = f"{name}-{word_list.sha256[:8]}"
    skipped = reader.skipped.entries
    word_list = with_commonness(word_list, _evidence(reader, [given], skipped))
    save(store, name, word_list, skipped, progress, make_current=False)
    return name


def _evidence(
    reader: Reader, sources: Sequence[Readable | HunspellFiles], skipped: Sequence[SkippedEntry]
) -> Evidence:
    names = {entry.word for entry in skipped if entry.reason == Reason.NAME}
    # Beside a dictionary, another file's words would all pass for inflections.
    are_known = all(isinstance(source, HunspellFiles) for source in sources)
    return Evidence(names, reader.headwords if are_known else set(), reader.merger.borrowed)


def _start(
    store: Store, request: Request, language: str | None, progress: Progress
) -> tuple[Reader, list[SkippedEntry]]:
    """A reader that has the words of `from_list`, and the entries that that list skipped."""

    def new_reader(its_language: str | None = None, fold_accents: bool = False) -> Reader:
        return Reader(
            request.choices,
            names=request.names,
            letters=Letters(language or its_language, request.fold_accents or fold_accents),
            max_letters=request.max_letters,
            encoding=request.encoding,
            progress=progress,
        )

    name = request.from_list
    if name is None or name in builtin.LEVELS:
        reader = new_reader()
        reader.merger.add_list(_builtin_words(name) if name else [], has_rarity=True)
        return reader, []
    with store.reading() as connection:
        if (info := word_lists.find_list(connection, name)) is None:
            names = sorted({*builtin.LEVELS, *(i.name for i in word_lists.all_lists(connection))})
            raise InputError(
                f"There is no list named {quoted(name)}. The lists are {listed(names)}.",
                "from_list",
            )
        reader = new_reader(info.language, info.fold_accents)
        words = word_lists.listed_words(connection, info.id)
        # Borrowed rarities are borrowed again, so that the new words get them too.
        has_own_rarity = info.has_rarity and not info.rarity_from
        flagged = word_lists.flagged_words(connection, info.id)
        keeps_borrowed = info.rarity_from == WORDFREQ and language in (None, info.language)
        reader.merger.add_list(words, has_own_rarity, flagged, keeps_borrowed)
        return reader, word_lists.all_skipped(connection, info.id)


def _builtin_words(name: str) -> Iterator[ListedWord]:
    word_list = builtin.word_list(name)
    for group in word_list.by_length.values():
        for word, rarity in zip(*group, strict=True):
            yield ListedWord(word, rarity, word_list.counts.get(word), None)


def _check(request: Request) -> None:
    if request.name is not None:
        _check_name(request.name)
    for option, most in ("max_letters", limits.MAX_LETTERS), ("top", limits.MAX_WORDS):
        value = getattr(request, option)
        if value is not None and not (isinstance(value, int) and 1 <= value <= most):
            noun = "number of words" if option == "top" else "most letters"
            raise InputError(f"The {noun} must be from 1 to {most:,}.", option)
    if not request.sources and request.from_list is None:
        remedy = Remedy("from_list", lead="To start from another list instead,")
        raise InputError("Name a file to ingest.", "sources", remedy)


def _check_options(request: Request, sources: Sequence[Readable | HunspellFiles]) -> None:
    """No option is silently ignored."""
    if all(isinstance(source, HunspellFiles) for source in sources):
        idle = {"encoding": request.encoding} | request.choices._asdict()
        cause = "A Hunspell dictionary declares its own encoding and layout."
        if not sources:
            idle, cause = {"names": request.names} | idle, "There is no file to read."
        for option in filter(idle.get, idle):
            raise InputError(cause, option, Remedy(option, action="drop"))


def _language(request: Request, sources: Sequence[Readable | HunspellFiles]) -> str | None:
    """The one that was given, or else the one that the dictionaries are named for."""
    if request.language is not None:
        return require_language(request.language)
    named = {source.language for source in sources if isinstance(source, HunspellFiles)}
    return named.pop() if len(named) == 1 else None


def _name(request: Request) -> str:
    """The given name, or the list that is being edited in place, or the first file's."""
    origin = request.from_list
    if request.name is not None:
        return request.name
    if origin is None:
        return _stem(request.sources[0])
    if origin in builtin.LEVELS:
        return _stem(request.sources[0]) if request.sources else f"my-{origin}"
    return origin if request.replace or not request.sources else _stem(request.sources[0])


def _stem(source: Readable) -> str:
    if is_standard_input(source):
        return "stdin"
    path = PurePath(given_name(source))
    return PurePath(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def _check_name(name: str) -> None:
    remedy = Remedy("name", lead="To choose another,")
    if name.lower() in builtin.LEVELS:
        raise InputError(f"{name} is the name of a built-in list.", "name", remedy)
    if not name.strip() or not name.isprintable() or len(name) > _LONGEST_NAME:
        raise InputError(
            f"{quoted(name)} can't name a list: a name is 1 to {_LONGEST_NAME} printable"
            " characters.",
            "name",
            remedy,
        )
