import shutil
import textwrap
from collections.abc import Iterator

import click

from doublets_db import Meaning, Sense
from doublets_db.cli import flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.wording import counted

SENSES_SHOWN = 3


@click.command()
@click.argument("word")
@click.option(
    "--all",
    "show_all",
    is_flag=True,
    help=f"Show every sense, as JSON and CSV do, and not {SENSES_SHOWN} for each part of speech.",
)
@flags.word_list()
@pass_session
def define(session: Session, word: str, show_all: bool) -> None:
    """Say what WORD means, commonest sense first.

    \b
    Example:
      doublets-db define geese
    """
    meaning = session.database.define(word, word_list=session.list_name)
    senses = [sense._asdict() for sense in meaning.senses]
    blank = dict.fromkeys(Sense._fields)  # A word with only a clue still has a row.
    data = {"word": meaning.word, "base": meaning.base, "clue": meaning.clue, "senses": senses}
    rows = ({"word": meaning.word, **sense, "clue": meaning.clue} for sense in senses or [blank])
    columns = ["word", *Sense._fields, "clue"]
    text = _lines(meaning, None if show_all else SENSES_SHOWN)
    session.show(data, text, () if meaning.problem else rows, columns)
    if meaning.problem:
        session.note(meaning.problem)
        raise SystemExit(1)


def _lines(meaning: Meaning, most: int | None) -> Iterator[str]:
    width, hidden = max(40, min(shutil.get_terminal_size().columns, 100)), 0
    by_heading: dict[str, list[Sense]] = {}
    for sense in meaning.senses:
        form = "" if sense.base == meaning.word else f", from {sense.base}"
        kind = sense.part_of_speech or f"in {sense.source}"
        by_heading.setdefault(f"{meaning.word}{form} ({kind})", []).append(sense)
    for heading, senses in by_heading.items():
        hidden += len(senses[most:]) if most else 0
        yield heading
        for number, sense in enumerate(senses[:most], 1):
            lead = f"{number:3}. "
            yield from textwrap.wrap(
                sense.definition, width, initial_indent=lead, subsequent_indent=" " * len(lead)
            )
    if meaning.clue:
        yield f"Clue: {meaning.clue}"
    if hidden:
        yield f"For {counted(hidden, 'more sense')}, add --all."
