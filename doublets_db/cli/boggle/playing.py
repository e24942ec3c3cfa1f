import shlex
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import click

from doublets_db import BoardResult, BoggleGame, BoggleHint, WordVerdict
from doublets_db.api.boggle.playing import MOST_PLAYERS
from doublets_db.api.boggle.saved_games import COMPUTER
from doublets_db.boggle.rules import RULES
from doublets_db.cli import flags
from doublets_db.cli.boggle import shared
from doublets_db.cli.session import Session, pass_text_session
from doublets_db.render.boards import board_lines, missed_lines
from doublets_db.wording import counted

_HINT = "?", "/hint"
_BEST_FEW = 10


@click.command()
@click.argument("board", nargs=-1)
@flags.number("--players", "Asked if not given.", type=click.IntRange(1, MOST_PLAYERS))
@flags.resume("b")
@shared.deal_options
@shared.search_options
@pass_text_session
def play(
    session: Session,
    board: tuple[str, ...],
    players: int | None,
    resume: int | None,
    **options: Any,
) -> None:
    """Play on BOARD or a dealt one. Type ? for a hint. The computer takes the words that you leave.

    \b
    Example:
      doublets-db boggle play --players 2
    """
    boggle = session.database.boggle
    try:
        if resume:
            flags.refuse_with("--resume", "board", "players", "list_name", *options)
            _play_game(session, boggle.resume(resume))
        else:
            options["word_list"] = session.list_name
            searching = {name: options.pop(name) for name in ("tactic", "budget")}
            for each in _boards(session, " ".join(board), options, searching):
                number = players or _ask_players(session)
                _play_game(session, boggle.play(each, players=number, **searching))
                if not session.ask("Play again? (y/n): ").lower().startswith("y"):
                    break
    except (EOFError, KeyboardInterrupt):
        session.say()
    session.say("Thanks for playing.")


def _boards(
    session: Session, typed: str, options: dict[str, Any], searching: dict[str, Any]
) -> Iterator[BoardResult]:
    """Yield the typed board, if there is one, and then dealt boards of its size without end."""
    boggle = session.database.boggle
    if typed:
        flags.refuse_with("a BOARD", "seed", "size", "dice", "cubes", "min_words", "max_words")
        judging = {name: options[name] for name in ("word_list", "rules", "min_length")}
        given = boggle.solve(shared.board_or_file(typed), record=False, **searching, **judging)
        if given.gave_up:
            raise given.gave_up
        shared.note_unusual(session, given)
        options["size"] = len(given.grid), len(given.grid[0])
        yield given
    while True:
        (dealt,) = boggle.deal(**options)
        yield dealt
        options["seed"] = dealt.next_seed


def _ask_players(session: Session) -> int:
    while True:
        typed = session.ask("How many players? [1]: ") or "1"
        if typed.isdecimal() and len(typed) < 4 and 1 <= int(typed) <= MOST_PLAYERS:
            return int(typed)
        session.say(f"Type a number from 1 to {MOST_PLAYERS}.")


def _play_game(session: Session, game: BoggleGame) -> None:
    seed = "" if game.seed is None else f", seed {game.seed}"
    session.say(f"Boggle in {game.word_list} ({game.rules_in_words}){seed}.")
    names = [player.name for player in game.players]
    if not game.is_finished:
        session.say("Type ? for a hint.")
        turn = names.index(game.entries[-1].player) if game.entries else 0
        try:
            with suppress(EOFError):
                for name in names[turn:]:
                    _take_turn(session, game, name)
        except KeyboardInterrupt:
            session.say(f"\nSaved. To go on, run `doublets-db boggle play --resume {game.id}`.")
            raise
    session.say(_ending(session.database.boggle.finish(game.id)))


def _take_turn(session: Session, game: BoggleGame, player: str) -> None:
    boggle = session.database.boggle
    session.say(["", *board_lines(game)])
    while not game.is_finished and (typed := session.ask(f"{player}, a word (Enter when done): ")):
        if typed.lower() in _HINT:
            session.say(_hint_lines(game, boggle.hint(game.id, player=player)))
        else:
            game = boggle.enter(game.id, typed, player=player)
            session.say(_move_lines(game))


def _move_lines(game: BoggleGame) -> Iterator[str]:
    for _, word, verdict, points, path in game.just_entered:
        if verdict is WordVerdict.VALID:
            yield f"{word}: {counted(points, 'point')}."
        elif verdict is WordVerdict.CANCELLED:
            yield f"{word}: another player has it too, so it is cancelled."
        else:
            yield f"{word}: {verdict}."
        if verdict.is_accepted and path:
            yield from board_lines(game, path)
    if any(entry.verdict.is_accepted for entry in game.just_entered):
        yield _scores(game)


def _hint_lines(game: BoggleGame, hint: BoggleHint | None) -> Iterator[str]:
    if hint is None:
        yield "There is no word left to hint at."
        return
    if len(hint.letters) == hint.length:
        yield f"Try {hint.letters}."
    else:
        yield f'A word of {hint.length} letters begins with "{hint.letters}".'
    if hint.clue:
        yield f"  Clue: {hint.clue}"
    yield from board_lines(game, hint.path)


def _ending(game: BoggleGame) -> Iterator[str]:
    yield ""
    lead = "The computer takes the rest:" if game.against_computer else "Left on the board:"
    yield from missed_lines(lead, game, _BEST_FEW)
    if game.has_list and game.missed_count > len(game.best_missed[:_BEST_FEW]):
        judging = f"--list {shlex.quote(game.word_list)} --rules {game.rules}"
        if game.min_length != RULES[game.rules].min_length:
            judging += f" --min-length {game.min_length}"
        yield f"To see them all: doublets-db boggle solve {shlex.quote(game.board)} {judging}"
    computer = f", {COMPUTER}: {game.missed_points}" if game.against_computer else ""
    yield f"Final scores: {_scores(game)}{computer}"


def _scores(game: BoggleGame) -> str:
    return ", ".join(
        f"{each.name}: {each.score}" + (f" ({counted(each.hints, 'hint')})" if each.hints else "")
        for each in game.players
    )
