"""One player's game of Boggle against the clock, kept in the database between moves."""

from dataclasses import dataclass
from datetime import UTC, datetime
from math import ceil

from doublets_db.boggle.game import Entry, Game
from doublets_db.chance import new_seed
from doublets_db.database import Database
from doublets_db.errors import InputError
from doublets_db.services.boggle import Boggle, DealOptions, record
from doublets_db.store.boggle_games import BoggleRecord, load_game

PLAYER = "Player 1"
_MOST_ENTRIES = 2000


@dataclass
class TimedGame:
    boggle: Boggle
    record: BoggleRecord
    game: Game

    @property
    def seconds_left(self) -> int:
        if self.record.outcome == "finished":
            return 0
        elapsed = datetime.now(UTC) - datetime.fromisoformat(self.record.started_at)
        return max(0, ceil((self.record.seconds or 0) - elapsed.total_seconds()))

    def enter(self, typed: str) -> Entry:
        if len(self.game.entries()) >= _MOST_ENTRIES:
            raise InputError(f"A game takes at most {_MOST_ENTRIES:,} words.", "word")
        return self.game.add_word(PLAYER, self.boggle.word_list.clean(typed))

    def finish(self) -> None:
        self.record.outcome = "finished"

    def save(self, database: Database) -> None:
        record(database, self.record, self.game.entries())


def begin(boggle: Boggle, side: int, seconds: int) -> TimedGame:
    deal = next(boggle.deals(DealOptions(size=(side, side), min_words=1), new_seed()))
    solved = boggle.solve(deal.board, "play")
    solved.record.seed, solved.record.seconds = deal.seed, seconds
    return TimedGame(boggle, solved.record, boggle.new_game(solved, [PLAYER]))


def resume(database: Database, game_id: int) -> TimedGame | None:
    with database.store.reading() as connection:
        saved = load_game(connection, game_id)
    if saved is None or saved[0].seconds is None:
        return None
    facts, words = saved
    word_list = database.catalog.reopen(facts.list_name, facts.list_sha256)
    boggle = Boggle(word_list, facts.rules, facts.min_length)
    game = boggle.new_game(boggle.solve(boggle.parse(facts.board)), [PLAYER])
    for word in words:
        game.add_word(PLAYER, word)
    return TimedGame(boggle, facts, game)
