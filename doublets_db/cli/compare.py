from pathlib import Path
from typing import Any

import click

from doublets_db import Comparison
from doublets_db.cli import flags
from doublets_db.cli.search_options import search_options, strategy_option
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import InputError
from doublets_db.render.formats import table_lines

_FIGURES = ("runs", "solved", "gave_up", "mean_steps", "mean_candidates", "mean_max_size")


@click.command()
@flags.number("--random", "Draw N connected pairs.")
@flags.number("--length", "Of N letters.  [default: 4]", default=4)
@flags.seed
@strategy_option("Run only this one. Repeat it for more.", multiple=True)
@search_options
@flags.plot("candidates and max size against steps")
@flags.word_list()
@pass_session
def compare(
    session: Session,
    start: str | None,
    end: str | None,
    batch: str | None,
    random: int | None,
    strategy: tuple[Any, ...],
    plot: Path | None,
    **options: Any,
) -> None:
    """Run the strategies on the same doublets, and record them as one experiment.

    \b
    Examples:
      doublets-db compare head tail
      doublets-db compare --random 20 --length 4 --seed 1
    """
    if len(flags.given("start", "batch", "random")) != 1 or (start is None) != (end is None):
        raise InputError("Give one of these: START and END, --batch FILE, or --random N.")
    if not random:
        flags.refuse_without("--random", "length", "seed")
    if batch is None:
        flags.refuse_without("--batch", "encoding")

    def report(comparison: Comparison) -> None:
        session.notes(row.error for row in comparison.bad_rows)
        rows = [figures._asdict() for figures in comparison]
        session.show(rows, [comparison.title, *table_lines(rows, ["strategy", *_FIGURES])])

    pairs = batch if start is None or end is None else [(start, end)]
    with session.showing_if_not_recorded(report):
        comparison = session.database.compare(
            pairs, random=random, strategies=strategy, word_list=session.list_name, **options
        )
    report(comparison)
    if number := comparison.experiment_id:
        command = f"doublets-db runs --experiment {number}"
        session.note(f"Recorded {comparison.title}. See the rows with: {command}")
    if plot:
        from doublets_db.render.plots import plot_comparison

        session.plot(plot_comparison, comparison, plot, lacks="" if comparison.pairs else "run")
    raise SystemExit(InputError.exit_code if comparison.bad_rows else 0)
