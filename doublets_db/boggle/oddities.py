"""What is unusual about a typed board, and so may be a slip."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from doublets_db.boggle.board import Board
from doublets_db.boggle.notation import split_size
from doublets_db.wording import counted, listed

# A bare Q and one U. Whoever writes [qu]u or "Qu U" means both tiles.
_Q_THEN_U = re.compile(r'(?<!\[)q[ \t,;"]*u(?![ \t,;"]*u)', re.IGNORECASE)
_MOST_NAMED = 12


class Oddity(NamedTuple):
    kind: Literal["q_before_u", "not_square", "unknown_letter"]
    message: str


def oddities(typed: str, board: Board, unused: Sequence[str]) -> Iterator[Oddity]:
    """`typed` was read as `board`, whose `unused` tiles are in no word of the list."""
    if _Q_THEN_U.search(typed) and any(("qu", "u") in pairwise(row) for row in board.grid):
        yield Oddity(
            "q_before_u",
            "A Q before a U was read as the Qu tile and then a U tile. For a plain Q, write [q].",
        )
    if board.rows != board.columns and split_size(typed)[0] is None:
        yield Oddity(
            "not_square",
            f"The board is not square: it has {counted(board.rows, 'row')} of {board.columns}.",
        )
    if unused:
        named = [f'"{tile}"' for tile in unused[:_MOST_NAMED]]
        if others := len(unused) - len(named):
            named.append(counted(others, "other"))
        yield Oddity("unknown_letter", f"No word in the list has the tile {listed(named, 'or')}.")
