"""Storing a word list, once."""

import os
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from doublets_db.errors import InputError
from doublets_db.progress import Progress
from doublets_db.services.saving import save
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.wording import quoted
from doublets_db.words import builtin
from doublets_db.words.reading import Reading, ReadOptions, read_words
from doublets_db.words.sources import STANDARD_INPUT, StrPath

_LONGEST_NAME = 100


class Ingested(NamedTuple):
    name: str
    words: int
    edges: int
    sha256: str
    status: str  # "ingested", "unchanged" or "replaced"
    reading: Reading

    @property
    def skipped(self) -> dict[str, int]:
        return {reason.value: count for reason, count in self.reading.skipped.counts.most_common()}


def ingest(
    store: Store,
    sources: Sequence[StrPath],
    name: str | None,
    replace: bool,
    options: ReadOptions,
    progress: Progress,
) -> Ingested:
    """Store the sources' words as one list, and make it the current list."""
    if not sources:
        raise InputError("Name a file to ingest.")
    chosen = default_name(sources[0]) if name is None else name
    if name is not None:
        _check_name(chosen)
    reading = read_words(sources, options, progress)
    _check_name(chosen)  # A bad path is better reported as a file than as a name.
    info, status = save(
        store, chosen, reading.word_list, reading.skipped.entries, progress, replace=replace
    )
    return Ingested(chosen, info.word_count, info.edge_count, info.sha256, status, reading)


def ingest_quietly(store: Store, source: StrPath, progress: Progress) -> str:
    """Store a file's words unless they are stored, leaving the current list alone."""
    reading = read_words([source], ReadOptions(), progress)
    sha256 = reading.word_list.sha256
    with store.reading() as connection:
        stored = {info.name: info.sha256 for info in word_lists.all_lists(connection)}
    name = "".join(filter(str.isprintable, default_name(source)))[: _LONGEST_NAME - 9].strip()
    if not name or name.lower() in builtin.LEVELS or stored.get(name, sha256) != sha256:
        name = f"{name}-{sha256[:8]}"
    name = next((known for known, its_sha256 in stored.items() if its_sha256 == sha256), name)
    save(store, name, reading.word_list, reading.skipped.entries, progress, make_current=False)
    return name


def default_name(source: StrPath) -> str:
    if source == STANDARD_INPUT:
        return "stdin"
    path = PurePath(os.fspath(source))
    return PurePath(path.stem).stem if path.suffix.lower() == ".gz" else path.stem


def _check_name(name: str) -> None:
    if name.lower() in builtin.LEVELS:
        raise InputError(f"{name} is the name of a built-in list. Choose another with --name.")
    if not name.strip() or not name.isprintable() or len(name) > _LONGEST_NAME:
        raise InputError(
            f"{quoted(name)} can't name a list: a name is 1 to {_LONGEST_NAME} printable"
            " characters. Choose one with --name."
        )
