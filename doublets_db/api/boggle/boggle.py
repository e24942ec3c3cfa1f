from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import TYPE_CHECKING

from doublets_db.advice import Remedy
from doublets_db.api.subject import Subject
from doublets_db.errors import InputError

if TYPE_CHECKING:
    from doublets_db.api.boggle.dealing import GivenSize
    from doublets_db.api.boggle.games import BoggleGames
    from doublets_db.api.boggle.results import (
        BestBoard,
        BoggleGame,
        BoggleHint,
        BoggleMatch,
        CheckedWords,
        DealtBoard,
        SolvedBoard,
    )
    from doublets_db.api.boggle.solving import BoardSolver, GivenBoard
    from doublets_db.api.given_words import GivenWords
    from doublets_db.store.boggle_games import BoggleGameSummary


class Boggle(Subject):
    """Boggle, as `database.boggle`.

    A board is its notation, a path object that names a file, or an earlier result, which brings its
    list and rules. Otherwise the list is the current one or `english-80`, and the rules go by size.
    """

    def solve(
        self,
        board: GivenBoard,
        *,
        word_list: str | None = None,
        rules: str | None = None,
        min_length: int | None = None,
        tactic: str = "board",
        budget: int | None = None,
        record: bool = True,
    ) -> SolvedBoard:
        """Find all of a board's words, or raise `GaveUpError` after `budget` paths.

        With `record=False` the error waits until the words are read, so that the attempt can still
        be recorded.
        """
        solved = self._solver(word_list, rules, min_length, board).solve(board, tactic, budget)
        if record:
            self.record(solved)
            if solved.gave_up:
                raise solved.gave_up
        return solved

    def check(
        self,
        board: GivenBoard,
        words: GivenWords,
        *,
        allow: GivenWords = (),
        word_list: str | None = None,
        rules: str | None = None,
        min_length: int | None = None,
    ) -> CheckedWords:
        """Whether each word counts on the board, with its path and meaning. Nothing is recorded."""
        return self._solver(word_list, rules, min_length, board).check(board, words, allow)

    def score(
        self,
        board: GivenBoard,
        players: Mapping[str, GivenWords],
        *,
        match: str | None = None,
        allow: GivenWords = (),
        word_list: str | None = None,
        rules: str | None = None,
        min_length: int | None = None,
        tactic: str = "board",
        budget: int | None = None,
        record: bool = True,
    ) -> BoggleGame:
        """Settle a game from each player's words. Those in `allow` count if they are on the board.

        In a `match` the game is the next round, or replaces the round that had the same board.
        """
        solver = self._solver(word_list, rules, min_length, board)
        game = self._games.score(solver, solver.solve(board, tactic, budget), players, match, allow)
        if record:
            self.record(game)
        return game

    def deal(
        self,
        *,
        number: int = 1,
        size: GivenSize | None = None,
        dice: str | None = None,
        cubes: str | PathLike[str] | None = None,
        min_words: int | None = None,
        max_words: int | None = None,
        seed: int | None = None,
        word_list: str | None = None,
        rules: str | None = None,
        min_length: int | None = None,
    ) -> list[DealtBoard]:
        """Shake a boxed game's `dice`, or those of the file `cubes`. Nothing is recorded."""
        from doublets_db.api.boggle.dealing import deal

        return deal(
            self._solver(word_list, rules, min_length),
            self._workspace.progress,
            number=number,
            size=size,
            dice=dice,
            cubes=cubes,
            min_words=min_words,
            max_words=max_words,
            seed=seed,
        )

    def sheet(
        self,
        boards: Iterable[DealtBoard],
        *,
        title: str | None = None,
        paper: str = "a4",
        seed: int | None = None,
    ) -> bytes:
        """A PDF of dealt boards, and then their words. It names `seed`, or the first one's."""
        from doublets_db.extras import require_extra

        require_extra("print", "A sheet")
        from doublets_db.sheets.boggle_sheet import boggle_sheet

        if not (boards := list(boards)):
            raise InputError("There are no boards to print.", "boards")
        return boggle_sheet(boards, boards[0].seed if seed is None else seed, title, paper)

    def best(
        self,
        *,
        size: GivenSize | None = None,
        seed: int | None = None,
        pool: int | None = None,
        climbs: int | None = None,
        word_list: str | None = None,
        rules: str | None = None,
        min_length: int | None = None,
        record: bool = True,
    ) -> BestBoard:
        """Climb to the board with the highest score. Ctrl-C returns the best so far."""
        from doublets_db.api.boggle.dealing import best

        solver = self._solver(word_list, rules, min_length)
        found = best(solver, self._workspace.progress, size, seed, pool, climbs)
        if record:
            self.record(found)
        return found

    def record(self, result: SolvedBoard | BoggleGame) -> None:
        """Record a result that was made with `record=False`, and set its `game_id`."""
        from doublets_db.api.boggle.results import SolvedBoard
        from doublets_db.api.boggle.solving import record_board

        if isinstance(result, SolvedBoard):
            record_board(self._workspace, result)
        else:
            self._games.record(result)

    def play(
        self,
        board: GivenBoard | None = None,
        *,
        players: int | Sequence[str] = 1,
        seconds: int | None = None,
        size: GivenSize | None = None,
        seed: int | None = None,
        word_list: str | None = None,
        rules: str | None = None,
        min_length: int | None = None,
        tactic: str = "board",
        budget: int | None = None,
    ) -> BoggleGame:
        """Begin a game, against a clock of `seconds` or else the computer. Each move is saved.

        With no board, one that has a word is dealt. For other dice, pass a board from `deal`.
        """
        from doublets_db.api.boggle.dealing import deal

        solver = self._solver(word_list, rules, min_length, board)
        if board is None:
            (board,) = deal(solver, size=size, seed=seed, min_words=1)
        elif size is not None or seed is not None:
            option = "seed" if size is None else "size"
            raise InputError("A given board is not dealt.", option, Remedy(option, action="drop"))
        return self._games.begin(solver, solver.solve(board, tactic, budget), players, seconds)

    def enter(self, game_id: int, words: GivenWords, *, player: str | None = None) -> BoggleGame:
        """Enter words, whose verdicts are the result's `just_entered`. A sole player needs no name.

        Once the game is over they are "too late", and are not kept.
        """
        return self._games.enter(game_id, words, player)

    def hint(self, game_id: int, *, player: str | None = None) -> BoggleHint | None:
        """More of a common word that is left. None if there is none, or the game is over."""
        return self._games.hint(game_id, player)

    def finish(self, game_id: int) -> BoggleGame:
        """End a game, if it is not over already."""
        return self._games.finish(game_id)

    def game(self, game_id: int) -> BoggleGame:
        """A played or scored game as it stands, to show or to resume."""
        return self._games.show(game_id)

    def games(
        self, *, match: str | None = None, limit: int | None = None
    ) -> list[BoggleGameSummary]:
        """Played and scored games, newest first."""
        return self._games.find(match, limit)

    def delete(self, game_ids: Iterable[int]) -> int:
        """Delete games, and return how many. If any id is unknown, none is deleted."""
        return self._games.delete(game_ids)

    def match(self, name: str) -> BoggleMatch:
        """A match's rounds and totals."""
        from doublets_db.api.boggle.matches import find_match

        return find_match(self._workspace.store, name)

    def matches(self) -> list[BoggleMatch]:
        """Every match, the most recently played first."""
        from doublets_db.api.boggle.matches import load_match, match_names

        store = self._workspace.store
        return [load_match(store, name) for name in match_names(store)]

    @property
    def _games(self) -> BoggleGames:
        from doublets_db.api.boggle.games import BoggleGames

        return BoggleGames(self._workspace)

    def _solver(
        self,
        word_list: str | None,
        rules: str | None,
        min_length: int | None,
        board: GivenBoard | None = None,
    ) -> BoardSolver:
        from doublets_db.api.boggle.solving import BoardSolver

        return BoardSolver.open(self._workspace, word_list, rules, min_length, board)
