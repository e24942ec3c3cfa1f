import click

from doublets_db.cli.options import avoid_option, common_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.ladders.hints import HINT_LEVELS
from doublets_db.services import coaching
from doublets_db.services.given_words import given_words


@click.command()
@click.argument("word")
@click.argument("end")
@click.option(
    "--level",
    type=click.IntRange(1, HINT_LEVELS),
    help="1: the steps left. 2: the position too. 3: the word.  [default: 1; 3 in JSON and CSV]",
)
@avoid_option
@common_options
@pass_session
def hint(session: Session, word: str, end: str, level: int | None, avoid: tuple[str, ...]) -> None:
    """Get a nudge from the WORD that you have reached towards END.

    \b
    Example:
      doublets-db hint heal tail --level 2
    """
    word_list = session.word_list()
    level = level or (1 if session.format == "text" else HINT_LEVELS)
    found = coaching.hint(word_list, word, end, given_words(avoid)).up_to(level)
    text = [f"In {word_list.name}: {found}"]
    if found.steps_left and level < HINT_LEVELS:
        text.append(f"For more, add --level {level + 1}.")
    session.show({"word_list": word_list.name, **found._asdict()}, text)
    raise SystemExit(1 if found.steps_left is None else 0)
