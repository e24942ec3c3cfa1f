"""The word lists: finding the one that is meant, and opening it."""

from contextlib import suppress

from doublets_db.advice import Referral
from doublets_db.api.lists.saving import save
from doublets_db.api.lists.word_list import WordList
from doublets_db.errors import DatabaseError, InputError
from doublets_db.ladders.loaders import MemoryLoader
from doublets_db.progress import Progress
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.store.list_tables import StoredList
from doublets_db.store.loader import StoredLoader
from doublets_db.wording import listed, quoted
from doublets_db.words import builtin


class Catalog:
    """The one way from a name to a `WordList`.

    It looks the name up each time, so it sees what other processes have stored, and keeps each
    list's loaded words for as long as the list is the same.
    """

    def __init__(self, store: Store, progress: Progress, store_builtin: bool = True) -> None:
        self._store, self._progress, self._stores_builtin = store, progress, store_builtin
        self._open: dict[str, tuple[tuple[int, str] | None, WordList]] = {}

    def stored(self) -> list[StoredList]:
        with self._store.reading() as connection:
            return word_lists.all_lists(connection)

    def names(self) -> list[str]:
        """Every name that `open` accepts."""
        return sorted({*builtin.LEVELS, *(info.name for info in self.stored())})

    def is_builtin(self, name: str) -> bool:
        """Whether a name, in any case, is a built-in list's.

        A list that the user stored before a built-in one had its name stays theirs.
        """
        info = self._find(name)
        return name.lower() in builtin.LEVELS and (info is None or info.edition is not None)

    def chosen(self) -> str | None:
        """The list that the user last ingested or chose, if any."""
        info = self._find(None)
        return info.name if info else None

    def open(self, name: str | None = None, default: str = builtin.DEFAULT) -> WordList:
        """The named list, else the chosen one, else `default`.

        A built-in list is stored on first use. If it can't be stored now, it is used from memory.
        """
        name = (self.chosen() or default) if name is None else name
        info = self._find(name)
        if _needs_storing(name, info):
            info = None
            if self._stores_builtin:
                with suppress(DatabaseError):
                    info = self._save_builtin(name, wait=False)
        elif info is None:
            raise self.unknown(name)
        key = (info.id, info.sha256) if info else None
        if name not in self._open or self._open[name][0] != key:
            self._open[name] = key, self._load(name, info)
        return self._open[name][1]

    def reopen(self, name: str, sha256: str) -> WordList:
        """The list that a saved game was begun with, or a later edition of a built-in one."""
        if name in self.names():
            found = self.open(name)
            if found.is_builtin or found.sha256 == sha256:
                return found
        raise InputError(f"This game's list, {name}, has since been replaced or removed.")

    def require_stored(self, name: str) -> None:
        """Store a built-in list if need be, and refuse any other name that is not stored."""
        info = self._find(name)
        if _needs_storing(name, info):
            self._save_builtin(name)
        elif info is None:
            raise self.unknown(name)

    def _find(self, name: str | None) -> StoredList | None:
        with self._store.reading() as connection:
            return word_lists.find_list(connection, name)

    def _load(self, name: str, info: StoredList | None) -> WordList:
        if info:
            return WordList(self._store, info, StoredLoader(self._store, info))
        words = builtin.word_list(name)
        info = StoredList(
            id=0,
            name=name,
            sha256=words.sha256,
            word_count=len(words),
            edge_count=0,
            fold_accents=False,
            has_rarity=words.has_rarity,
            is_current=False,
            edition="",
            ingested_at="",
            language=words.letters.language,
            rarity_from=None,
            kept_letters="",
        )
        return WordList(self._store, info, MemoryLoader(words.by_length))

    def _save_builtin(self, name: str, wait: bool = True) -> StoredList:
        info, _ = save(
            self._store,
            name,
            builtin.word_list(name),
            [],
            self._progress,
            replace=True,
            make_current=False,
            edition=builtin.edition(name),
            wait=wait,
        )
        return info

    def unknown(self, name: str, field: str = "word_list") -> InputError:
        return InputError(
            f"There is no list named {quoted(name)}. The lists are {listed(self.names())}.",
            field,
            Referral("ingest", lead="To add one,"),
        )


def _needs_storing(name: str, info: StoredList | None) -> bool:
    """Whether it is a built-in list that is not stored, or is stored as an earlier edition."""
    if name not in builtin.LEVELS:
        return False
    return info is None or info.edition not in (None, builtin.edition(name))
