"""Reading boards, and finding their words in one list."""

from collections.abc import Iterable
from os import PathLike
from time import perf_counter
from typing import Any, Self

from doublets_db.api.boggle.lexicon import lexicon_of
from doublets_db.api.boggle.options import Judging, Searching
from doublets_db.api.boggle.results import BoardResult, SolvedBoard
from doublets_db.api.given_words import GivenWords, given_words
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.workspace import Workspace
from doublets_db.boggle.board import Board
from doublets_db.boggle.game import Game
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.oddities import Oddity, oddities
from doublets_db.boggle.rules import Rules, choose_rules
from doublets_db.boggle.tactics import DEFAULT_BUDGET, TACTICS, FoundWord
from doublets_db.checks import check_range
from doublets_db.errors import GaveUpError, InputError
from doublets_db.limits import MAX_LETTERS
from doublets_db.reading.sources import Source
from doublets_db.store.boggle_games import BoardRow
from doublets_db.store.clock import now
from doublets_db.wording import listed, quoted
from doublets_db.words import builtin

# A string is a board's notation. Only a path object is a file.
GivenBoard = str | PathLike[str] | BoardResult


class BoardSolver:
    """One list, under the named rules or else those for each board's size. It stores nothing."""

    def __init__(
        self,
        word_list: WordList,
        rules: str | None = None,
        min_length: int | None = None,
        tactic: str = "board",
        budget: int | None = None,
    ) -> None:
        check_range("min_length", min_length, most=MAX_LETTERS, noun="minimum length")
        check_range("budget", budget)
        if tactic not in TACTICS:
            cause = f"{quoted(tactic)} is not a tactic. Choose from {listed(TACTICS)}."
            raise InputError(cause, "tactic")
        self.word_list, self.lexicon = word_list, lexicon_of(word_list)
        self.options = Judging(word_list=word_list.name, rules=rules, min_length=min_length)
        self._tactic, self._budget = tactic, budget or DEFAULT_BUDGET
        self.q_is_qu = self.rules_for(cells=1).q_is_qu

    @classmethod
    def open(
        cls, workspace: Workspace, options: Judging | Searching, *boards: GivenBoard | None
    ) -> Self:
        """The last of the boards that is an earlier result supplies the options not given."""
        earlier = [board.options for board in boards if isinstance(board, BoardResult)]
        chosen: dict[str, Any] = {**earlier[-1], **options} if earlier else {**options}
        return cls(workspace.catalog.open(chosen.pop("word_list", None), builtin.JUDGE), **chosen)

    def rules_for(self, cells: int) -> Rules:
        return choose_rules(self.options["rules"], cells, self.options["min_length"])

    def describe(self, board: Board) -> dict[str, Any]:
        """Return the fields that every `BoardResult` has."""
        rules = self.rules_for(len(board.tiles))
        return {
            "board": str(board),
            "grid": board.grid,
            "word_list": self.word_list.name,
            "language": self.word_list.language,
            "rules": rules.name,
            "min_length": rules.min_length,
            "options": self.options,
        }

    def read(self, given: GivenBoard | Board) -> tuple[Board, list[Oddity]]:
        """Return the board, and what may be a slip in how it was typed."""
        if isinstance(given, Board):
            return given, []
        if isinstance(given, BoardResult):
            return parse_board(given.board, letters=self.word_list.letters), given.unusual
        typed = given if isinstance(given, str) else Source.open(given).text()
        board = parse_board(typed, self.q_is_qu, self.word_list.letters)
        return board, list(oddities(typed, board, self.lexicon.unused_tiles(board)))

    def clean(self, words: GivenWords) -> list[str]:
        return [word for word in map(self.word_list.clean, given_words(words)) if word]

    def solve(self, given: GivenBoard | Board) -> SolvedBoard:
        """Find the board's words. If the search gives up, reading them raises the error."""
        board, unusual = self.read(given)
        rules, lexicon = self.rules_for(len(board.tiles)), self.lexicon
        # The other tactics are there to be compared, so they are spared none of the list.
        dictionary = lexicon.for_board(board) if self._tactic == "board" else lexicon.dictionary
        started_at, began, gave_up = now(), perf_counter(), None
        try:
            words = TACTICS[self._tactic](board, dictionary, rules, self._budget)
        except GaveUpError as error:
            words, gave_up = [], error
        row = BoardRow(
            started_at=started_at,
            list_name=self.word_list.name,
            list_sha256=self.word_list.sha256,
            kind="solve",
            board=str(board),
            rules=rules.name,
            min_length=rules.min_length,
            given_rules=self.options["rules"],
            given_min_length=self.options["min_length"],
            tactic=self._tactic,
            outcome="gave_up" if gave_up else "solved",
            score=None if gave_up else sum(word.points for word in words),
            word_count=None if gave_up else len(words),
            elapsed_ms=round((perf_counter() - began) * 1000, 3),
            seed=given.seed if isinstance(given, BoardResult) else None,
        )
        return SolvedBoard(
            **self.describe(board),
            seed=row.seed,
            unusual=unusual,
            gave_up=gave_up,
            _words=self.commonest_first(dictionary.as_written(words)),
            _row=row,
        )

    def new_game(self, board: Board, players: Iterable[str], found: Iterable[FoundWord]) -> Game:
        return Game(board, self.lexicon, self.rules_for(len(board.tiles)), players, found)

    def commonest_first(self, words: Iterable[FoundWord]) -> list[FoundWord]:
        return sorted(words, key=lambda found: (self.lexicon.rarity(found.word), -found.points))

    def printable(self, words: Iterable[FoundWord]) -> list[FoundWord]:
        return [found for found in words if found.word not in self.word_list.rude_words]
