"""Reading a board, and finding its words in one list."""

from collections.abc import Iterable
from os import PathLike
from time import perf_counter
from typing import Any, Self, Unpack

from doublets_db.api.boggle.lexicon import lexicon_of
from doublets_db.api.boggle.options import Searching
from doublets_db.api.boggle.results import BoardResult, SolvedBoard, board_fields
from doublets_db.api.given_words import GivenWords, given_words
from doublets_db.api.lists.catalog import Catalog
from doublets_db.api.lists.word_list import WordList
from doublets_db.boggle.board import Board
from doublets_db.boggle.game import Game
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.oddities import Oddity, oddities
from doublets_db.boggle.rules import choose_rules
from doublets_db.boggle.tactics import DEFAULT_BUDGET, TACTICS, FoundWord
from doublets_db.checks import LARGEST, check_range
from doublets_db.errors import GaveUpError, InputError
from doublets_db.reading.sources import Source
from doublets_db.store.boggle_games import BoardRow
from doublets_db.store.clock import now
from doublets_db.wording import listed, quoted
from doublets_db.words import builtin

# A string is a board's notation. Only a path object is a file.
GivenBoard = str | PathLike[str] | BoardResult


class BoardSolver:
    """One board, with the list and the rules that judge it. It stores nothing.

    `solve` finds its `words`, commonest first, and completes the `row` that the history would keep.
    """

    def __init__(
        self,
        word_list: WordList,
        given: GivenBoard | Board,
        rules: str | None = None,
        min_length: int | None = None,
        tactic: str = "board",
        budget: int | None = None,
    ) -> None:
        check_range("budget", budget)
        if tactic not in TACTICS:
            cause = f"{quoted(tactic)} is not a tactic. Choose from {listed(TACTICS)}."
            raise InputError(cause, "tactic")
        self.word_list, self.lexicon = word_list, lexicon_of(word_list)
        self.board, self.unusual = self._read(given, choose_rules(rules).q_is_qu)
        self.rules = choose_rules(rules, len(self.board.tiles), min_length)
        self.words: list[FoundWord] = []
        self._budget = budget or DEFAULT_BUDGET
        self.row = BoardRow(
            started_at=now(),
            list_name=word_list.name,
            list_sha256=word_list.sha256,
            board=str(self.board),
            rules=self.rules.name,
            min_length=self.rules.min_length,
            given_rules=rules,
            given_min_length=min_length,
            tactic=tactic,
            seed=given.seed if isinstance(given, BoardResult) else None,
        )

    @classmethod
    def open(cls, catalog: Catalog, board: GivenBoard, **options: Unpack[Searching]) -> Self:
        """A board that is an earlier result supplies the options that are not given."""
        earlier = board.options if isinstance(board, BoardResult) else {}
        chosen: dict[str, Any] = {**earlier, **options}
        return cls(catalog.open(chosen.pop("word_list", None), builtin.JUDGE), board, **chosen)

    @classmethod
    def reopen(cls, catalog: Catalog, row: BoardRow) -> Self:
        """Solve a saved game's board. It raises `InputError` if the list is gone."""
        word_list, board = catalog.reopen(row.list_name, row.list_sha256), parse_board(row.board)
        # This tactic solved the board when the game began, so it needs no budget now.
        solver = cls(word_list, board, row.rules, row.min_length, row.tactic, budget=LARGEST)
        solver.solve()
        return solver

    def solve(self) -> SolvedBoard:
        """Find the board's words. If the search gives up, the result holds the error."""
        row, lexicon = self.row, self.lexicon
        # The other tactics are there to be compared, so they are spared none of the list.
        dictionary = lexicon.for_board(self.board) if row.tactic == "board" else lexicon.dictionary
        began, gave_up = perf_counter(), None
        try:
            found = TACTICS[row.tactic](self.board, dictionary, self.rules, self._budget)
            row.score, row.word_count = sum(word.points for word in found), len(found)
        except GaveUpError as error:
            found, gave_up, row.outcome = [], error, "gave_up"
        row.elapsed_ms = round((perf_counter() - began) * 1000, 3)
        self.words = lexicon.commonest_first(dictionary.as_written(found))
        return SolvedBoard(**self.describe(), gave_up=gave_up, _words=self.words, _row=row)

    def describe(self) -> dict[str, Any]:
        """Return the fields that every `BoardResult` has."""
        return board_fields(self.row, self.board, self.word_list.language, self.unusual)

    def clean(self, words: GivenWords) -> list[str]:
        return [word for word in map(self.word_list.clean, given_words(words)) if word]

    def new_game(self, players: Iterable[str]) -> Game:
        return Game(self.board, self.lexicon, self.rules, players, self.words)

    def printable(self, words: Iterable[FoundWord]) -> list[FoundWord]:
        return [found for found in words if found.word not in self.word_list.rude_words]

    def _read(self, given: GivenBoard | Board, q_is_qu: bool) -> tuple[Board, list[Oddity]]:
        """Return the board, and what may be a slip in how it was typed."""
        if isinstance(given, Board):
            return given, []
        if isinstance(given, BoardResult):
            return parse_board(given.board, letters=self.word_list.letters), given.unusual
        typed = given if isinstance(given, str) else Source.open(given).text()
        board = parse_board(typed, q_is_qu, self.word_list.letters)
        return board, list(oddities(typed, board, self.lexicon.unused_tiles(board)))
