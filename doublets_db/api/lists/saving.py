"""Computing a list's edges, and writing it in one transaction."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from sqlalchemy import Connection

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.kernels.adjacency import label_components
from doublets_db.progress import Progress
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.store.list_tables import StoredList
from doublets_db.store.word_lists import ListRows
from doublets_db.words.clean_words import CleanWords
from doublets_db.words.languages import language_row
from doublets_db.words.skipped import SkippedEntry

if TYPE_CHECKING:
    from doublets_db.ladders.edges import Cliques

Status = Literal["ingested", "unchanged", "updated", "replaced"]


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
) -> tuple[StoredList, Status]:
    """Nothing that is stored is lost without `replace`. A list that only gains is "updated"."""

    def look(connection: Connection) -> tuple[StoredList | None, Status]:
        old = word_lists.find_list(connection, name)
        if old is None:
            return None, "ingested"
        is_same = old.sha256 == word_list.sha256
        gains, loses = _compare(connection, old, word_list) if is_same else (True, True)
        if not gains and not (loses and replace):
            return old, "unchanged"
        if loses and not replace:
            subject = "Other counts or definitions are" if is_same else "A different list is"
            if is_same and old.language not in (None, word_list.letters.language):
                subject = f"The same words, in {language_row(old.language).name}, are"
            raise InputError(
                f"{subject} already stored as {name}.",
                "name",
                Remedy("replace", True, lead="To overwrite it,"),
                Remedy("name", lead="To keep both,"),
            )
        return old, "replaced" if loses else "updated"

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


def _compare(connection: Connection, old: StoredList, new: CleanWords) -> tuple[bool, bool]:
    """Whether anything would be newly known of the same words, and whether any would be lost."""
    flagged = word_lists.flagged_words(connection, old.id)
    gains, loses = not new.flagged <= flagged, not flagged <= new.flagged
    for was, now in (old.language, new.letters.language), (old.rarity_from, new.rarity_from):
        gains |= now not in (None, was)
        loses |= was not in (None, now)
    for word, rarity, count, definition in word_lists.listed_words(connection, old.id):
        if count != (new_count := new.counts.get(word)):
            gains |= new_count is not None
            loses |= count not in (None, rarity)  # A copy of the rarity says nothing more.
        if definition != (new_definition := new.definitions.get(word)):
            gains |= new_definition is not None
            loses |= definition is not None
    return gains, loses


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
