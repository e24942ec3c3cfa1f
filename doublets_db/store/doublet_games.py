"""The history of played doublets."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from sqlalchemy import Connection, Index, delete, insert, select, text, update

from doublets_db.ladders.coach import ReviewedStep
from doublets_db.ladders.marks import carroll_marks
from doublets_db.store.clock import local_day, now
from doublets_db.store.schema import columns_of, numbered_table


@dataclass(kw_only=True)
class GameRow:
    """A row of `doublet_games`."""

    id: int | None = None
    started_at: str = field(default_factory=now)
    finished_at: str | None = None
    list_name: str
    list_sha256: str
    kind: str = "practice"  # Or "daily", "clued" or "elsewhere".
    day: str | None = None  # For a daily doublet, or one played elsewhere.
    start_word: str
    end_word: str
    prompt: str | None = None
    rungs: str | None = None  # JSON: a clued ladder's words, each with its clue.
    par: int
    outcome: str = "unfinished"
    chain: str
    steps: int = 0
    marks: int = 0
    hints: int = 0
    hint_level: int = 0
    # A finished game keeps these, so that it can be shown without its list.
    fewest_steps: int | None = None
    best_chain: str | None = None
    review: str | None = None  # JSON.

    @property
    def counted_day(self) -> str:
        """Its own `day` if it has one, and otherwise the user's day on which it ended or began."""
        return self.day or local_day(self.finished_at or self.started_at)

    @property
    def ladder(self) -> dict[str, str | None]:
        """A clued ladder's words in order, each with its clue, or with None if it is given."""
        return dict(json.loads(self.rungs or "[]"))

    def stand_at(self, words: list[str]) -> None:
        """Make these the words so far, and then play any given words that come straight after."""
        for word, clue in list(self.ladder.items())[len(words) :]:
            if clue:
                break
            words = [*words, word]
        self.chain, self.steps, self.hint_level = " ".join(words), len(words) - 1, 0
        if words[-1] == self.end_word:
            self.outcome, self.finished_at = "solved", now()
            self.marks = carroll_marks(len(self.start_word), self.steps, self.par)

    def give_up(self) -> None:
        self.outcome, self.finished_at = "gave_up", now()

    def keep_result(
        self, best: Iterable[str], review: list[ReviewedStep], fewest: int | None = None
    ) -> None:
        self.best_chain, self.review, self.fewest_steps = " ".join(best), json.dumps(review), fewest


doublet_games = numbered_table("doublet_games", *columns_of(GameRow, kind="practice"))
_DAILY = doublet_games.c["day", "list_name", "list_sha256"]
Index("one_daily_game", *_DAILY, unique=True, sqlite_where=text("kind = 'daily'"))


def add_game(connection: Connection, row: GameRow) -> int:
    return connection.execute(insert(doublet_games), asdict(row)).lastrowid


def update_game(connection: Connection, row: GameRow) -> None:
    connection.execute(update(doublet_games).filter_by(id=row.id), asdict(row))


def find_games(connection: Connection, limit: int | None = None, **values: object) -> list[GameRow]:
    """Return the games whose columns have these values, newest first."""
    query = select(doublet_games).filter_by(**values).order_by(doublet_games.c.id.desc())
    return [GameRow(**row._mapping) for row in connection.execute(query.limit(limit))]


def delete_game(connection: Connection, game_id: int) -> bool:
    return connection.execute(delete(doublet_games).filter_by(id=game_id)).rowcount > 0
