"""The history of Boggle boards and games."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, insert, select, update

from doublets_db.boggle.game import Entry
from doublets_db.store.bulk import insert_values
from doublets_db.store.schema.boggle import boggle_entries, boggle_games


@dataclass
class BoggleRecord:
    started_at: str
    list_name: str
    list_sha256: str
    kind: str  # "solve", "score", "play" or "best"
    board: str
    rules: str
    min_length: int
    tactic: str
    outcome: str  # "solved", "gave_up", or for a game "finished" or "unfinished"
    score: int | None
    word_count: int | None
    elapsed_ms: float
    seed: int | None = None
    seconds: int | None = None
    id: int | None = None


def save_game(connection: Connection, record: BoggleRecord, entries: Iterable[Entry]) -> int:
    """Add the record, or bring it up to date, and return its id."""
    game_id = record.id
    if game_id is None:
        game_id = connection.execute(insert(boggle_games), asdict(record)).lastrowid
    else:
        connection.execute(update(boggle_games).where(boggle_games.c.id == game_id), asdict(record))
        connection.execute(delete(boggle_entries).where(boggle_entries.c.game_id == game_id))
    values = (value for number, entry in enumerate(entries) for value in (number, *entry))
    columns = ("number", *Entry._fields)
    insert_values(connection, boggle_entries, columns, values, {"game_id": game_id})
    return game_id


def load_game(connection: Connection, game_id: int) -> tuple[BoggleRecord, list[str]] | None:
    """The record, and the words that were entered."""
    row = connection.execute(select(boggle_games).where(boggle_games.c.id == game_id)).first()
    if row is None:
        return None
    query = select(boggle_entries.c.word).where(boggle_entries.c.game_id == game_id)
    words = connection.scalars(query.order_by(boggle_entries.c.number))
    return BoggleRecord(**row._mapping), list(words)
