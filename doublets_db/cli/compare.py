from pathlib import Path
from typing import Any

import click

from doublets_db.cli.options import (
    POSITIVE,
    common_options,
    given,
    plot_option,
    refuse_without,
    seed_option,
)
from doublets_db.cli.search_options import STRATEGY, search_options
from doublets_db.cli.session import Session, not_recorded, pass_session
from doublets_db.errors import InputError
from doublets_db.ladders.options import Options
from doublets_db.render.formats import table_lines
from doublets_db.services.batches import BadRow, vetted
from doublets_db.services.comparing import Comparison, describe_random
from doublets_db.wording import counted
from doublets_db.words.pairs import read_pairs

_MOST_PAIRS = 1_000_000


@click.command()
@click.option(
    "--random", type=click.IntRange(1, _MOST_PAIRS), metavar="N", help="Draw N connected pairs."
)
@click.option("--length", type=POSITIVE, default=4, metavar="N", help="Of N letters.  [default: 4]")
@seed_option
@click.option(
    "--strategy", type=STRATEGY, multiple=True, help="Run only this one. Repeat it for more."
)
@search_options
@plot_option("candidates and max size against steps")
@common_options
@pass_session
def compare(
    session: Session,
    start: str | None,
    end: str | None,
    batch: str | None,
    encoding: str | None,
    random: int | None,
    length: int,
    seed: int,
    strategy: tuple[str, ...],
    plot: Path | None,
    **options: Any,
) -> None:
    """Run the strategies on the same doublets, and record them as one experiment.

    \b
    Examples:
      doublets-db compare head tail
      doublets-db compare --random 20 --length 4 --seed 1
    """
    if len(given("start", "batch", "random")) != 1 or (start is None) != (end is None):
        raise InputError("Give one of these: START and END, --batch FILE, or --random N.")
    if not random:
        refuse_without("--random", "length", "seed")
    if batch is None:
        refuse_without("--batch", "encoding")
    comparison = Comparison(session.word_list(), strategy, Options(**options))
    bad_rows = []
    if random:
        pairs = comparison.random_pairs(random, length, seed)
        subject = describe_random(random, length, seed)
    elif batch is not None:
        rows = list(vetted(comparison.solvers[0], read_pairs(batch, encoding)))
        bad_rows = [row.error for row in rows if isinstance(row, BadRow)]
        pairs = [(row.start, row.end) for row in rows if not isinstance(row, BadRow)]
        subject = f"{counted(len(pairs), 'pair')} from {Path(batch).name}"
    else:
        pairs, subject = [(start or "", end or "")], f"{start} → {end}"
    for error in bad_rows:
        session.note(error)
    _run(session, comparison, pairs, f"{subject} in {comparison.word_list.name}", plot)
    raise SystemExit(InputError.exit_code if bad_rows else 0)


def _run(
    session: Session,
    comparison: Comparison,
    pairs: list[tuple[str, str]],
    title: str,
    plot: Path | None,
) -> None:
    comparison.run(session.database, pairs, title)
    table = comparison.table()
    shared = {"word_list": comparison.word_list.name, "experiment_id": comparison.experiment_id}
    session.show([row | shared for row in table], [title, *table_lines(table)])
    if comparison.fault:
        raise not_recorded(comparison.fault)
    if number := comparison.experiment_id:
        session.note(f"Recorded {title}. See the rows with: doublets-db runs --experiment {number}")
    if plot:
        from doublets_db.render.plots import plot_comparison

        plot_comparison(comparison.measures, title, plot)
        session.note(f"Wrote {plot}.")
