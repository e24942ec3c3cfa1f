"""Storing a new game, and opening a stored one."""

from dataclasses import replace
from datetime import date

from doublets_db.advice import Remedy
from doublets_db.api.games.clued_game import CluedGame
from doublets_db.api.games.doublet_game import DoubletGame
from doublets_db.api.lists.word_list import WordList
from doublets_db.api.workspace import Workspace
from doublets_db.checks import checked_day
from doublets_db.store.clock import today
from doublets_db.store.doublet_games import GameRow, add_game, find_games


def new_row(judge: WordList, start: str, end: str, par: int) -> GameRow:
    """Return a practice game in which no move has been made."""
    return GameRow(
        list_name=judge.name,
        list_sha256=judge.sha256,
        start_word=start,
        end_word=end,
        par=par,
        chain=start,
    )


def save_game(workspace: Workspace, row: GameRow, **same: object) -> DoubletGame:
    """Store the row as a new game, unless a game with the `same` values is already stored."""
    with workspace.store.writing() as connection:
        stored = find_games(connection, 1, **same) if same else []
        row = stored[0] if stored else replace(row, id=add_game(connection, row))
    return _game_of(workspace, row)


def find_game(workspace: Workspace, **values: object) -> DoubletGame | None:
    """Return the newest game whose columns have these values."""
    with workspace.store.reading() as connection:
        rows = find_games(connection, 1, **values)
    return _game_of(workspace, rows[0]) if rows else None


def day_of(given: date | str | None) -> date:
    """Return the day that a user gave, or else their today."""
    way = Remedy.drop("date", lead="For today,")
    return today() if given is None else checked_day("date", given, way)


def _game_of(workspace: Workspace, row: GameRow) -> DoubletGame:
    return (CluedGame if row.rungs else DoubletGame)(workspace, row)
