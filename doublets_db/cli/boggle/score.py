from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

import click

from doublets_db.boggle.game import Game, Verdict
from doublets_db.cli.boggle.options import read_board, rules_options, search_options
from doublets_db.cli.options import output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import InputError
from doublets_db.render.boards import board_lines, total, word_lines
from doublets_db.services.boggle import Boggle, record
from doublets_db.wording import counted
from doublets_db.words.pairs import read_loose_words

_BEST_MISSED = 20


@click.command()
@click.argument("board")
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False))
@search_options
@rules_options
@output_options
@pass_session
def score(
    session: Session,
    board: str,
    files: tuple[str, ...],
    tactic: str,
    budget: int,
    rules: str | None,
    min_length: int | None,
) -> None:
    """Settle a game on BOARD, from a file of words for each player.

    \b
    Example:
      doublets-db boggle score pers/latg/sine/ters red.txt blue.txt
    """
    boggle = Boggle(session.judge(), rules, min_length)
    lists = dict(zip(_player_names(files), map(read_loose_words, files), strict=True))
    solved = boggle.solve(read_board(boggle, board), "score", tactic, budget)
    game = boggle.new_game(solved, lists)
    for player, words in lists.items():
        for word in words:
            game.add_word(player, boggle.word_list.clean(word))
    solved.record.outcome = "finished"
    name = boggle.word_list.name
    with session.recording(lambda: record(session.database, solved.record, game.entries())):
        result = {
            "game_id": solved.record.id,
            "word_list": name,
            "rules": game.rules.name,
            "players": [_player_record(game, player) for player in game.players],
            "missed": [found.word for found in game.words_left()],
        }
        rows = (entry._asdict() for entry in game.entries())
        session.show(result, _lines(game, name), rows, ["player", "word", "verdict", "points"])


def _player_names(files: Sequence[str]) -> list[str]:
    for names in ([PurePath(file).stem for file in files], list(files)):
        if len(set(names)) == len(names):
            return names
    raise InputError("A file is named twice. Give one file for each player.")


def _player_record(game: Game, player: str) -> dict[str, Any]:
    unscored = [entry for entry in game.entries(player) if entry.verdict is not Verdict.VALID]
    return {
        "name": player,
        "score": game.score(player),
        "words": game.words_of(player),
        "cancelled": [entry.word for entry in unscored if entry.verdict is Verdict.CANCELLED],
        "refused": [
            {"word": entry.word, "reason": entry.verdict}
            for entry in unscored
            if entry.verdict is not Verdict.CANCELLED
        ],
    }


def _lines(game: Game, name: str) -> Iterator[str]:
    yield from board_lines(game.board)
    yield f"{total(game.words.values())} in {name} ({game.rules})."
    for player in sorted(game.players, key=game.score, reverse=True):
        yield f"\n{player}: {counted(game.score(player), 'point')}"
        for verdict in Verdict:
            if words := [e.word for e in game.entries(player) if e.verdict is verdict]:
                yield from word_lines(f"  {verdict.capitalize()}", words)
    if missed := game.words_left():
        # The words come commonest first, so these are the best that a player might have known.
        known = missed[: max(_BEST_MISSED, len(missed) // 2)]
        best = sorted(known, key=lambda found: -found.points)[:_BEST_MISSED]
        yield ""
        label = f"Everyone missed {total(missed)}. Among the best"
        yield from word_lines(label, (f"{found.word}({found.points})" for found in best))
