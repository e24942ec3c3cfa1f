"""Looking back at played games of both kinds, and deleting them."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from doublets_db.advice import Referral
from doublets_db.api.boggle.games import BoggleGames
from doublets_db.api.boggle.results import BoggleGame
from doublets_db.api.games.clued_game import game_of
from doublets_db.api.games.doublet_game import DoubletGame
from doublets_db.api.workspace import Workspace
from doublets_db.errors import InputError
from doublets_db.store import boggle_games, doublet_games
from doublets_db.store.boggle_games import BoggleGameSummary
from doublets_db.store.doublet_games import GameRow
from doublets_db.wording import against_par, counted, quoted

_LIST_THEM = Referral("games", "To list them,")


class PastGame(NamedTuple):
    id: str  # "d" or "b", and then the `number`.
    game: str  # "doublet" or "boggle"
    number: int  # Its id in `game_history` or `boggle_history`.
    started_at: str
    kind: str
    day: str | None
    word_list: str
    title: str  # The doublet, or the board.
    outcome: str
    result: str


def past_games(workspace: Workspace, limit: int | None, unfinished: bool) -> list[PastGame]:
    most = None if unfinished else limit
    with workspace.store.reading() as connection:
        games = list(map(_of_doublet, doublet_games.find_games(connection, most)))
    games += map(_of_boggle, BoggleGames(workspace).find(None, most))
    games.sort(key=lambda game: (game.started_at, game.number), reverse=True)
    return [game for game in games if not unfinished or game.outcome == "unfinished"][:limit]


def saved_game(workspace: Workspace, game_id: str) -> DoubletGame | BoggleGame:
    letter, number = _parsed(game_id)
    return (
        saved_doublet(workspace, number) if letter == "d" else BoggleGames(workspace).show(number)
    )


def saved_doublet(workspace: Workspace, number: int) -> DoubletGame:
    with workspace.store.reading() as connection:
        for row in doublet_games.find_games(connection, id=number):
            return game_of(workspace, row)
    raise InputError(f"There is no game d{number}.", "game", _LIST_THEM)


def delete_games(
    workspace: Workspace, game_ids: Iterable[str], confirm: Callable[[int], bool] | None
) -> int:
    """All of them, or if any is unknown none."""
    doomed = sorted(set(map(_parsed, game_ids)))
    if confirm and doomed and not confirm(len(doomed)):
        raise InputError("Nothing was deleted.")
    with workspace.store.writing() as connection:
        for letter, number in doomed:
            table = doublet_games if letter == "d" else boggle_games
            if not table.delete_games(connection, [number]):
                cause = f"There is no game {letter}{number}, so nothing was deleted."
                raise InputError(cause, "game", _LIST_THEM)
    return len(doomed)


def _parsed(game_id: str) -> tuple[str, int]:
    if match := re.fullmatch(r"([db])([0-9]{1,18})", str(game_id).strip().lower()):
        return match[1], int(match[2])
    cause = f"{quoted(str(game_id))} is not a game's ID, which is like d7, or b7 for Boggle."
    raise InputError(cause, "game", _LIST_THEM)


def _of_doublet(row: GameRow) -> PastGame:
    result = counted(row.steps, "step")
    result += f", {against_par(row.steps, row.par)}" if row.outcome == "solved" else ""
    title = f"{row.start_word} → {row.end_word}"
    facts = row.started_at, row.kind, row.day, row.list_name, title, row.outcome, result
    return PastGame(f"d{row.id}", "doublet", row.id or 0, *facts)


def _of_boggle(game: BoggleGameSummary) -> PastGame:
    result = ", ".join(f"{player} {score}" for player, score in game.scores.items())
    if list(game.scores) == ["Player 1"]:
        result = counted(game.scores["Player 1"], "point")
    result += f" ({game.match}, round {game.round})" if game.match else ""
    facts = game.started_at, game.kind, None, game.word_list, game.board, game.outcome, result
    return PastGame(f"b{game.game_id}", "boggle", game.game_id, *facts)
