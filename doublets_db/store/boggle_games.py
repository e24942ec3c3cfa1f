"""The history of Boggle boards and games."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, field
from datetime import datetime
from itertools import chain
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection, delete, func, insert, select, update

from doublets_db.boggle.game import PlayedWord, WordVerdict
from doublets_db.boggle.tactics import FoundWord
from doublets_db.store.bulk import insert_values
from doublets_db.store.clock import now
from doublets_db.store.schema import columns_of, metadata, numbered_table, owned_table

_LARGEST_ID = 2**63 - 1


@dataclass(kw_only=True)
class BoardRow:
    """A row of `boggle_games`: a board that was solved, found or played on."""

    started_at: str
    list_name: str
    list_sha256: str
    kind: str = "solve"  # Or "score", "play" or "best"
    board: str
    rules: str
    min_length: int
    tactic: str
    outcome: str = "solved"  # Or "gave_up", or for a game "finished" or "unfinished"
    score: int | None = None  # This and the count are of all the board's words.
    word_count: int | None = None
    elapsed_ms: float = 0
    seed: int | None = None
    # What the user asked for, if anything. Another board of the match starts from these.
    given_rules: str | None = None
    given_min_length: int | None = None
    seconds: int | None = None  # The time allowed, in a game against the clock.
    paused_at: str | None = None
    paused_seconds: float = 0  # Of earlier pauses.
    id: int | None = None

    @property
    def is_over(self) -> bool:
        return self.state()[0] == "finished"

    @property
    def is_against_computer(self) -> bool:
        """A game that is played has one opponent: the clock, or else the computer."""
        return self.kind == "play" and self.seconds is None

    def state(self) -> tuple[str, float | None]:
        """Return the outcome at this moment, and the seconds left if there is a clock.

        Nothing is written when time runs out. `boggle_history` reads the clock in the same way.
        """
        if self.seconds is None:
            return self.outcome, None
        played = _seconds_between(self.started_at, self.paused_at or now()) - self.paused_seconds
        if self.outcome == "unfinished" and played < self.seconds:
            return "unfinished", self.seconds - played
        return "finished", 0

    def stop_clock(self) -> None:
        if self.seconds is not None and not self.is_over:
            self.paused_at = self.paused_at or now()

    def start_clock(self) -> None:
        if self.paused_at:
            self.paused_seconds += _seconds_between(self.paused_at, now())
            self.paused_at = None


@dataclass
class Seat:
    """A person in a game, who may have entered no word."""

    name: str
    hints: int = 0
    hint_word: str | None = None  # The word of the latest hint, and how much of it was given away.
    hint_level: int = 0


@dataclass
class StoredGame:
    row: BoardRow
    seats: list[Seat]
    entries: list[PlayedWord] = field(default_factory=list)
    match: str | None = None

    @property
    def peoples_entries(self) -> list[PlayedWord]:
        """Those of everyone but the computer, which has no seat."""
        people = {seat.name for seat in self.seats}
        return [entry for entry in self.entries if entry.player in people]

    @property
    def taken_words(self) -> set[str]:
        return {entry.word for entry in self.peoples_entries if entry.verdict.is_accepted}

    def words_left(self, words: Iterable[FoundWord]) -> list[FoundWord]:
        """Return those of the board's words that no person has found."""
        taken = self.taken_words
        return [found for found in words if found.word not in taken]


class GameSummary(NamedTuple):
    row: BoardRow
    scores: dict[str, int]  # By player.
    match: str | None
    round: int | None


def _part_of_game(name: str, row: type) -> sa.Table:
    number = sa.Column("number", sa.Integer, primary_key=True)
    # A word's path is not stored, since it can be found again on the board.
    columns = (column for column in columns_of(row) if column.name != "path")
    return owned_table(name, boggle_games, "game_id", number, *columns)


boggle_games = numbered_table("boggle_games", *columns_of(BoardRow, paused_seconds="0"))
boggle_players = _part_of_game("boggle_players", Seat)
boggle_entries = _part_of_game("boggle_entries", PlayedWord)
# A match is the games that share its name, and its rounds are in the order of their ids.
boggle_match_games = sa.Table(
    "boggle_match_games",
    metadata,
    sa.Column("game_id", sa.ForeignKey(boggle_games.c.id, ondelete="CASCADE"), primary_key=True),
    sa.Column("match_name", sa.Text, nullable=False),
)
_IS_PLAYED = boggle_games.c.kind.in_(["play", "score"])


def add_board(connection: Connection, row: BoardRow) -> int:
    return connection.execute(insert(boggle_games), asdict(row)).lastrowid


def save_game(connection: Connection, game: StoredGame) -> None:
    """Replace the game that has this one's id, or else add it and give it an id."""
    row = game.row
    if row.id is None:
        row.id = add_board(connection, row)
    else:
        connection.execute(update(boggle_games).filter_by(id=row.id), asdict(row))
        for table in (boggle_entries, boggle_players, boggle_match_games):
            connection.execute(delete(table).filter_by(game_id=row.id))
    key = {"game_id": row.id}
    for number, seat in enumerate(game.seats):
        connection.execute(insert(boggle_players), key | {"number": number} | asdict(seat))
    if game.match is not None:
        connection.execute(insert(boggle_match_games), key | {"match_name": game.match})
    rows = ((n, e.player, e.word, e.verdict, e.points) for n, e in enumerate(game.entries))
    columns = "number", "player", "word", "verdict", "points"
    insert_values(connection, boggle_entries, columns, chain.from_iterable(rows), key)


def load_game(connection: Connection, game_id: int) -> StoredGame | None:
    query = select(boggle_games).where(boggle_games.c.id == game_id, _IS_PLAYED)
    if abs(game_id) > _LARGEST_ID or not (row := connection.execute(query).first()):
        return None
    seats, entries = (
        connection.execute(select(table).filter_by(game_id=game_id).order_by("number")).all()
        for table in (boggle_players, boggle_entries)
    )
    match = select(boggle_match_games.c.match_name).filter_by(game_id=game_id)
    return StoredGame(
        BoardRow(**row._mapping),
        [Seat(s.name, s.hints, s.hint_word, s.hint_level) for s in seats],
        [PlayedWord(e.player, e.word, WordVerdict(e.verdict), e.points) for e in entries],
        connection.scalar(match),
    )


def find_games(
    connection: Connection, match: str | None = None, limit: int | None = None
) -> list[GameSummary]:
    """Return the played and scored games, or those of one match, newest first."""
    game_id, name = boggle_match_games.c.game_id, boggle_match_games.c.match_name
    number = func.row_number().over(partition_by=name, order_by=game_id).label("round")
    rounds = select(game_id, name, number).subquery()
    query = select(boggle_games, rounds.c.match_name, rounds.c.round).where(_IS_PLAYED)
    query = query.outerjoin(rounds, rounds.c.game_id == boggle_games.c.id)
    if match is not None:
        query = query.where(rounds.c.match_name == match)
    query = query.order_by(boggle_games.c.id.desc()).limit(limit)

    seat, entry = boggle_players.c, boggle_entries.c
    points = select(func.coalesce(func.sum(entry.points), 0))
    points = points.where(entry.game_id == seat.game_id, entry.player == seat.name)
    seats = select(seat.game_id, seat.name, points.scalar_subquery()).order_by(seat.number)
    scores: dict[int, dict[str, int]] = {}
    chosen = seat.game_id.in_(select(query.subquery().c.id))
    for played, player, score in connection.execute(seats.where(chosen)):
        scores.setdefault(played, {})[player] = score
    games = []
    for found in connection.execute(query):
        row = BoardRow(**{column.name: found._mapping[column] for column in boggle_games.c})
        games.append(GameSummary(row, scores.get(found.id, {}), found.match_name, found.round))
    return games


def match_names(connection: Connection) -> list[str]:
    """Return the names of the matches, the most recently played first."""
    name, game_id = boggle_match_games.c.match_name, boggle_match_games.c.game_id
    return list(connection.scalars(select(name).group_by(name).order_by(func.max(game_id).desc())))


def rename_players(connection: Connection, match: str, names: Collection[str], to: str) -> None:
    rounds = select(boggle_match_games.c.game_id).where(boggle_match_games.c.match_name == match)
    for table, column in (boggle_players, "name"), (boggle_entries, "player"):
        theirs = table.c.game_id.in_(rounds) & table.c[column].in_(names)
        connection.execute(update(table).where(theirs).values({column: to}))


def delete_game(connection: Connection, game_id: int) -> bool:
    """Delete a played or scored game, and return whether there was one."""
    statement = delete(boggle_games).where(boggle_games.c.id == game_id, _IS_PLAYED)
    return connection.execute(statement).rowcount > 0


def _seconds_between(earlier: str, later: str) -> float:
    return (datetime.fromisoformat(later) - datetime.fromisoformat(earlier)).total_seconds()
