"""What the Boggle commands share."""

import os
from typing import Any

import click

from doublets_db.boggle.board import Board
from doublets_db.boggle.dice import dice_sets
from doublets_db.boggle.notation import parse_size
from doublets_db.boggle.rules import RULES
from doublets_db.boggle.tactics import DEFAULT_BUDGET, TACTICS
from doublets_db.cli.options import NATURAL, POSITIVE, combined, judge_option, seed_option
from doublets_db.limits import MAX_LETTERS
from doublets_db.services.boggle import Boggle
from doublets_db.words.sources import STANDARD_INPUT, Source


def read_board(boggle: Boggle, typed: str) -> Board:
    """A board has no full stop, so anything with one is meant as a file."""
    if typed == STANDARD_INPUT or "." in typed or os.path.isfile(typed):  # noqa: PTH113
        typed = Source.open(typed).text()
    return boggle.parse(typed)


def _size(ctx: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    return None if text is None or ctx.resilient_parsing else parse_size(text)


size_option = click.option(
    "--size", metavar="N|RxC", callback=_size, help="Rows and columns.  [default: 4]"
)
rules_options = combined(
    click.option(
        "--rules", type=click.Choice(list(RULES)), help="By default, by the board's size."
    ),
    click.option(
        "--min-length",
        type=click.IntRange(1, MAX_LETTERS),
        metavar="N",
        help="The fewest letters in a word, instead of the rules' own.",
    ),
    judge_option,
)
search_options = combined(
    click.option(
        "--tactic",
        type=click.Choice(list(TACTICS)),
        default="board",
        show_default=True,
        help="Follow the board's paths, or look for each word.",
    ),
    click.option(
        "--budget",
        type=POSITIVE,
        default=DEFAULT_BUDGET,
        metavar="N",
        help=f"Give up after N paths.  [default: {DEFAULT_BUDGET}]",
    ),
)
deal_options = combined(
    size_option,
    click.option("--dice", type=click.Choice(list(dice_sets())), help="A boxed game's dice."),
    click.option("--cubes", type=click.Path(), metavar="FILE", help="Your own dice, one a line."),
    click.option("--min-words", type=NATURAL, metavar="N", help="Boards with at least N words."),
    click.option("--max-words", type=NATURAL, metavar="N", help="Boards with at most N words."),
    seed_option,
)
