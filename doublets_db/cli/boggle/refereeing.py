"""Scoring games that were played at a table, and their matches."""

import os
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from doublets_db import BoggleGame, BoggleMatch
from doublets_db.cli import flags
from doublets_db.cli.boggle import shared
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import InputError
from doublets_db.render.boards import game_lines, game_record, match_lines, word_lines


@click.command()
@click.argument("board")
@click.argument("files", nargs=-1, required=True, type=click.Path(readable=False))
@click.option("--match", metavar="NAME", help="Make this a round of a match, with running totals.")
@flags.number("--correct", "Replace this round of the match instead.", metavar="ROUND")
@click.option("--new-round", is_flag=True, help="Add a round, though its board is like another's.")
@shared.allow_option
@shared.search_options
@pass_session
def score(session: Session, board: str, files: tuple[str, ...], **options: Any) -> None:
    """Settle a game on BOARD, from a file of words for each player.

    A player is named after the file, or as in Ann=round2.txt. A match keeps its list and rules from
    round to round.

    \b
    Example:
      doublets-db boggle score pers/latg/sine/ters red.txt blue.txt --match sunday
    """
    if options["match"] is None:
        flags.refuse_without("--match", "correct", "new_round")

    def show(game: BoggleGame) -> None:
        rows = (entry._asdict() for entry in game.entries)
        session.show(
            game_record(game), _score_lines(game), rows, ["player", "word", "verdict", "points"]
        )
        shared.note_unusual(session, game)

    # An option that is left out comes from the match's earlier round.
    options["word_list"] = session.list_name
    chosen = {name: value for name, value in options.items() if value not in (None, ())}
    with session.showing_if_not_recorded(show):
        game = session.database.boggle.score(shared.board_or_file(board), _players(files), **chosen)
    show(game)
    if options["correct"]:
        session.note(f"This replaces the earlier scoring of round {game.round}.")


def _players(typed: Sequence[str]) -> dict[str, Path]:
    """Name each player after their file, by its whole path if two stems are alike."""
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


def _score_lines(game: BoggleGame) -> Iterator[str]:
    yield from game_lines(game)
    if game.disputed:
        yield ""
        yield from word_lines(f"On the board, but not in {game.word_list}", game.disputed)
        arguments = f"--allow {shlex.quote(','.join([*game.allowed, game.disputed[0]]))}"
        if game.round:
            arguments += f" --correct {game.round}"
        yield f"If the table accepts one, score again with {arguments}."
    if game.standings:
        yield ""
        yield from match_lines(game.standings)


@click.command()
@click.argument("name", required=False)
@pass_session
def matches(session: Session, name: str | None) -> None:
    """Show the rounds and totals of every match, or of the one named.

    \b
    Example:
      doublets-db boggle matches
    """
    boggle = session.database.boggle
    _show_matches(session, boggle.matches() if name is None else [boggle.match(name)])


def _show_matches(session: Session, found: Sequence[BoggleMatch]) -> None:
    records = [
        {"name": each.name, "rounds": [r._asdict() for r in each.rounds], "totals": each.totals}
        for each in found
    ]
    rows = (
        {"match": each.name, "round": number, "player": player, "score": score}
        for each in found
        for number, played in enumerate(each.rounds, 1)
        for player, score in played.scores.items()
    )
    session.show(records, _matches_lines(found), rows, ["match", "round", "player", "score"])


def _matches_lines(found: Sequence[BoggleMatch]) -> Iterator[str]:
    if not found:
        yield "There are no matches. To begin one, add --match NAME to `doublets-db boggle score`."
    for place, match in enumerate(found):
        if place:
            yield ""
        yield from match_lines(match)


@click.command()
@click.option("--match", required=True, metavar="NAME", help="The match.")
@click.option("--player", required=True, metavar="NAME", help="The player's name now.")
@click.option("--to", required=True, metavar="NAME", help="The new name.")
@pass_session
def rename(session: Session, match: str, player: str, to: str) -> None:
    """Rename a player in every round of a match, or join two names that are one person's.

    \b
    Example:
      doublets-db boggle score pers/latg/sine/ters red.txt blue.txt --match sunday
      doublets-db boggle rename --match sunday --player red --to Ann
    """
    _show_matches(session, [session.database.boggle.rename(match, player, to)])
