"""Looking back at played games of both kinds, and deleting them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from doublets_db.advice import Referral
from doublets_db.api.boggle.results import BoggleGame
from doublets_db.api.boggle.saved_games import saved_game
from doublets_db.api.games.doublet_game import DoubletGame, find_game
from doublets_db.api.games.stats import GameStats, game_stats
from doublets_db.api.subject import Subject
from doublets_db.checks import check_range
from doublets_db.errors import InputError
from doublets_db.store import boggle_games, doublet_games
from doublets_db.store.boggle_games import GameSummary
from doublets_db.store.clock import local_day, today
from doublets_db.store.doublet_games import GameRow
from doublets_db.wording import against_par, counted, quoted

_LIST_THEM = Referral("games", "To list them,")


class PastGame(NamedTuple):
    """A line of the list of games."""

    id: str  # "d" or "b", and then the `number`.
    game: str  # "doublet" or "boggle"
    number: int  # Its id in `game_history` or `boggle_history`.
    started_at: str
    kind: str
    day: str  # The user's own day that it counts for.
    word_list: str
    title: str  # The doublet, or the board unless its clock is stopped.
    outcome: str
    result: str


class Games(Subject):
    """Played doublets and Boggle games, as `database.games`.

    A game's ID is "d7" for row 7 of `game_history`, and "b7" for row 7 of `boggle_history`.
    """

    def __call__(self, limit: int | None = None, *, unfinished: bool = False) -> list[PastGame]:
        """List up to `limit` games, newest first. `unfinished` keeps those that can be resumed."""
        check_range("limit", limit, least=0)
        most = None if unfinished else limit
        with self._store.reading() as connection:
            games = list(map(_of_doublet, doublet_games.find_games(connection, most)))
            games += map(_of_boggle, boggle_games.find_games(connection, limit=most))
        games.sort(key=lambda game: (game.started_at, game.number), reverse=True)
        return [game for game in games if not unfinished or game.outcome == "unfinished"][:limit]

    def show(self, game_id: str) -> DoubletGame | BoggleGame:
        """Return a game, to look at or to go on with."""
        letter, number = _parsed(game_id)
        if letter == "b":
            return saved_game(self._workspace, number)
        if game := find_game(self._workspace, id=number):
            return game
        raise InputError(f"There is no game d{number}.", "game", _LIST_THEM)

    def delete(self, *game_ids: str, confirm: Callable[[int], bool] | None = None) -> int:
        """Delete those games, or none if any is unknown, and return how many there were.

        `confirm` is first called with that number, and may refuse.
        """
        doomed = sorted(set(map(_parsed, game_ids)))
        if confirm and doomed and not confirm(len(doomed)):
            raise InputError("Nothing was deleted.")
        with self._store.writing() as connection:
            for letter, number in doomed:
                table = doublet_games if letter == "d" else boggle_games
                if not table.delete_game(connection, number):
                    cause = f"There is no game {letter}{number}, so nothing was deleted."
                    raise InputError(cause, "game", _LIST_THEM)
        return len(doomed)

    def stats(self, *, word_list: str | None = None) -> GameStats:
        """Sum up the played doublets, or only those that `word_list` judged."""
        same = {} if word_list is None else {"list_name": word_list}
        with self._store.reading() as connection:
            return game_stats(doublet_games.find_games(connection, None, **same), today())


def _parsed(game_id: str) -> tuple[str, int]:
    if match := re.fullmatch(r"([db])([0-9]{1,18})", str(game_id).strip().lower()):
        return match[1], int(match[2])
    cause = f"{quoted(str(game_id))} is not a game's ID, which is like d7, or b7 for Boggle."
    raise InputError(cause, "game", _LIST_THEM)


def _of_doublet(row: GameRow) -> PastGame:
    result = counted(row.steps, "step")
    if row.outcome == "solved" and row.kind != "clued":
        result += f", {against_par(row.steps, row.par)}"
    title = f"{row.start_word} → {row.end_word}"
    facts = row.started_at, row.kind, row.counted_day, row.list_name, title, row.outcome, result
    return PastGame(f"d{row.id}", "doublet", row.id or 0, *facts)


def _of_boggle(game: GameSummary) -> PastGame:
    result = ", ".join(f"{player}: {score}" for player, score in game.scores.items())
    if list(game.scores) == ["Player 1"]:
        result = counted(game.scores["Player 1"], "point")
    if game.match:
        result += f" ({game.match}, round {game.round})"
    row, (outcome, _) = game.row, game.row.state()
    day = local_day(row.started_at)
    title = "a paused game" if row.paused_at else row.board
    facts = row.started_at, row.kind, day, row.list_name, title, outcome, result
    return PastGame(f"b{row.id}", "boggle", row.id or 0, *facts)
