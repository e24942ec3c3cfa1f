import os
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from doublets_db import BoggleGame
from doublets_db.cli.boggle.options import (
    allow_option,
    board_or_file,
    note_unusual,
    rules_options,
    search_options,
)
from doublets_db.cli.options import output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import InputError
from doublets_db.render.boards import game_lines, game_record, match_lines, word_lines


@click.command()
@click.argument("board")
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--match", metavar="NAME", help="Make this a round of a match, with running totals.")
@allow_option
@search_options
@rules_options
@output_options
@pass_session
def score(
    session: Session,
    board: str,
    files: tuple[str, ...],
    match: str | None,
    allow: tuple[str, ...],
    tactic: str,
    budget: int,
    rules: str | None,
    min_length: int | None,
) -> None:
    """Settle a game on BOARD, from a file of words for each player.

    A player is named after the file, or as in Ann=round2.txt. Scoring a board again in the same
    match replaces its round.

    \b
    Example:
      doublets-db boggle score pers/latg/sine/ters red.txt blue.txt --match sunday
    """
    boggle = session.database.boggle
    game = boggle.score(
        board_or_file(board),
        _players(files),
        match=match,
        allow=allow,
        word_list=session.list_name,
        rules=rules,
        min_length=min_length,
        tactic=tactic,
        budget=budget,
        record=False,
    )
    if game.rescored:  # This may be refused, and then no totals must be printed.
        boggle.record(game)
    with session.recording(lambda: boggle.record(game)):
        rows = (entry._asdict() for entry in game.entries)
        session.show(game_record(game), _lines(game), rows, ["player", "word", "verdict", "points"])
        note_unusual(session, game)
        if game.rescored:
            session.note(f"This replaces the earlier scoring of round {game.round}.")


def _players(typed: Sequence[str]) -> dict[str, Path]:
    """Files whose stems are alike give their whole paths as names."""
    pairs = list(map(_name_and_file, typed))
    for names in (
        [name or Path(file).stem for name, file in pairs],
        [name or file for name, file in pairs],
    ):
        if len(set(names)) == len(names):
            return {name: Path(file) for name, (_, file) in zip(names, pairs, strict=True)}
    raise InputError("A player or a file is named twice. Give one file for each player.")


def _name_and_file(typed: str) -> tuple[str, str]:
    name, _, file = typed.partition("=")
    return (name, file) if file and not os.path.exists(typed) else ("", typed)  # noqa: PTH110


def _lines(game: BoggleGame) -> Iterator[str]:
    yield from game_lines(game)
    if game.disputed:
        yield ""
        yield from word_lines(f"On the board, but not in {game.word_list}", game.disputed)
        yield f"If the table accepts one, score again with --allow {shlex.quote(game.disputed[0])}."
    if game.standings:
        yield ""
        yield from match_lines(game.standings)
