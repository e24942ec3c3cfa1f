from pathlib import Path

import click

from doublets_db.cli import flags
from doublets_db.cli.phrasing import in_flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.ladders.hints import HINT_LEVELS


@click.command()
@click.argument("word")
@click.argument("end")
@click.option(
    "--level",
    type=click.IntRange(1, HINT_LEVELS),
    help="1: the steps left. 2: the position too. 3: the word.  [default: 1; 3 in JSON and CSV]",
)
@flags.avoid
@flags.avoid_column
@flags.judge
@pass_session
def hint(
    session: Session,
    word: str,
    end: str,
    level: int | None,
    avoid: tuple[str | Path, ...],
    column: str | None,
) -> None:
    """Get a nudge from the WORD that you have reached towards END.

    \b
    Example:
      doublets-db hint heal tail --level 2
    """
    level = level or (1 if session.format == "text" else HINT_LEVELS)
    found = session.database.hint(
        word, end, level=level, avoid=avoid, column=column, word_list=session.list_name
    )
    session.notes(found.notes)
    text = [f"In {found.word_list}: {found}"]
    if found.steps_left and level < HINT_LEVELS:
        text.append(f"For more, add --level {level + 1}.")
    record = {key: getattr(found, key) for key in ("word_list", "steps_left", "position", "word")}
    if found.reason:
        record["reason"] = in_flags(found.reason)
        text.append(found.reason)
    session.show(record, text)
    raise SystemExit(1 if found.steps_left is None else 0)
