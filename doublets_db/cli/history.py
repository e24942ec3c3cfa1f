"""Past searches: listed, summed up, and queried in SQL."""

import shlex
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

import click

from doublets_db.cli import flags
from doublets_db.cli.phrasing import as_flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.ladders.strategies import STRATEGIES
from doublets_db.render.formats import portable, table_lines
from doublets_db.render.safety import for_one_line
from doublets_db.store.clock import local_time
from doublets_db.store.history import HISTORY_COLUMNS, OUTCOMES
from doublets_db.wording import counted

_COLUMNS = (
    "id", "started_at", "word_list", "start_word", "end_word", "strategy", "outcome", "steps",
    "candidates", "max_size",
)  # fmt: skip
_FIGURES = ("runs", "solved", "mean_steps", "mean_candidates", "mean_max_size")

filter_options = flags.combined(
    click.option("--word", help="Runs with this word at an end or in the chain."),
    flags.word_list("Runs on this list."),
    click.option("--strategy", metavar="NAME", help="Runs of this strategy."),
    click.option("--outcome", type=click.Choice(OUTCOMES), help="Runs that ended so."),
    click.option("--since", metavar="DATE", help="Runs from this local date or time."),
    click.option("--until", metavar="DATE", help="Runs up to and including it."),
    flags.number("--experiment", "Runs of one comparison.", metavar="ID"),
)


@click.group(invoke_without_command=True)
@filter_options
@flags.limit
@pass_session
def runs(session: Session, limit: int, **filters: Any) -> None:
    """Show past searches, newest first.

    \b
    Example:
      doublets-db runs --word head --outcome solved
    """
    if command := click.get_current_context().invoked_subcommand:
        flags.refuse_with(f"`{command}` after it", "limit", "list_name", *filters)
        return
    one_more = limit + 1 if limit else None
    found = session.database.runs.stream(one_more, word_list=session.list_name, **filters)
    rows = islice(found, limit or None)
    session.show(rows, table_lines(map(_in_local_time, rows), _COLUMNS), columns=HISTORY_COLUMNS)
    if list(found):
        session.note(f"These are the newest {limit:,}. For all, add --limit 0.")


def _in_local_time(row: dict[str, Any]) -> dict[str, Any]:
    return row | {"started_at": local_time(row["started_at"])}


@runs.command()
@click.argument("run_id", metavar="ID", type=flags.POSITIVE)
@pass_session
def show(session: Session, run_id: int) -> None:
    """Show all that is known of one run, and the command that repeats it.

    \b
    Example:
      doublets-db runs show 1
    """
    run = session.database.runs.show(run_id)
    # A run keeps the name of a user's own strategy, but not where its file was.
    strategy = run["strategy"] if run["strategy"] in STRATEGIES else f"FILE.py:{run['strategy']}"
    options = {"word_list": run["word_list"], "strategy": strategy}
    arguments = as_flags(options | session.database.runs.chosen_options(run))
    run["command"] = "doublets-db solve " + shlex.join(
        [run["start_word"], run["end_word"], *arguments]
    )
    known = {key: value for key, value in _in_local_time(run).items() if value is not None}
    lines = (f"{key:<14} {for_one_line(str(value))}" for key, value in known.items())
    session.show(run, lines)


@runs.command()
@click.argument("ids", metavar="[ID]...", type=flags.POSITIVE, nargs=-1)
@filter_options
@click.option("--all", is_flag=True, help="Every run.")
@flags.yes
@pass_session
def delete(session: Session, ids: tuple[int, ...], yes: bool, **filters: Any) -> None:
    """Delete the runs with those IDs, those that match the filters, or --all.

    \b
    Example:
      doublets-db runs delete --outcome gave_up --yes
    """

    def confirm(number: int) -> bool:
        return yes or session.confirm(f"Delete {counted(number, 'run')}?")

    deleted = session.database.runs.delete(
        *ids, confirm=confirm, word_list=session.list_name, **filters
    )
    session.show({"deleted": deleted}, [f"Deleted {counted(deleted, 'run')}."])


@click.command()
@flags.word_list("Only runs on this list.")
@pass_session
def stats(session: Session) -> None:
    """Sum up past searches by list, strategy and options. The means cover solved runs.

    \b
    Example:
      doublets-db stats
    """
    rows = session.database.stats(word_list=session.list_name)
    session.show(
        rows,
        table_lines(_readable(session, rows), ["word_list", "strategy", *_FIGURES, "options"]),
        columns=["word_list", "strategy", "options", *_FIGURES, "list_sha256"],
    )


def _readable(session: Session, rows: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Options as flags, and the start of its SHA-256 after a name that has had several lists."""
    versions = Counter(name for name, _ in {(r["word_list"], r["list_sha256"]) for r in rows})
    for row in rows:
        name = row["word_list"]
        if versions[name] > 1:
            name += f" ({row['list_sha256'][:6]})"
        options = as_flags(session.database.runs.chosen_options(row))
        yield row | {"word_list": name, "options": " ".join(options)}


@click.command()
@click.argument("query", default="-")
@pass_session
def sql(session: Session, query: str) -> None:
    """Run a read-only QUERY, or one from standard input.

    \b
    Example:
      doublets-db sql "SELECT start_word, end_word, steps FROM run_history"
    """
    with session.database.stream_sql(Path(query) if query == "-" else query) as (columns, found):
        rows = ({name: portable(value) for name, value in row.items()} for row in found)
        session.show(rows, table_lines(rows, columns, exact=True), columns=columns)
