from pathlib import Path
from typing import Any

import click

from doublets_db.cli import flags
from doublets_db.cli.phrasing import in_flags
from doublets_db.cli.search_options import search_options, strategy_option
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import GaveUpError, InputError
from doublets_db.ladders.options import DEFAULT_LIMIT
from doublets_db.render import solutions

EXIT_CODES = {"solved": 0, "no_chain": 1, "gave_up": GaveUpError.exit_code}


@click.command()
@strategy_option("How to search.  [default: shortest]", default="shortest")
@search_options
@click.option("--count", is_flag=True, help="Count the shortest chains.")
@click.option("--all", is_flag=True, help="List the shortest chains, best first.")
@flags.number("--limit", f"List at most N.  [default: {DEFAULT_LIMIT}]")
@flags.plot("the shortest chains")
@click.option("--prefer", type=click.Choice(["common"]), help="Use common words, even if longer.")
@flags.avoid
@flags.avoid_column
@click.option(
    "--via",
    multiple=True,
    metavar="WORDS",
    help="Pass through these words, in order. Repeat it, or use commas.",
)
@flags.number("--steps", "Take exactly N steps.", type=flags.NATURAL)
@click.option("--open-ends", is_flag=True, help="Let START and END be outside the list.")
@flags.word_list()
@pass_session
def solve(
    session: Session,
    start: str | None,
    end: str | None,
    batch: str | None,
    encoding: str | None,
    plot: Path | None,
    **options: Any,
) -> None:
    """Find a chain from START to END, and record the search.

    \b
    Examples:
      doublets-db solve head tail
      doublets-db solve wet dry --all --avoid bet
      doublets-db solve flour bread --strategy priority
    """
    if batch is not None:
        flags.refuse_with("--batch", "start", "plot")
    elif start is None or end is None:
        raise InputError("Give a START and an END word, or a file of them with --batch.")
    else:
        flags.refuse_without("--batch", "encoding")
    if options["strategy"] != "shortest":
        flags.refuse_with("a strategy that finds one chain", "plot")
    options |= {"word_list": session.list_name, "count": options["count"] or bool(plot)}
    if batch is not None:
        from doublets_db.cli.batch import show_batch

        rows = session.database.solve_batch(batch, encoding=encoding, **options)
        session.notes(rows.notes)
        raise SystemExit(show_batch(session, rows))
    solution = session.database.solve(start or "", end or "", record=False, **options)
    session.notes(solution.notes)
    with session.recording(lambda: session.database.record(solution)):
        extra = {"reason": in_flags(solution.reason)} if solution.reason else {}
        session.show(
            solutions.as_record(solution) | extra,
            solutions.as_lines(solution, session.color),
            (row | extra for row in solutions.as_rows(solution)),
            [*solutions.columns(solution.options), *extra],
        )
    if plot:
        from doublets_db.render.plots import plot_chains

        lacks = "" if solution.chain_set else "set of chains"
        session.plot(plot_chains, solution, plot, lacks)
    raise SystemExit(EXIT_CODES[solution.outcome])
