"""One game on one board, for any number of players."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from doublets_db.boggle.board import Board, Cell
from doublets_db.boggle.dictionary import Dictionary, TrieDictionary
from doublets_db.boggle.rules import Rules
from doublets_db.boggle.tactics import FoundWord, by_board, by_prefixes, trace


class WordVerdict(StrEnum):
    VALID = "valid"
    CANCELLED = "cancelled"
    TOO_SHORT = "too short"
    NOT_A_WORD = "not in the word list"
    NOT_ON_BOARD = "not on the board"
    REPEATED = "already entered"
    TAKEN = "found first by another player"
    TOO_LATE = "too late"

    @property
    def is_accepted(self) -> bool:
        """Whether the player found a word of the board, even one that was then cancelled."""
        return self in (WordVerdict.VALID, WordVerdict.CANCELLED)


class PlayedWord(NamedTuple):
    player: str
    word: str
    verdict: WordVerdict
    points: int = 0
    path: list[Cell] | None = None  # In a `BoggleGame`, if the board spells it, counted or not.


class Game:
    """Judges the players' words in the order that they come. It has no clock and stores nothing.

    `found` is the board's words, if they are known already. Otherwise the kernel finds them in a
    `TrieDictionary`, and any other dictionary is asked through its own `is_prefix` and `is_word`.
    """

    def __init__(
        self,
        board: Board,
        dictionary: Dictionary,
        rules: Rules,
        players: Iterable[str],
        found: Iterable[FoundWord] | None = None,
    ) -> None:
        self.board, self.dictionary, self.rules = board, dictionary, rules
        self.players = list(players)
        if found is None:
            tactic = by_board if type(dictionary) is TrieDictionary else by_prefixes
            found = tactic(board, dictionary, rules)
        self.words = {word.word: word for word in found}
        self.last_path: list[Cell] = []  # Of the last word that was accepted.
        self._entries: list[PlayedWord] = []
        self._allowed: set[str] = set()
        self._accepted: set[tuple[str, str]] = set()
        self._finders: Counter[str] = Counter()

    def allow(self, words: Iterable[str]) -> None:
        """From now on, take these clean words as if the dictionary had them."""
        self._allowed.update(words)
        for word, path in trace(self.board, self._allowed.difference(self.words)).items():
            if points := self.rules.points(len(word)):
                self.words[word] = FoundWord(word, points, path)

    def add_word(self, player: str, word: str) -> PlayedWord:
        """Enter a clean word, and get its points or the reason that it has none."""
        if player not in self.players:
            raise ValueError(f"{player!r} is not playing")
        if refusal := self._refusal(player, word):
            entry = PlayedWord(player, word, refusal)
        else:
            self.last_path = self.words[word].path
            entry = PlayedWord(player, word, WordVerdict.VALID, self.words[word].points)
        self.restore([entry])
        return self._as_it_stands(entry)

    def restore(self, entries: Iterable[PlayedWord]) -> None:
        """Take up words that were judged earlier, without judging them again."""
        for entry in entries:
            self._entries.append(entry)
            if entry.verdict.is_accepted:
                self._accepted.add((entry.player, entry.word))
                self._finders[entry.word] += 1

    def entries(self, player: str | None = None) -> list[PlayedWord]:
        """Return the words in the order entered, each with its verdict as it now stands."""
        return [self._as_it_stands(e) for e in self._entries if player in (None, e.player)]

    def score(self, player: str) -> int:
        """Return the player's points so far."""
        return sum(entry.points for entry in self.entries(player))

    def words_left(self) -> list[FoundWord]:
        """Return the board's words that nobody has found."""
        return [found for word, found in self.words.items() if not self._finders[word]]

    def _refusal(self, player: str, word: str) -> WordVerdict | None:
        if len(word) < self.rules.min_length:
            return WordVerdict.TOO_SHORT
        if (player, word) in self._accepted:
            return WordVerdict.REPEATED
        if word not in self.words:
            is_word = word in self._allowed or self.dictionary.is_word(word)
            return WordVerdict.NOT_ON_BOARD if is_word else WordVerdict.NOT_A_WORD
        return WordVerdict.TAKEN if self._finders[word] and not self.rules.cancels_shared else None

    def _as_it_stands(self, entry: PlayedWord) -> PlayedWord:
        if entry.verdict is WordVerdict.VALID and self._finders[entry.word] > 1:
            return entry._replace(verdict=WordVerdict.CANCELLED, points=0)
        return entry
