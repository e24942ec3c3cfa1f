"""Computing a list's edges, and writing it in one transaction."""

from collections.abc import Iterator, Sequence
from typing import Literal

from sqlalchemy import Connection

from doublets_db.advice import Remedy
from doublets_db.errors import InputError
from doublets_db.kernels.adjacency import label_components
from doublets_db.progress import Progress
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.store.word_lists import StoredList
from doublets_db.words.clean_words import CleanWords
from doublets_db.words.languages import language_row

Status = Literal["ingested", "unchanged", "updated", "replaced"]


def save(
    store: Store,
    name: str,
    word_list: CleanWords,
    progress: Progress,
    *,
    replace: bool = False,
    make_current: bool = True,
    wait: bool = True,
) -> tuple[StoredList, Status]:
    """Nothing that is stored is lost without `replace`. A list that only gains is "updated"."""
    with store.reading() as connection:
        old, status = _stored_and_status(connection, name, word_list, replace)
    is_stored = old and status == "unchanged" and old.edition == word_list.edition
    if old and is_stored and (old.is_current or not make_current):
        return old, status
    # The edges are found before the write lock is taken.
    graph = None if status == "unchanged" else _edges_and_components(word_list, progress)
    with store.writing(wait) as connection:
        # Another process may have written since.
        old, status = _stored_and_status(connection, name, word_list, replace)
        if status != "unchanged":
            pairs, components = graph or _edges_and_components(word_list, progress)
            word_lists.remove_list(connection, name)
            word_lists.add_list(connection, name, word_list, pairs, components, progress)
        elif word_list.edition:
            word_lists.set_edition(connection, name, word_list.edition)
        if make_current or (old and old.is_current):
            word_lists.make_current(connection, name)
        info = word_lists.find_list(connection, name)
    assert info is not None
    return info, status


def _stored_and_status(
    connection: Connection, name: str, new: CleanWords, replace: bool
) -> tuple[StoredList | None, Status]:
    """Return any list that has the name, and what storing the new one would do."""
    old = word_lists.find_list(connection, name)
    if old is None:
        return None, "ingested"
    is_same = old.sha256 == new.sha256
    gains, loses = _compare(connection, old, new) if is_same else (True, True)
    if loses and replace:
        return old, "replaced"
    if not gains:
        return old, "unchanged"
    if not loses:
        return old, "updated"
    subject = "Other counts or definitions are" if is_same else "A different list is"
    if is_same and old.language not in (None, new.letters.language):
        subject = f"The same words, in {language_row(old.language).name}, are"
    raise InputError(
        f"{subject} already stored as {name}.",
        "name",
        Remedy("replace", True, lead="To overwrite it,"),
        Remedy("name", lead="To keep both,"),
    )


def _compare(connection: Connection, old: StoredList, new: CleanWords) -> tuple[bool, bool]:
    """Whether anything would be newly known of the same words, and whether any would be lost."""
    flagged = word_lists.find_flagged(connection, old.id)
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


def _edges_and_components(
    word_list: CleanWords, progress: Progress
) -> tuple[Sequence[int], Sequence[int]]:
    from doublets_db.ladders.edges import Cliques, change_cliques, join

    words = {length: group.words for length, group in word_list.by_length.items()}

    def cliques() -> Iterator[Cliques]:
        for done, found in enumerate(change_cliques(words), 1):
            progress.update("Finding edges", done, sum(words))
            yield found

    pairs = join(cliques()).data
    return pairs, label_components(pairs, 0, len(word_list))
