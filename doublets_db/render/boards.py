"""Boggle boards, games and matches, as text and as records."""

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from shutil import get_terminal_size
from textwrap import wrap
from typing import Any

from doublets_db.api.boggle.results import BoardResult, BoggleGame, BoggleMatch, SolvedBoard
from doublets_db.boggle.board import Cell
from doublets_db.boggle.game import WordVerdict
from doublets_db.boggle.tactics import FoundWord
from doublets_db.render.formats import table_lines, width
from doublets_db.wording import counted
from doublets_db.words.letters import Letters


def board_lines(board: BoardResult, path: Collection[Cell] = ()) -> Iterator[str]:
    """Draw a board, with the tiles on `path` in capitals, or in brackets if they have none."""
    grid, upper = board.grid, Letters(board.language).upper

    def shown(tile: str, cell: Cell) -> str:
        if cell not in path:
            return tile
        return upper(tile) if upper(tile) != tile else f"[{tile}]"

    rows = [[shown(t, (r, c)) for c, t in enumerate(row)] for r, row in enumerate(grid)]
    most = max(2, *(width(tile) for row in rows for tile in row))
    for row in rows:
        yield "  " + " ".join(tile + " " * (most - width(tile)) for tile in row).rstrip()


def word_lines(label: str, words: Iterable[str]) -> list[str]:
    room = max(40, get_terminal_size().columns - 1)
    text = f"{label}: {' '.join(words)}"
    return wrap(text, room, subsequent_indent="  ", break_long_words=False)


def lines_by_points(words: Iterable[FoundWord]) -> Iterator[str]:
    """List the words of each value, highest first, in their given order."""
    for points, group in groupby(sorted(words, key=lambda w: -w.points), lambda w: w.points):
        yield from word_lines(counted(points, "point"), [found.word for found in group])


def summary(board: SolvedBoard | BoggleGame) -> str:
    return f"{worth(board.word_count, board.score)} in {board.word_list} ({board.rules_in_words})."


def worth(words: int, points: int) -> str:
    return f"{counted(words, 'word')} for {counted(points, 'point')}"


def missed_lines(lead: str, game: BoggleGame, most: int | None = None) -> list[str]:
    """Say how many words were missed, and list the best of them."""
    text = f"{lead} {worth(game.missed_count, game.missed_points)}."
    best = [f"{found.word}({found.points})" for found in game.best_missed[:most]]
    return word_lines(f"{text} Among the best", best) if best else [text]


def game_lines(game: BoggleGame) -> Iterator[str]:
    """Show the board, each player's words by verdict, and what was missed."""
    if game.is_paused:
        yield "The clock is stopped, and the board is covered."
    else:
        yield from board_lines(game)
    yield summary(game)
    for player in sorted(game.players, key=lambda player: -player.score):
        yield f"\n{player.name}: {counted(player.score, 'point')}"
        for verdict in WordVerdict:
            if words := [entry.word for entry in player.entries if entry.verdict is verdict]:
                yield from word_lines(f"  {verdict.capitalize()}", words)
    if game.is_finished and game.missed_count:
        yield ""
        yield from missed_lines("Everyone missed", game)


def game_record(game: BoggleGame) -> dict[str, Any]:
    players = [
        {
            "name": player.name,
            "score": player.score,
            "total": player.total,
            "words": player.words,
            "cancelled": player.cancelled,
            "refused": [refused._asdict() for refused in player.refused],
        }
        for player in game.players
    ]
    return {
        "game_id": game.game_id,
        "word_list": game.word_list,
        "board": game.board,
        "rules": game.rules,
        "match": game.match,
        "round": game.round,
        "players": players,
        "missed": game.missed,
        "missed_count": game.missed_count,
        "unusual": [oddity._asdict() for oddity in game.unusual],
    }


def match_lines(match: BoggleMatch) -> Iterator[str]:
    """Draw a table with a row for each player, the leader first, and a column for each round."""
    rows = (
        {"player": player}
        | {str(number): each.scores.get(player) for number, each in enumerate(match.rounds, 1)}
        | {"total": points}
        for player, points in match.totals.items()
    )
    yield f"{match.name}, after {counted(len(match.rounds), 'round')}:"
    yield from (f"  {line}" for line in table_lines(rows))
