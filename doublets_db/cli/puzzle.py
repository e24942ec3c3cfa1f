from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from doublets_db.cli.options import (
    POSITIVE,
    avoid_option,
    complete_list_name,
    list_option,
    output_options,
    refuse_without,
    seed_option,
)
from doublets_db.cli.session import Session, pass_session
from doublets_db.cli.sheet_options import sheet_options
from doublets_db.puzzles.grades import GRADES
from doublets_db.render.files import write_file
from doublets_db.render.formats import table_lines
from doublets_db.services.puzzles import (
    DEFAULT_LENGTH,
    DEFAULT_NUMBER,
    PuzzleOptions,
    PuzzleSet,
    puzzle_lists,
    set_puzzles,
)

_COLUMNS = ("start", "end", "steps", "count", "grade", "chain")


@click.command()
@click.option(
    "--length", type=POSITIVE, metavar="L", help=f"Letters in a word.  [default: {DEFAULT_LENGTH}]"
)
@click.option("--steps", type=POSITIVE, metavar="N", help="The par.  [default: the length plus 1]")
@click.option(
    "--number", type=POSITIVE, metavar="K", help=f"How many.  [default: {DEFAULT_NUMBER}]"
)
@seed_option
@click.option("--start", metavar="WORD", help="Start every puzzle from this word.")
@click.option("--end", metavar="WORD", help="End every puzzle on this word.")
@click.option("--unique", is_flag=True, help="Allow just one shortest chain in the judge's list.")
@click.option("--grade", type=click.Choice(GRADES), help="Only puzzles of this grade.")
@avoid_option
@list_option("The answers' list; by default, the current one or else english-35.")
@click.option(
    "--judge",
    metavar="NAME",
    shell_complete=complete_list_name,
    help="What a solver may use; by default english-80, or your own list itself.",
)
@sheet_options
@click.option("--clues", is_flag=True, help="Shade the letter that changes on each row.")
@output_options
@pass_session
def puzzle(
    session: Session,
    judge: str | None,
    pdf: Path | None,
    title: str | None,
    paper: str,
    clues: bool,
    **options: Any,
) -> None:
    """Set doublets whose answers use common words, and have no shortcut in the judge's list.

    \b
    Example:
      doublets-db puzzle --length 4 --steps 5 --number 20 --pdf sheet.pdf
    """
    if not pdf:
        refuse_without("--pdf", "title", "paper", "clues")
    lists = puzzle_lists(session.database.catalog, session.list_name, judge)
    found = set_puzzles(*lists, PuzzleOptions(**options), session.progress)
    if pdf and found.puzzles:
        from doublets_db.render.puzzle_sheet import puzzle_sheet

        write_file(pdf, puzzle_sheet(found, title, paper, clues))
    shared = {"seed": found.seed, "word_list": found.answers, "judge": found.judge}
    rows = [{key: getattr(each, key) for key in _COLUMNS} | shared for each in found.puzzles]
    session.show(rows, _lines(found, rows), columns=[*_COLUMNS, *shared])
    if pdf and found.puzzles:
        session.note(f"Wrote {pdf}.")
    if found.shortfall:
        session.note(found.shortfall)
        raise SystemExit(1)


def _lines(found: PuzzleSet, rows: list[dict[str, Any]]) -> Iterator[str]:
    yield f"Answers from {found.answers}, judged by {found.judge}. Seed {found.seed}."
    if rows:
        yield from table_lines(rows, _COLUMNS)
