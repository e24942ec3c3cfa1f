"""From a stored game to all that a front end shows of it."""

import re
from contextlib import suppress
from typing import NamedTuple

from doublets_db.api.boggle.matches import place_of
from doublets_db.api.boggle.results import (
    BoggleGame,
    BoggleHint,
    BoggleMatch,
    BogglePlayer,
    PlayedWord,
)
from doublets_db.api.boggle.solving import BoardSolver
from doublets_db.boggle.board import Board, Cell
from doublets_db.boggle.final_letters import trace_written
from doublets_db.boggle.game import JudgedWord
from doublets_db.boggle.notation import parse_board
from doublets_db.boggle.rules import choose_rules
from doublets_db.boggle.tactics import FoundWord
from doublets_db.errors import GaveUpError
from doublets_db.store.boggle_games import BoardRow, Seat, StoredGame

HINT_LEVELS = 3
_TRACING_BUDGET = 1_000_000


class Answers(NamedTuple):
    """A board's words, commonest first, and the solver that found them."""

    solver: BoardSolver
    words: list[FoundWord]

    def left(self, game: StoredGame) -> list[FoundWord]:
        taken = _taken(game)
        return [found for found in self.words if found.word not in taken]


def is_against_computer(row: BoardRow) -> bool:
    """A game that is played has one opponent: the clock, or else the computer."""
    return row.kind == "play" and row.seconds is None


def peoples_entries(game: StoredGame) -> list[JudgedWord]:
    people = {seat.name for seat in game.seats}
    return [entry for entry in game.entries if entry.player in people]


def report(
    game: StoredGame, answers: Answers | None, match: BoggleMatch | None = None
) -> BoggleGame:
    """`answers` is None if the game's list is gone."""
    row, board, judged = game.row, parse_board(game.row.board), peoples_entries(game)
    outcome, seconds_left = row.state()
    paths = _paths(board, {entry.word for entry in judged}, answers)
    entries = [PlayedWord(*entry, paths.get(entry.word)) for entry in judged]
    left = answers.left(game) if answers else []
    missed_count, missed_points = _missed(game)
    players = []
    for seat in game.seats:
        own = [entry for entry in entries if entry.player == seat.name]
        total = match.totals[seat.name] if match else sum(entry.points for entry in own)
        hint = hint_for(seat, board, answers.solver, left) if answers else None
        players.append(BogglePlayer(seat.name, own, total, seat.hints, hint))
    return BoggleGame(
        board=row.board,
        grid=board.grid,
        word_list=row.list_name,
        language=answers.solver.word_list.language if answers else None,
        rules=row.rules,
        min_length=row.min_length,
        seed=row.seed,
        game_id=row.id,
        kind=row.kind,
        started_at=row.started_at,
        outcome=outcome,
        seconds=row.seconds,
        seconds_left=seconds_left,
        score=row.score or 0,
        word_count=row.word_count or 0,
        players=players,
        entries=entries,
        against_computer=is_against_computer(row),
        has_list=answers is not None,
        missed_words=answers.solver.printable(left) if answers and outcome == "finished" else [],
        missed_count=missed_count,
        missed_points=missed_points,
        standings=match,
        round=place_of(match, row.board) + 1 if match else None,
        _stored=game,
    )


def hint_for(
    seat: Seat, board: Board, solver: BoardSolver, left: list[FoundWord]
) -> BoggleHint | None:
    """The first tile, then half of the word, then all of it."""
    found = next((found for found in left if found.word == seat.hint_word), None)
    if found is None:
        return None
    from doublets_db.api.lists.defining import short_definition

    word, points, path = found
    shown = path[: (1, max(2, len(path) // 2), len(path))[seat.hint_level - 1]]
    letters = word[: sum(len(board.grid[row][column]) for row, column in shown)]
    clue = short_definition(solver.word_list, word)
    if clue and letters != word:
        clue = re.sub(r"^\w+: ", "", clue)  # An inflection's meaning begins with its base.
        clue = None if word in clue.lower() or re.search(rf"\b{word[:4]}", clue.lower()) else clue
    return BoggleHint(seat.hint_level, len(word), points, letters, shown, clue)


def _taken(game: StoredGame) -> set[str]:
    return {entry.word for entry in peoples_entries(game) if entry.verdict.is_accepted}


def _missed(game: StoredGame) -> tuple[int, int]:
    """How many words nobody found, and their points, from what is stored alone."""
    row, taken = game.row, _taken(game)
    # A cancelled word is stored without its points.
    rules = choose_rules(row.rules, 0, row.min_length)
    points = sum(rules.points(len(word)) for word in taken)
    return (row.word_count or 0) - len(taken), (row.score or 0) - points


def _paths(board: Board, words: set[str], answers: Answers | None) -> dict[str, list[Cell]]:
    paths = {word: path for word, _, path in answers.words if word in words} if answers else {}
    with suppress(GaveUpError):  # These paths are only for show.
        paths |= trace_written(board, words.difference(paths), _TRACING_BUDGET)
    return paths
