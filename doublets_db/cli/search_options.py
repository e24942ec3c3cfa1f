"""The options that `solve` and `compare` share."""

from typing import Any

import click

from doublets_db.cli import flags
from doublets_db.cli.session import Decorator
from doublets_db.ladders.budget import DEFAULT_BUDGET
from doublets_db.ladders.strategies import STRATEGIES


def strategy_option(description: str, **settings: Any) -> Decorator:
    return click.option(
        "--strategy",
        metavar="|".join([*STRATEGIES, "FILE.py:Class"]),
        type=_strategy,
        shell_complete=lambda ctx, param, typed: [s for s in STRATEGIES if s.startswith(typed)],
        help=description,
        **settings,
    )


def _strategy(typed: str) -> Any:
    """FILE.py:Class is run here to give the class, so that no name alone can ever load code."""
    file, colon, name = typed.rpartition(":")
    if not colon or click.get_current_context().resilient_parsing:
        return typed.lower()
    from doublets_db import load_manager

    return load_manager(file, name)


revisit_option = click.option(
    "--revisit", is_flag=True, help="Avoid only each chain's own words, as the assignment does."
)
search_options = flags.combined(
    click.argument("start", required=False),
    click.argument("end", required=False),
    click.option(
        "--batch", type=click.Path(), metavar="FILE", help="Read doublets from a file, one a line."
    ),
    flags.encoding,
    revisit_option,
    flags.number(
        "--budget",
        "Give up after adding N chains, or work that takes as long."
        f"  [default: {DEFAULT_BUDGET}, where cost can explode]",
    ),
    flags.moves,
)
