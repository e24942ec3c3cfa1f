from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from doublets_db.cli.options import (
    NATURAL,
    POSITIVE,
    avoid_option,
    common_options,
    plot_option,
    refuse_with,
    refuse_without,
)
from doublets_db.cli.search_options import STRATEGY, search_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import GaveUpError, InputError
from doublets_db.ladders.options import DEFAULT_LIMIT, Options
from doublets_db.render.solutions import (
    solution_columns,
    solution_lines,
    solution_record,
    solution_rows,
)
from doublets_db.services.given_words import given_words
from doublets_db.services.solving import Solution, Solver

EXIT_CODES = {"solved": 0, "no_chain": 1, "gave_up": GaveUpError.exit_code}


@click.command()
@click.option(
    "--strategy", type=STRATEGY, default="shortest", show_default=True, help="How to search."
)
@search_options
@click.option("--count", is_flag=True, help="Count the shortest chains.")
@click.option("--all", is_flag=True, help="List the shortest chains, best first.")
@click.option(
    "--limit", type=POSITIVE, metavar="N", help=f"List at most N.  [default: {DEFAULT_LIMIT}]"
)
@plot_option("the shortest chains")
@click.option("--prefer", type=click.Choice(["common"]), help="Use common words, even if longer.")
@avoid_option
@click.option(
    "--via",
    multiple=True,
    metavar="WORDS",
    help="Pass through these words, in order. Repeat it, or use commas.",
)
@click.option("--steps", type=NATURAL, metavar="N", help="Take exactly N steps.")
@click.option("--open-ends", is_flag=True, help="Let START and END be outside the list.")
@common_options
@pass_session
def solve(
    session: Session,
    start: str | None,
    end: str | None,
    batch: str | None,
    encoding: str | None,
    plot: Path | None,
    **chosen: Any,
) -> None:
    """Find a chain from START to END, and record the search.

    \b
    Examples:
      doublets-db solve head tail
      doublets-db solve wet dry --all --avoid bet
      doublets-db solve flour bread --strategy priority
    """
    options = Options(**chosen | {name: given_words(chosen[name]) for name in ("avoid", "via")})
    if batch is not None:
        refuse_with("--batch", "start", "plot")
    elif start is None or end is None:
        raise InputError("Give a START and an END word, or a file of them with --batch.")
    else:
        refuse_without("--batch", "encoding")
    if options.strategy != "shortest":
        refuse_with(f"--strategy {options.strategy}, which finds one chain", "plot")
    solver = Solver(session.word_list(), replace(options, count=options.count or bool(plot)))
    for note in solver.notes:
        session.note(note)
    if batch is not None:
        from doublets_db.cli.batch import solve_batch

        raise SystemExit(solve_batch(session, solver, batch, encoding))
    solution = solver.solve(start or "", end or "")
    _show(session, solver, solution)
    if plot:
        _draw(session, solution, plot)
    raise SystemExit(EXIT_CODES[solution.outcome])


def _show(session: Session, solver: Solver, solution: Solution) -> None:
    with session.recording(lambda: session.database.record([solution])):
        reason = solver.explain(solution)
        extra = {"reason": reason} if reason else {}
        session.show(
            solution_record(solution) | extra,
            solution_lines(solution, reason, session.color),
            (row | extra for row in solution_rows(solution)),
            [*solution_columns(solution.options), *extra],
        )


def _draw(session: Session, solution: Solution, path: Path) -> None:
    from doublets_db.render.diagram import lay_out
    from doublets_db.render.plots import plot_chains

    if solution.chain_set is None:
        session.note(f"There is no chain to draw, so {path} was not written.")
        return
    title = f"{solution.start} → {solution.end} in {solution.word_list}"
    plot_chains(lay_out(solution.chain_set), title, path)
    session.note(f"Wrote {path}.")
