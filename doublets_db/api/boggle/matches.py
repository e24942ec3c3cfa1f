"""Matches: games scored under one name, with running totals."""

from doublets_db.api.boggle.results import BoggleMatch, MatchRound
from doublets_db.errors import InputError
from doublets_db.store import boggle_games
from doublets_db.store.boggle_games import BoggleGameSummary, StoredGame
from doublets_db.store.connection import Store
from doublets_db.wording import listed, quoted

_MOST_NAMED = 10


def match_names(store: Store) -> list[str]:
    with store.reading() as connection:
        return boggle_games.match_names(connection)


def load_match(store: Store, name: str) -> BoggleMatch:
    """It has no rounds if it has not begun."""
    with store.reading() as connection:
        return as_match(name, boggle_games.find_games(connection, name))


def find_match(store: Store, name: str) -> BoggleMatch:
    names = match_names(store)
    match = load_match(store, as_spelled(name, names))
    if not match.rounds:
        latest = f" The latest: {listed(map(quoted, names[:_MOST_NAMED]))}." if names else ""
        raise InputError(f"There is no match named {quoted(name)}.{latest}", "match")
    return match


def as_match(name: str, newest_first: list[BoggleGameSummary]) -> BoggleMatch:
    return BoggleMatch(name, [MatchRound(g.game_id, g.board, g.scores) for g in newest_first[::-1]])


def place_of(match: BoggleMatch, board: str) -> int:
    """The index of the board's round. A board is one round, however often it is scored."""
    boards = [each.board for each in match.rounds]
    return boards.index(board) if board in boards else len(boards)


def with_game(match: BoggleMatch, game: StoredGame) -> BoggleMatch:
    """The match as it is once the game is recorded."""
    scores = dict.fromkeys((seat.name for seat in game.seats), 0)
    for entry in game.entries:
        scores[entry.player] += entry.points
    place, rounds = place_of(match, game.row.board), list(match.rounds)
    rounds[place : place + 1] = [MatchRound(game.row.id, game.row.board, scores)]
    return BoggleMatch(match.name, rounds)


def check_none_lost(earlier: BoggleGameSummary, game: StoredGame) -> None:
    """Whoever scores a round's players one at a time would otherwise keep only the last."""
    names = {seat.name for seat in game.seats}
    if lost := [name for name in earlier.scores if name not in names]:
        raise InputError(
            f"This board is already a round of {game.match}, and scoring it again would lose"
            f" {listed(map(quoted, lost))}. Give every player's words, or first delete Boggle game"
            f" {earlier.game_id}.",
            "players",
        )


def as_spelled(name: str, known: list[str]) -> str:
    """Ann and ann are one name, which keeps its first spelling."""
    name = name.strip()
    alike = (other for other in known if other.casefold() == name.casefold())
    return name if name in known else next(alike, name)
