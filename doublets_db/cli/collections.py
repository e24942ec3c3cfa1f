"""Collections, and how a command hands over a set that it has made."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from itertools import chain
from shlex import join
from typing import TYPE_CHECKING, cast

import click

from doublets_db import CollectedPuzzle, PhonicsChain, Puzzle
from doublets_db.cli import flags
from doublets_db.cli.phrasing import as_flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.cli.sheet_options import SheetFiles, ladder_sheet_options
from doublets_db.errors import GaveUpError, NoPuzzleError
from doublets_db.render.formats import table_lines
from doublets_db.render.phonics import chain_record, chain_row, script_lines
from doublets_db.render.puzzles import puzzle_lines, puzzle_record, puzzle_row
from doublets_db.store.clock import local_day, local_time
from doublets_db.wording import counted, quoted

if TYPE_CHECKING:
    from doublets_db.store.collections import AnySet

collection_option = click.option(
    "--collection", metavar="NAME", help="Keep the set here, and repeat none of its own."
)
series_options = flags.combined(
    click.option("--ramp", is_flag=True, help="Go from easy to hard; with days, in each week."),
    click.option(
        "--daily-from", metavar="DATE", help="Give each puzzle a day, from 2027-01-04, say."
    ),
)


@click.group(invoke_without_command=True)
@pass_session
def collections(session: Session) -> None:
    """Show the collections of puzzles, which `puzzle` and `phonics` make with --collection.

    \b
    Example:
      doublets-db collections
    """
    if click.get_current_context().invoked_subcommand:
        return
    rows = list(map(asdict, session.database.collections()))
    none = ["There is no collection yet. Begin one with `doublets-db puzzle --collection NAME`."]
    columns = ["name", "sets", "puzzles", "last_set_at", "kind"]
    local = [row | {"last_set_at": local_time(row["last_set_at"])} for row in rows]
    session.show(rows, table_lines(local) if rows else none, columns=columns)


@collections.command()
@click.argument("name")
@click.option("--set", "set_number", type=flags.POSITIVE, metavar="N", help="Only the Nth set.")
@series_options
@ladder_sheet_options
@pass_session
def show(
    session: Session,
    name: str,
    set_number: int | None,
    ramp: bool,
    daily_from: str | None,
    sheet: SheetFiles,
) -> None:
    """List the puzzles of NAME, or print them again as they were set and titled.

    \b
    Example:
      doublets-db puzzle --number 5 --collection class-3
      doublets-db collections show class-3 --set 1 --pdf again.pdf
    """
    database = session.database
    typed = {keyword: value for keyword, value in sheet.keywords.items() if flags.given(keyword)}
    keywords = database.collections.sheet(name, set_number=set_number) | typed
    sets = database.collections.sets(name, set_number=set_number)
    puzzles: Sequence[Puzzle | PhonicsChain]
    if sets[0].kind == "phonics":
        flags.refuse_without("a collection of doublets", "ramp", "daily_from")
        puzzles, headings = [it for found in sets for it in found], []
    else:
        puzzles = database.collections.show(
            name, set_number=set_number, ramp=ramp, daily_from=daily_from
        )
        headings = list(map(_heading, sets))
    notes = replace(sheet, keywords=keywords).write(database, puzzles)
    _show(session, headings, puzzles)
    session.notes(notes)


@collections.command()
@click.argument("name")
@pass_session
def remove(session: Session, name: str) -> None:
    """Remove the collection NAME, so that its puzzles may be set again.

    \b
    Example:
      doublets-db puzzle --number 5 --collection trial
      doublets-db collections remove trial
    """
    puzzles = session.database.collections.remove(name)
    text = f"Removed {name}, and its {counted(puzzles, 'puzzle')}."
    session.show({"removed": name, "puzzles": puzzles}, [text])


def deliver(
    session: Session, found: "AnySet", heading: str, sheet: SheetFiles, collection: str | None
) -> None:
    """Write a new set's sheet, keep the set, print it, and exit with an error if it falls short."""
    notes = sheet.write(session.database, found)
    if collection:  # A set joins its collection only once its sheet is safely written.
        number = session.database.collections.add(collection, found, sheet=sheet.keywords)
        notes.append(f"This is set {number} of {collection}.")
    _show(session, [heading], found.puzzles)
    session.notes([*notes, *found.notes, *found.shortfalls])
    if found.shortfalls:
        raise SystemExit(GaveUpError.exit_code if found.gave_up else NoPuzzleError.exit_code)


def _show(session: Session, headings: Iterable[str], made: Sequence[Puzzle | PhonicsChain]) -> None:
    if chains := [it for it in made if isinstance(it, PhonicsChain)]:
        text = chain(headings, script_lines(chains))
        session.show(map(chain_record, chains), text, map(chain_row, chains))
    else:
        puzzles = cast(Sequence[Puzzle], made)
        text = chain(headings, puzzle_lines(puzzles))
        session.show(map(puzzle_record, puzzles), text, map(puzzle_row, puzzles))


def _heading(found: "AnySet") -> str:
    """A set's number, day and title, and the flags that set more like it."""
    first = cast(CollectedPuzzle, found[0])
    title = f", {quoted(found.sheet['title'])}" if found.sheet.get("title") else ""
    options = {k: it for k, it in found.options.items() if k not in ("collection", "pairs")}
    arguments = join(as_flags(options))
    return f"Set {first.set_number}, {local_day(first.set_at)}{title}: {arguments}"
