"""What the Boggle commands share."""

import os
from pathlib import Path

import click

from doublets_db import BoardResult
from doublets_db.boggle.dice import DICE_SETS
from doublets_db.boggle.rules import RULES
from doublets_db.boggle.tactics import DEFAULT_BUDGET, TACTICS
from doublets_db.cli import flags
from doublets_db.cli.session import Session
from doublets_db.limits import MAX_LETTERS
from doublets_db.reading.sources import STANDARD_INPUT


def board_or_file(typed: str) -> str | Path:
    """A board has no full stop, so anything with one is meant as a file."""
    is_file = typed == STANDARD_INPUT or "." in typed or os.path.isfile(typed)  # noqa: PTH113
    return Path(typed) if is_file else typed


def note_unusual(session: Session, result: BoardResult) -> None:
    session.notes(oddity.message for oddity in result.unusual)


size_option = click.option("--size", metavar="N|RxC", help="Rows and columns.  [default: 4]")
rules_options = flags.combined(
    click.option(
        "--rules", type=click.Choice(list(RULES)), help="By default, by the board's size."
    ),
    flags.number(
        "--min-length",
        "The fewest letters in a word, instead of the rules' own.",
        type=click.IntRange(1, MAX_LETTERS),
    ),
    flags.judge,
)
search_options = flags.combined(
    click.option(
        "--tactic",
        type=click.Choice(list(TACTICS)),
        default="board",
        show_default=True,
        help="Follow the board's paths, look for each word, or follow paths in plain Python.",
    ),
    flags.number(
        "--budget", f"Give up after N paths.  [default: {DEFAULT_BUDGET}]", default=DEFAULT_BUDGET
    ),
    rules_options,
)
allow_option = click.option(
    "--allow",
    multiple=True,
    metavar="WORDS",
    help="Count these words if they are on the board. Repeat it, or use commas.",
)
deal_options = flags.combined(
    size_option,
    click.option("--dice", type=click.Choice(list(DICE_SETS)), help="A boxed game's dice."),
    click.option("--cubes", type=click.Path(), metavar="FILE", help="Your own dice, one a line."),
    flags.number("--min-words", "Boards with at least N words.", type=flags.NATURAL),
    flags.number("--max-words", "Boards with at most N words.", type=flags.NATURAL),
    flags.seed,
)
