"""The history of played doublets."""

from typing import Any

from sqlalchemy import Connection, insert, select, update

from doublets_db.store.schema.games import doublet_games


def save_game(connection: Connection, game_id: int | None, row: dict[str, Any]) -> int:
    """Add the row, or bring it up to date, and return its id."""
    if game_id is None:
        return connection.execute(insert(doublet_games), row).lastrowid
    connection.execute(update(doublet_games).where(doublet_games.c.id == game_id), row)
    return game_id


def latest_game(connection: Connection, **values: object) -> dict[str, Any] | None:
    """The newest game whose columns have these values."""
    query = select(doublet_games).filter_by(**values).order_by(doublet_games.c.id.desc())
    row = connection.execute(query.limit(1)).first()
    return dict(row._mapping) if row else None
