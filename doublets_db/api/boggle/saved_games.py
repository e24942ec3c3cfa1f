"""What playing and refereeing share: loading a game, judging its words, and reporting it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from sqlalchemy import Connection

from doublets_db.advice import Referral
from doublets_db.api.boggle.options import Judging
from doublets_db.api.boggle.results import (
    BoggleGame,
    BoggleHint,
    BoggleMatch,
    BogglePlayer,
    MatchRound,
    PlayedWord,
)
from doublets_db.api.boggle.solver import BoardSolver
from doublets_db.api.lists.defining import short_definition
from doublets_db.api.workspace import Workspace
from doublets_db.boggle.board import Board, Cell
from doublets_db.boggle.game import Game
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.rules import choose_rules
from doublets_db.boggle.tactics import FoundWord, trace
from doublets_db.checks import LARGEST, checked_name
from doublets_db.errors import GaveUpError, InputError
from doublets_db.store import boggle_games
from doublets_db.store.boggle_games import BoardRow, Seat, StoredGame
from doublets_db.wording import quoted

COMPUTER = "Computer"
HINT_LEVELS = 3
LONGEST_NAME = 255
_TRACING_BUDGET = 1_000_000


class Answers(NamedTuple):
    """A board's words, commonest first, and the solver that found them."""

    solver: BoardSolver
    words: list[FoundWord]

    @classmethod
    def find(cls, workspace: Workspace, row: BoardRow) -> "Answers":
        word_list = workspace.catalog.reopen(row.list_name, row.list_sha256)
        # This tactic solved the board when the game began, so it needs no budget now.
        solver = BoardSolver(word_list, row.rules, row.min_length, row.tactic, budget=LARGEST)
        return cls(solver, solver.solve(parse_board(row.board)).words)

    @classmethod
    def find_if_possible(cls, workspace: Workspace, row: BoardRow) -> "Answers | None":
        """Return None if the game's list was replaced or removed."""
        with suppress(InputError):
            return cls.find(workspace, row)
        return None

    def left(self, game: StoredGame) -> list[FoundWord]:
        taken = game.taken_words
        return [found for found in self.words if found.word not in taken]

    @contextmanager
    def judging(self, game: StoredGame) -> Iterator[Game]:
        """Yield the game under its rules, and then copy back the words that were added."""
        players = [*(seat.name for seat in game.seats), COMPUTER]
        judge = self.solver.new_game(parse_board(game.row.board), players, self.words)
        judge.restore(game.entries)
        yield judge
        game.entries = judge.entries()
        # Allowed words, or a later edition of a built-in list, change what the board holds.
        held = {*judge.words, *game.taken_words}
        game.row.word_count = len(held)
        game.row.score = sum(judge.rules.points(len(word)) for word in held)
        game.row.list_sha256 = self.solver.word_list.sha256


def seats_for(names: Iterable[str]) -> list[Seat]:
    seats: dict[str, Seat] = {}
    for name in (checked_name("players", name, LONGEST_NAME) for name in names):
        if name in seats:
            raise InputError(f"Two players are named {quoted(name)}.", "players")
        seats[name] = Seat(name)
    if not seats:
        raise InputError("A game needs a player.", "players")
    return list(seats.values())


def load_game(connection: Connection, game_id: int) -> StoredGame:
    if game := boggle_games.load_game(connection, game_id):
        return game
    cause = f"There is no game b{game_id}."
    raise InputError(cause, "game_id", Referral("games", "To list them,"))


def load_match(connection: Connection, name: str) -> BoggleMatch:
    games = reversed(boggle_games.find_games(connection, name))
    return BoggleMatch(name, [MatchRound(it.row.id or 0, it.row.board, it.scores) for it in games])


def saved_game(workspace: Workspace, game_id: int) -> BoggleGame:
    """Return a played or scored game as it stands."""
    with workspace.store.reading() as connection:
        game = load_game(connection, game_id)
        match = load_match(connection, game.match) if game.match else None
    return report(game, Answers.find_if_possible(workspace, game.row), match)


def report(
    game: StoredGame, answers: Answers | None, match: BoggleMatch | None = None
) -> BoggleGame:
    """Return all that is shown of a game. `answers` is None if its list is gone."""
    row, board, judged = game.row, parse_board(game.row.board), game.peoples_entries
    outcome, seconds_left = row.state()
    paths = _paths(board, {entry.word for entry in judged}, answers)
    entries = [PlayedWord(*entry, paths.get(entry.word)) for entry in judged]
    left = answers.left(game) if answers else []
    listed = {found.word for found in answers.words} if answers else set()
    missed_count, missed_points = _missed(game)
    players = []
    for seat in game.seats:
        own = [entry for entry in entries if entry.player == seat.name]
        total = match.totals[seat.name] if match else sum(entry.points for entry in own)
        hint = _hint(seat, board, answers.solver, left) if answers else None
        players.append(BogglePlayer(seat.name, own, total, seat.hints, hint))
    return BoggleGame(
        board=row.board,
        grid=board.grid,
        word_list=row.list_name,
        language=answers.solver.word_list.language if answers else None,
        rules=row.rules,
        min_length=row.min_length,
        options=Judging(
            word_list=row.list_name, rules=row.given_rules, min_length=row.given_min_length
        ),
        seed=row.seed,
        game_id=row.id,
        kind=row.kind,
        started_at=row.started_at,
        outcome=outcome,
        seconds=row.seconds,
        seconds_left=seconds_left,
        is_paused=row.paused_at is not None,
        score=row.score or 0,
        word_count=row.word_count or 0,
        players=players,
        entries=entries,
        against_computer=row.is_against_computer,
        allowed=sorted(game.taken_words - listed) if answers else [],
        has_list=answers is not None,
        missed_words=answers.solver.printable(left) if answers and outcome == "finished" else [],
        missed_count=missed_count,
        missed_points=missed_points,
        standings=match,
    )


def _hint(
    seat: Seat, board: Board, solver: BoardSolver, left: list[FoundWord]
) -> BoggleHint | None:
    """Show the first tile, then half of the word, then all of it."""
    found = next((found for found in left if found.word == seat.hint_word), None)
    if found is None:
        return None
    word, points, path = found
    shown = path[: (1, max(2, len(path) // 2), len(path))[seat.hint_level - 1]]
    letters = word[: sum(len(board.grid[row][column]) for row, column in shown)]
    clue = short_definition(solver.word_list, word)
    if clue and letters != word:
        clue = re.sub(r"^\w+: ", "", clue)  # An inflection's meaning begins with its base.
        clue = None if word in clue.lower() or re.search(rf"\b{word[:4]}", clue.lower()) else clue
    return BoggleHint(seat.hint_level, len(word), points, letters, shown, clue)


def _missed(game: StoredGame) -> tuple[int, int]:
    """Count the words that nobody found, and their points, from what is stored alone."""
    row, taken = game.row, game.taken_words
    # A cancelled word is stored without its points.
    rules = choose_rules(row.rules, 0, row.min_length)
    points = sum(rules.points(len(word)) for word in taken)
    return (row.word_count or 0) - len(taken), (row.score or 0) - points


def _paths(board: Board, words: set[str], answers: Answers | None) -> dict[str, list[Cell]]:
    paths = {word: path for word, _, path in answers.words if word in words} if answers else {}
    with suppress(GaveUpError):  # These paths are only for show.
        paths |= trace(board, words.difference(paths), _TRACING_BUDGET)
    return paths
