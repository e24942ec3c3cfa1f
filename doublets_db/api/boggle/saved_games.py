"""What playing and refereeing share: loading a game, judging its words, and reporting it."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace

from sqlalchemy import Connection

from doublets_db.advice import Referral
from doublets_db.api.boggle import results
from doublets_db.api.boggle.results import BoggleGame, BoggleHint, BoggleMatch, BogglePlayer
from doublets_db.api.boggle.solver import BoardSolver
from doublets_db.api.lists.defining import short_definition
from doublets_db.api.workspace import Workspace
from doublets_db.boggle.board import BLANK, Board
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.rules import choose_rules
from doublets_db.boggle.tactics import FoundWord, trace
from doublets_db.checks import checked_name
from doublets_db.errors import GaveUpError, InputError
from doublets_db.store import boggle_games
from doublets_db.store.boggle_games import Seat, StoredGame
from doublets_db.wording import quoted

COMPUTER = "Computer"
HINT_LEVELS = 3
LONGEST_NAME = 255
_TRACING_BUDGET = 1_000_000


def seats_for(names: Iterable[str]) -> list[Seat]:
    seats: dict[str, Seat] = {}
    for name in (checked_name("players", name, LONGEST_NAME) for name in names):
        if name in seats:
            raise InputError(f"Two players are named {quoted(name)}.", "players")
        seats[name] = Seat(name)
    if not seats:
        raise InputError("A game needs a player.", "players")
    return list(seats.values())


def new_game(solver: BoardSolver, seats: list[Seat], kind: str, outcome: str) -> StoredGame:
    """Solve the board, and return a game on it that has no words yet."""
    if gave_up := solver.solve().gave_up:
        raise gave_up
    return StoredGame(replace(solver.row, kind=kind, outcome=outcome), seats)


def load_game(connection: Connection, game_id: int) -> StoredGame:
    if game := boggle_games.load_game(connection, game_id):
        return game
    cause = f"There is no game b{game_id}."
    raise InputError(cause, "game_id", Referral("games", "To list them,"))


def load_match(connection: Connection, name: str) -> BoggleMatch:
    games = reversed(boggle_games.find_games(connection, name))
    rounds = [results.MatchRound(it.row.id or 0, it.row.board, it.scores) for it in games]
    return BoggleMatch(name, rounds)


def saved_game(workspace: Workspace, game_id: int) -> BoggleGame:
    """Return a played or scored game as it stands."""
    with workspace.store.reading() as connection:
        game = load_game(connection, game_id)
        match = load_match(connection, game.match) if game.match else None
    return report(game, solver_if_any(workspace, game), match)


def solver_if_any(workspace: Workspace, game: StoredGame) -> BoardSolver | None:
    """Return the game's solved board, or None if its list was replaced or removed."""
    with suppress(InputError):
        return BoardSolver.reopen(workspace.catalog, game.row)
    return None


def add_words(
    game: StoredGame,
    solver: BoardSolver,
    words: Mapping[str, Iterable[str]],
    allowed: Iterable[str] = (),
) -> None:
    """Judge some players' clean words, and add them to the game."""
    judge = solver.new_game(words)
    judge.restore(game.entries)
    judge.allow(allowed)
    for player, own in words.items():
        for word in own:
            judge.add_word(player, word)
    game.entries = judge.entries()
    # Allowed words, or a later edition of a built-in list, change what the board holds.
    held = {*judge.words, *game.taken_words}
    game.row.word_count, game.row.score = len(held), solver.rules.score(held)
    game.row.list_sha256 = solver.word_list.sha256


def report(
    game: StoredGame, solver: BoardSolver | None, match: BoggleMatch | None = None
) -> BoggleGame:
    """Return all that is shown of a game. It has no `solver` if its list is gone."""
    row, board, taken = game.row, parse_board(game.row.board), game.taken_words
    outcome, seconds_left = row.state()
    words = solver.words if solver else []
    allowed = sorted(taken.difference(found.word for found in words)) if solver else []
    if row.paused_at:  # Nothing may give the board away while the clock is stopped.
        board, words = Board((BLANK,) * len(board.tiles), board.columns), []
        row = replace(row, board=str(board), seed=None)
    paths = {found.word: found.path for found in words}
    with suppress(GaveUpError):  # The other words' paths are only for show.
        others = {entry.word for entry in game.peoples_entries}.difference(paths)
        paths |= trace(board, others, _TRACING_BUDGET)
    entries = [entry._replace(path=paths.get(entry.word)) for entry in game.peoples_entries]
    left = game.words_left(words)
    players = []
    for seat in game.seats:
        own = [entry for entry in entries if entry.player == seat.name]
        total = match.totals[seat.name] if match else sum(entry.points for entry in own)
        hint = _hint(seat, solver, left) if solver else None
        players.append(BogglePlayer(seat.name, own, total, seat.hints, hint))
    language = solver.word_list.language if solver else None
    # A cancelled word is stored without its points.
    taken_points = choose_rules(row.rules, min_length=row.min_length).score(taken)
    return BoggleGame(
        **results.board_fields(row, board, language, solver.unusual if solver else []),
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
        allowed=allowed,
        has_list=solver is not None,
        missed_words=solver.printable(left) if solver and outcome == "finished" else [],
        missed_count=(row.word_count or 0) - len(taken),
        missed_points=(row.score or 0) - taken_points,
        standings=match,
    )


def _hint(seat: Seat, solver: BoardSolver, left: list[FoundWord]) -> BoggleHint | None:
    """Show the first tile, then half of the word, then all of it."""
    found = next((found for found in left if found.word == seat.hint_word), None)
    if found is None:
        return None
    word, points, path = found
    shown = path[: (1, max(2, len(path) // 2), len(path))[seat.hint_level - 1]]
    letters = word[: sum(len(solver.board.grid[row][column]) for row, column in shown)]
    clue = short_definition(solver.word_list, word)
    if clue and letters != word:
        clue = re.sub(r"^\w+: ", "", clue)  # An inflection's meaning begins with its base.
        clue = None if word in clue.lower() or re.search(rf"\b{word[:4]}", clue.lower()) else clue
    return BoggleHint(seat.hint_level, len(word), points, letters, shown, clue)
