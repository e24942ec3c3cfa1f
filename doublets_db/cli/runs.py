from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import click

from doublets_db.cli.options import (
    NATURAL,
    POSITIVE,
    combined,
    list_option,
    output_options,
    refuse_with,
)
from doublets_db.cli.search_options import STRATEGY
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import InputError
from doublets_db.render.formats import table_lines
from doublets_db.render.safety import for_one_line
from doublets_db.services import history
from doublets_db.store.runs import Record, RunFilter
from doublets_db.wording import counted

_COLUMNS = (
    "id", "started_at", "word_list", "start_word", "end_word", "strategy", "outcome", "steps",
    "candidates", "max_size",
)  # fmt: skip

filter_options = combined(
    click.option("--word", help="Runs with this word at an end or in the chain."),
    list_option("Runs on this list."),
    click.option("--strategy", type=STRATEGY, help="Runs of this strategy."),
    click.option("--outcome", type=click.Choice(history.OUTCOMES), help="Runs that ended so."),
    click.option("--since", metavar="DATE", help="Runs from this UTC date or time."),
    click.option("--until", metavar="DATE", help="Runs up to and including it."),
    click.option("--experiment", type=POSITIVE, metavar="ID", help="Runs of one comparison."),
)


@click.group(invoke_without_command=True)
@filter_options
@click.option("--limit", type=NATURAL, default=20, metavar="N", help="0 for all.  [default: 20]")
@output_options
@pass_session
def runs(session: Session, limit: int, **filters: Any) -> None:
    """Show past searches, newest first.

    \b
    Example:
      doublets-db runs --word head --outcome solved
    """
    if command := click.get_current_context().invoked_subcommand:
        refuse_with(f"`{command}` after it", "limit", "list_name", *filters)
        return
    wanted = history.run_filter(word_list=session.list_name, **filters)
    more = False

    def page() -> Iterator[Record]:
        nonlocal more
        for place, row in enumerate(
            history.find(session.database, wanted, limit + 1 if limit else None)
        ):
            more = bool(limit) and place == limit
            if not more:
                yield row

    rows = page()
    session.show(rows, table_lines(rows, _COLUMNS), columns=history.columns(session.database))
    if more:
        session.note(f"These are the newest {limit:,}. For all, add --limit 0.")


@runs.command()
@click.argument("run_id", metavar="ID", type=POSITIVE)
@output_options
@pass_session
def show(session: Session, run_id: int) -> None:
    """Show all that is known of one run, and the command that repeats it.

    \b
    Example:
      doublets-db runs show 1
    """
    run = history.one(session.database, run_id)
    run["command"] = history.repeat_command(run)
    lines = (f"{key:<14} {for_one_line(str(v))}" for key, v in run.items() if v is not None)
    session.show(run, lines)


@runs.command()
@click.argument("ids", metavar="[ID]...", type=POSITIVE, nargs=-1)
@filter_options
@click.option("--all", "everything", is_flag=True, help="Every run.")
@click.option("--yes", is_flag=True, help="Don't ask first.")
@output_options
@pass_session
def delete(
    session: Session, ids: tuple[int, ...], everything: bool, yes: bool, **filters: Any
) -> None:
    """Delete the runs with those IDs, those that match the filters, or --all.

    \b
    Example:
      doublets-db runs delete --outcome gave_up --yes
    """
    wanted = replace(history.run_filter(word_list=session.list_name, **filters), ids=ids)
    if everything == (wanted != RunFilter()):
        raise InputError("Say which runs to delete: give IDs or filters, or else --all.")
    if not yes and (newest := session.database.runs(limit=1)):
        # Runs that others record while the question waits are not part of the answer.
        wanted = replace(wanted, before_id=newest[0]["id"] + 1)
        number = history.count(session.database, wanted)
        if number and not _confirm(f"Delete {counted(number, 'run')}?"):
            raise InputError("Nothing was deleted. Answer y, or add --yes.")
    deleted = history.delete(session.database, wanted)
    session.show({"deleted": deleted}, [f"Deleted {counted(deleted, 'run')}."])


def _confirm(question: str) -> bool:
    try:
        return click.confirm(question, err=True)
    except click.Abort:
        return False
