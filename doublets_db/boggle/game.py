"""One game on one board, for any number of players."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from doublets_db.boggle.board import Board, Cell
from doublets_db.boggle.dictionary import Dictionary
from doublets_db.boggle.rules import Rules
from doublets_db.boggle.tactics import FoundWord, by_board


class Verdict(StrEnum):
    VALID = "valid"
    CANCELLED = "cancelled"
    TOO_SHORT = "too short"
    NOT_A_WORD = "not in the word list"
    NOT_ON_BOARD = "not on the board"
    REPEATED = "already entered"
    TAKEN = "found first by another player"


class Entry(NamedTuple):
    player: str
    word: str
    verdict: Verdict
    points: int = 0


class Game:
    """`found` is the board's words, if a tactic other than the default is to supply them."""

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
        words = by_board(board, dictionary, rules) if found is None else found
        self.words = {word.word: word for word in words}
        self.last_path: list[Cell] = []  # Of the last word that was accepted.
        self._entries: list[Entry] = []
        self._accepted: set[tuple[str, str]] = set()
        self._finders: Counter[str] = Counter()

    def add_word(self, player: str, word: str) -> Entry:
        """Enter a clean word, and get its points or the reason that it has none."""
        if player not in self.players:
            raise ValueError(f"{player!r} is not playing")
        if refusal := self._refusal(player, word):
            entry = Entry(player, word, refusal)
        else:
            self._accepted.add((player, word))
            self._finders[word] += 1
            self.last_path = self.words[word].path
            entry = Entry(player, word, Verdict.VALID, self.words[word].points)
        self._entries.append(entry)
        return self._as_it_stands(entry)

    def entries(self, player: str | None = None) -> list[Entry]:
        """In the order entered. A word that another player found later is by now cancelled."""
        return [self._as_it_stands(e) for e in self._entries if player in (None, e.player)]

    def words_of(self, player: str) -> list[str]:
        return [entry.word for entry in self.entries(player) if entry.verdict is Verdict.VALID]

    def score(self, player: str) -> int:
        return sum(entry.points for entry in self.entries(player))

    def words_left(self) -> list[FoundWord]:
        return [found for word, found in self.words.items() if not self._finders[word]]

    def _refusal(self, player: str, word: str) -> Verdict | None:
        if len(word) < self.rules.min_length:
            return Verdict.TOO_SHORT
        if word not in self.words:
            return Verdict.NOT_ON_BOARD if self.dictionary.is_word(word) else Verdict.NOT_A_WORD
        if (player, word) in self._accepted:
            return Verdict.REPEATED
        return Verdict.TAKEN if self._finders[word] and not self.rules.cancels_shared else None

    def _as_it_stands(self, entry: Entry) -> Entry:
        if entry.verdict is Verdict.VALID and self._finders[entry.word] > 1:
            return entry._replace(verdict=Verdict.CANCELLED, points=0)
        return entry
