"""What the Boggle use cases return. Each is a snapshot, which later moves do not change."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from doublets_db.api.boggle.options import Judging
from doublets_db.boggle.board import Board, Cell, Grid, HiddenWord
from doublets_db.boggle.game import PlayedWord, WordVerdict
from doublets_db.boggle.oddities import Oddity
from doublets_db.boggle.tactics import FoundWord
from doublets_db.errors import GaveUpError
from doublets_db.store.boggle_games import BoardRow

_BEST_MISSED = 20


@dataclass(kw_only=True)
class BoardResult:
    """A board, and the list and rules that it is judged by."""

    board: str  # In notation that reads back as this board under any rules.
    grid: Grid = field(repr=False)
    word_list: str
    rules: str
    min_length: int
    options: Judging = field(repr=False)  # As they were given: rules by size are None.
    language: str | None  # The list's, if it is known.
    seed: int | None
    unusual: list[Oddity]  # What may be a slip in a typed board.

    @property
    def rules_in_words(self) -> str:
        return f"{self.rules} rules, {self.min_length} letters or more"


def board_fields(
    row: BoardRow, board: Board, language: str | None, unusual: list[Oddity]
) -> dict[str, Any]:
    """Return the fields that every `BoardResult` has."""
    given = Judging(word_list=row.list_name, rules=row.given_rules, min_length=row.given_min_length)
    return {
        "board": row.board,
        "grid": board.grid,
        "word_list": row.list_name,
        "rules": row.rules,
        "min_length": row.min_length,
        "options": given,
        "language": language,
        "seed": row.seed,
        "unusual": unusual,
    }


@dataclass(kw_only=True)
class SolvedBoard(BoardResult):
    """All of a board's words, rude ones included.

    If the search gave up, asking for the words, their number or their score raises `gave_up`.
    """

    gave_up: GaveUpError | None
    game_id: int | None = None  # Once it is recorded.
    _words: list[FoundWord] = field(repr=False)
    _row: BoardRow = field(repr=False)

    @property
    def words(self) -> list[FoundWord]:
        """Commonest first."""
        if self.gave_up:
            raise self.gave_up
        return self._words

    @property
    def word_count(self) -> int:
        return len(self.words)

    @property
    def score(self) -> int:
        return sum(found.points for found in self.words)


@dataclass(kw_only=True)
class BestBoard(SolvedBoard):
    boards_scored: int
    interrupted: bool


@dataclass(kw_only=True)
class DealtBoard(BoardResult):
    seed: int  # Deals this same board first, with or without the range of words.
    next_seed: int  # Deals the boards that follow it.
    score: int
    word_count: int
    age: int | None  # If there is one, only the words known by then count.
    with_words: list[str]  # Those of the given words that were placed on this board.
    hidden: list[HiddenWord] = field(repr=False, compare=False)  # With their clues and paths.
    _find_key: Callable[[], list[FoundWord]] = field(repr=False, compare=False)

    @cached_property
    def key(self) -> list[FoundWord]:
        """The words that are fit for a printed sheet: any given ones, then commonest first."""
        return self._find_key()


class CheckedWord(NamedTuple):
    word: str
    verdict: WordVerdict
    points: int
    path: list[Cell] | None  # Wherever the board spells it, even if it does not count.
    definition: str | None


@dataclass(kw_only=True)
class CheckedWords(BoardResult):
    """A verdict on each word, in the order given. It can be indexed and looped over."""

    words: list[CheckedWord]

    def __iter__(self) -> Iterator[CheckedWord]:
        return iter(self.words)

    def __getitem__(self, index: int) -> CheckedWord:
        return self.words[index]

    def __len__(self) -> int:
        return len(self.words)


class RefusedWord(NamedTuple):
    word: str
    reason: WordVerdict


class BoggleHint(NamedTuple):
    """The beginning of a word that nobody has found. At the last level, it is the whole word."""

    level: int
    length: int
    points: int
    letters: str
    path: list[Cell]
    clue: str | None


@dataclass(frozen=True)
class BogglePlayer:
    name: str
    entries: list[PlayedWord]
    total: int  # Over all the rounds of the match, or else the score.
    hints: int
    hint: BoggleHint | None  # The latest, until its word is found.

    @property
    def score(self) -> int:
        return sum(entry.points for entry in self.entries)

    @property
    def words(self) -> list[str]:
        return [e.word for e in self.entries if e.verdict is WordVerdict.VALID]

    @property
    def cancelled(self) -> list[str]:
        return [e.word for e in self.entries if e.verdict is WordVerdict.CANCELLED]

    @property
    def refused(self) -> list[RefusedWord]:
        return [RefusedWord(e.word, e.verdict) for e in self.entries if not e.verdict.is_accepted]


class MatchRound(NamedTuple):
    game_id: int
    board: str
    scores: dict[str, int]  # Of those who played it.


@dataclass(frozen=True)
class BoggleMatch:
    name: str
    rounds: list[MatchRound]

    @property
    def players(self) -> list[str]:
        """Everyone who has played a round, in the order that they joined."""
        return list(dict.fromkeys(name for each in self.rounds for name in each.scores))

    @property
    def totals(self) -> dict[str, int]:
        """Highest first."""
        totals: Counter[str] = Counter()
        for each in self.rounds:
            totals.update(each.scores)
        return dict(totals.most_common())


@dataclass(kw_only=True)
class BoggleGame(BoardResult):
    """A game as it stands. Its words and scores are as stored, whatever became of its list.

    The missed words are counted in full, but are listed only once the game is finished, only while
    its list exists, and without the rude ones. While it is paused, its tiles are shown as blanks.
    """

    game_id: int | None  # Once it is recorded.
    kind: str  # "play" or "score"
    started_at: str
    outcome: str  # "finished" or "unfinished"
    seconds: int | None
    seconds_left: float | None
    is_paused: bool
    score: int  # Of all the board's words.
    word_count: int  # Of the whole board.
    players: list[BogglePlayer]
    entries: list[PlayedWord] = field(repr=False)  # Everyone's, in the order entered.
    just_entered: list[PlayedWord] = field(default_factory=list, repr=False)
    against_computer: bool  # If so, it scores `missed_points` at the end.
    allowed: list[str]  # Words that count although the list lacks them.
    has_list: bool  # Whether its list is still there, unchanged.
    missed_words: list[FoundWord] = field(repr=False)  # Commonest first.
    missed_count: int
    missed_points: int
    standings: BoggleMatch | None

    @property
    def id(self) -> int:
        """The `game_id` of a game that is known to be recorded."""
        if self.game_id is None:
            raise ValueError("This game has not been recorded.")
        return self.game_id

    @property
    def is_finished(self) -> bool:
        return self.outcome == "finished"

    @property
    def match(self) -> str | None:
        return self.standings.name if self.standings else None

    @property
    def round(self) -> int | None:
        """Its place in its match, from 1."""
        if self.standings is None:
            return None
        return [each.game_id for each in self.standings.rounds].index(self.id) + 1

    @property
    def missed(self) -> list[str]:
        return [found.word for found in self.missed_words]

    @property
    def best_missed(self) -> list[FoundWord]:
        """The best of the commoner half, which a player might have known."""
        known = self.missed_words[: max(_BEST_MISSED, len(self.missed_words) // 2)]
        return sorted(known, key=lambda found: -found.points)[:_BEST_MISSED]

    @property
    def disputed(self) -> list[str]:
        """Words that failed only because the list lacks them, and that the table could allow."""
        unlisted = (e for e in self.entries if e.verdict is WordVerdict.NOT_A_WORD)
        return list(dict.fromkeys(entry.word for entry in unlisted if entry.path))
