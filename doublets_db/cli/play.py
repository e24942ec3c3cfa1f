from collections.abc import Iterator
from datetime import date, datetime
from typing import Any

import click

from doublets_db.cli.options import (
    POSITIVE,
    db_option,
    judge_option,
    refuse_with,
    refuse_without,
    seed_option,
)
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import InputError
from doublets_db.puzzles.game import DoubletGame
from doublets_db.puzzles.grades import GRADES
from doublets_db.render.chains import ARROW, marked_chain
from doublets_db.services import playing
from doublets_db.services.playing import Play
from doublets_db.services.puzzles import PuzzleOptions
from doublets_db.wording import counted
from doublets_db.words.typed import split_words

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
@click.option(
    "--date", "day", type=click.DateTime(["%Y-%m-%d"]), help="Another day's, with --daily."
)
@click.option("--length", type=POSITIVE, metavar="L", help="Letters in a random doublet's words.")
@click.option("--steps", type=POSITIVE, metavar="N", help="A random doublet's par.")
@click.option("--grade", type=click.Choice(GRADES), help="A random doublet's grade.")
@seed_option
@judge_option
@db_option
@pass_session
def play(
    session: Session,
    start: str | None,
    end: str | None,
    daily: bool,
    day: datetime | None,
    **options: Any,
) -> None:
    """Play the doublet from START to END, the daily one, or a random one.

    \b
    Example:
      doublets-db play --daily
    """
    if not daily:
        refuse_without("--daily", "day")
    if start is not None:
        refuse_with("START and END", "daily", *options)
        if end is None:
            raise InputError("Give an END word too, or neither for a random doublet.")
        chosen, origin = playing.given_doublet(session.judge(), start, end), ""
    elif daily:
        refuse_with("--daily", *options)
        today = day.date() if day else date.today()
        chosen = playing.daily_doublet(session.database.catalog, session.judge(), today)
        origin = f" The doublet of {today}."
    else:
        wanted = PuzzleOptions(**options)
        chosen = playing.random_doublet(session.database.catalog, session.judge(), wanted)
        origin = f" Seed {wanted.seed}."
    game = chosen.game
    session.say(f"{game.start}{ARROW}{game.end}, par {game.par} in {chosen.judge.name}.{origin}")
    session.say(_HELP)
    try:
        while not game.is_over:
            _take_turn(session, chosen, session.ask(f"{' '.join(game.words)} ... {game.end} > "))
    except (EOFError, KeyboardInterrupt):
        session.say("\nLeft unfinished.")
    with session.recording(lambda: chosen.save(session.database)):
        if game.is_over:
            session.say(_result(chosen, session.color))


def _take_turn(session: Session, chosen: Play, typed: str) -> None:
    game, word = chosen.game, chosen.judge.clean(typed)
    action = _ACTIONS.get(word.lstrip("/:").replace(" ", ""))
    try:
        # Without its slash, "hint" is a move wherever it can be one.
        if action and (game.fault(word) or word not in chosen.judge.links):
            action(game)
        elif not word or word[0] in "/:":
            session.say(_HELP)
        else:
            for each in split_words(word):
                if not game.is_over:
                    chosen.move(each)
    except InputError as error:
        session.say(str(error))
    if action is DoubletGame.reveal and game.hint:
        session.say(str(game.hint))


def _result(chosen: Play, color: bool) -> Iterator[str]:
    game = chosen.game
    result = f"Solved in {counted(game.steps, 'step')}" if game.outcome == "solved" else "Given up"
    yield f"{result}. Par is {game.par}. Marks: {game.marks} of {game.full_marks}."
    yield "A best chain:"
    yield from marked_chain(game.best, color)
    yield chosen.share_line
