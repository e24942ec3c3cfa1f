"""Computing a list's edges, and writing it in one transaction."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from sqlalchemy import Connection

from doublets_db.errors import InputError
from doublets_db.kernels.adjacency import label_components
from doublets_db.progress import Progress
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.store.word_lists import ListRows, StoredList
from doublets_db.words.clean_words import CleanWords
from doublets_db.words.skipped import SkippedEntry

if TYPE_CHECKING:
    from doublets_db.ladders.edges import Cliques


def save(
    store: Store,
    name: str,
    word_list: CleanWords,
    skipped: Sequence[SkippedEntry],
    progress: Progress,
    *,
    replace: bool = False,
    make_current: bool = True,
    edition: str | None = None,
    wait: bool = True,
) -> tuple[StoredList, str]:
    """The stored list, and whether it was "ingested", "unchanged" or "replaced"."""

    def look(connection: Connection) -> tuple[StoredList | None, str]:
        old = word_lists.find_list(connection, name)
        if old is None or old.sha256 == word_list.sha256:
            return old, "unchanged" if old else "ingested"
        if not replace:
            raise InputError(
                f"A different list is already stored as {name}. Add --replace to overwrite it,"
                " or keep both with --name NEW_NAME."
            )
        return old, "replaced"

    with store.reading() as connection:
        old, status = look(connection)
    if old and status == "unchanged" and old.edition == edition and old.is_current >= make_current:
        return old, status
    content = None if status == "unchanged" else _compute(word_list, skipped, progress)
    with store.writing(wait) as connection:
        old, status = look(connection)  # Another process may have written since.
        if status != "unchanged":
            word_lists.remove_list(connection, name)
            content = content or _compute(word_list, skipped, progress)
            word_lists.add_list(connection, name, content, progress)
        if make_current or (old and old.is_current):
            word_lists.make_current(connection, name)
        if edition:
            word_lists.set_edition(connection, name, edition)
        info = word_lists.find_list(connection, name)
    assert info is not None
    return info, status


def _compute(
    word_list: CleanWords, skipped: Sequence[SkippedEntry], progress: Progress
) -> ListRows:
    from doublets_db.ladders.edges import change_cliques, join

    words = {length: group.words for length, group in word_list.by_length.items()}

    def cliques() -> "Iterator[Cliques]":
        for done, found in enumerate(change_cliques(words), 1):
            progress.update("Finding edges", done, sum(words))
            yield found

    pairs = join(cliques()).data
    return ListRows(word_list, pairs, label_components(pairs, 0, len(word_list)), skipped)
