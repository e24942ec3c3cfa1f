"""A word list in use."""

from collections.abc import Set
from functools import cached_property
from itertools import filterfalse

from doublets_db.ladders.links import Links
from doublets_db.ladders.loaders import Loader
from doublets_db.store import word_lists
from doublets_db.store.connection import Store
from doublets_db.store.word_lists import StoredList
from doublets_db.words import builtin
from doublets_db.words.language_data import LanguageData, language_data
from doublets_db.words.languages import ENGLISH
from doublets_db.words.offensive import offensive_words
from doublets_db.words.skipped import SkippedEntry


class WordList:
    """A named list, whose words are loaded as they are needed. It never changes."""

    def __init__(self, store: Store, info: StoredList, loader: Loader) -> None:
        self._store, self._id = store, info.id
        self.name, self.sha256, self.size = info.name, info.sha256, info.word_count
        self.language, self.letters = info.language, info.letters
        self.has_rarity, self.rarity_from = info.has_rarity, info.rarity_from
        self.is_builtin = info.edition is not None
        self.links = Links(loader, rude_words=self.rude_words)

    @property
    def has_only_everyday_words(self) -> bool:
        return self.is_builtin and not builtin.has_levels(self.language)

    def builtin_lists(self, *words: str) -> list[str]:
        """Its language's built-in lists that have these words, smallest first.

        One whose name the user has taken can't be opened, so it is left out.
        """
        language = self.data.language
        with self._store.reading() as connection:
            own = {it.name for it in word_lists.all_lists(connection) if it.edition is None}
        names = [name for name in builtin.lists_in(language) if name not in own]
        for word in words:
            names = [name for name in builtin.lists_with(word, language) if name in names]
        return names

    @cached_property
    def data(self) -> LanguageData:
        """Its language's everyday words, clues and pairs.

        A list with no language has the English ones if most of its words are English.
        """
        language = self.language or (ENGLISH if self._seems_english() else None)
        return language_data(language, self.letters.fold_accents)

    def _seems_english(self) -> bool:
        loader = self.links.loader
        # Shorter words are often English by chance, and longer ones are slow to load.
        lengths = sorted(loader.lengths(), key=lambda length: abs(length - 5))[:3]
        words = [word for length in lengths for word in loader.words(length).words]
        return builtin.share_in_english(words) >= 0.5

    @property
    def is_current(self) -> bool:
        with self._store.reading() as connection:
            current = word_lists.find_list(connection, None)
        return current is not None and current.name == self.name

    @cached_property
    def rude_words(self) -> Set[str]:
        """Words that count if a player uses them, but that are never printed or suggested."""
        words = self._as_listed(offensive_words(self.language).keys())
        if self.is_builtin:
            return words
        with self._store.reading() as connection:
            return words | word_lists.find_flagged(connection, self._id)

    @cached_property
    def blocked_words(self) -> Set[str]:
        """The slurs and obscenities among those."""
        labels = offensive_words(self.language)
        return self._as_listed({word for word, label in labels.items() if label == "blocked"})

    def _as_listed(self, words: Set[str]) -> Set[str]:
        """The words with and without their accents, since some lists come with none."""
        if self.is_builtin:
            return words
        accented = " ".join(filterfalse(str.isascii, words))
        return {*words, *self.letters.folded(accented).split()}

    def __contains__(self, word: str) -> bool:
        return word in self.links

    def clean(self, text: str) -> str:
        """Typed text, cleaned as the list's words were."""
        return self.letters.clean(text)

    def skipped(self, word: str) -> SkippedEntry | None:
        with self._store.reading() as connection:
            return next(iter(word_lists.find_skipped(connection, self._id, word)), None)

    def definition(self, word: str) -> str | None:
        """What the list's own source said of the word, on one line."""
        with self._store.reading() as connection:
            text = word_lists.find_definition(connection, self._id, word)
        return text and " ".join(text.split())
