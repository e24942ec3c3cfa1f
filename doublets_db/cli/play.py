from typing import Any, cast

import click

from doublets_db import DoubletGame
from doublets_db.cli import flags
from doublets_db.cli.session import Session, pass_text_session
from doublets_db.errors import InputError
from doublets_db.puzzles.grades import GRADES
from doublets_db.render.reviews import game_heading, result_lines

_HELP = "Type the next word, or /hint, /undo or /giveup."
_ACTIONS = {
    "hint": DoubletGame.reveal,
    "?": DoubletGame.reveal,
    "undo": DoubletGame.undo,
    "giveup": DoubletGame.give_up,
    "quit": DoubletGame.give_up,
}


@click.command()
@click.argument("start", required=False)
@click.argument("end", required=False)
@click.option("--daily", is_flag=True, help="Today's doublet, the same for everyone with the list.")
@flags.date("Another day's, with --daily.")
@flags.resume("d")
@flags.number("--length", "Letters in a random doublet's words.", metavar="L")
@flags.number("--steps", "A random doublet's par.")
@click.option("--grade", type=click.Choice(GRADES), help="A random doublet's grade.")
@flags.seed
@flags.judge
@pass_text_session
def play(
    session: Session,
    start: str | None,
    end: str | None,
    daily: bool,
    date: str | None,
    resume: int | None,
    **options: Any,
) -> None:
    """Play the doublet from START to END, the daily one, or a random one.

    \b
    Example:
      doublets-db play --daily
    """
    database, name = session.database, session.list_name
    if not daily:
        flags.refuse_without("--daily", "date")
    if resume is not None:
        flags.refuse_with("--resume", "start", "daily", "list_name", *options)
        game = cast(DoubletGame, database.games.show(f"d{resume}"))
    elif start is not None:
        flags.refuse_with("START and END", "daily", *options)
        if end is None:
            raise InputError("Give an END word too, or neither for a random doublet.")
        game = database.play(start, end, word_list=name)
    elif daily:
        flags.refuse_with("--daily", *options)
        game = database.play_daily(date, word_list=name)
    else:
        game = database.play_random(word_list=name, **options)
    session.say(game_heading(game))
    if not game.is_over and game.list_problem:
        raise InputError(game.list_problem)
    session.say("You have played this one." if game.is_over else _HELP)
    try:
        while not game.is_over:
            if game.rungs and (clue := game.rungs[len(game.words)].clue):
                session.say(f"Clue: {clue}")
            _take_turn(session, game, session.ask(f"{' '.join(game.words)} ... {game.end} > "))
    except (EOFError, KeyboardInterrupt):
        session.say(f"\nLeft unfinished. To go on: doublets-db play --resume d{game.id}")
        return
    session.say(result_lines(game, session.color))


def _take_turn(session: Session, game: DoubletGame, typed: str) -> None:
    action = _ACTIONS.get(typed.lower().lstrip("/:").replace(" ", ""))
    try:
        # Without its slash, "hint" is a move wherever it can be one.
        if action and not game.accepts(typed):
            action(game)
        elif not typed or typed[0] in "/:":
            session.say(_HELP)
        else:
            game.move(typed)
    except InputError as error:
        session.say(error.advice)
        return
    if hint := game.hint:
        session.say(f"{hint} Type /undo." if hint.steps_left is None else str(hint))
