"""The options that `solve` and `compare` share."""

import click

from doublets_db.cli.options import POSITIVE, combined, encoding_option, moves_option
from doublets_db.ladders.budget import DEFAULT_BUDGET
from doublets_db.ladders.strategies import STRATEGIES

STRATEGY = click.Choice(list(STRATEGIES), case_sensitive=False)

search_options = combined(
    click.argument("start", required=False),
    click.argument("end", required=False),
    click.option(
        "--batch", type=click.Path(), metavar="FILE", help="Read doublets from a file, one a line."
    ),
    encoding_option,
    click.option(
        "--revisit", is_flag=True, help="Avoid only each chain's own words, as the assignment does."
    ),
    click.option(
        "--budget",
        type=POSITIVE,
        metavar="N",
        help=f"Give up after adding N chains.  [default: {DEFAULT_BUDGET}, where cost can explode]",
    ),
    moves_option,
)
