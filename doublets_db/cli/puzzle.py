from pathlib import Path
from typing import Any

import click

from doublets_db.cli import flags
from doublets_db.cli.collections import collection_option, deliver, series_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.cli.sheet_options import SheetFiles, ladder_sheet_options
from doublets_db.errors import NoPuzzleError
from doublets_db.puzzles.grades import GRADES
from doublets_db.puzzles.options import DEFAULT_LENGTH, DEFAULT_NUMBER, MOST_SHARING_ENDS
from doublets_db.render.puzzles import KEYS


@click.command()
@flags.number("--length", f"Letters in a word.  [default: {DEFAULT_LENGTH}]", metavar="L")
@click.option("--steps", metavar="N|3-8", help="Steps in an answer.  [default: the length plus 1]")
@flags.number("--number", f"How many.  [default: {DEFAULT_NUMBER}]", metavar="K")
@flags.seed
@click.option("--start", metavar="WORD", help="Start every puzzle from this word.")
@click.option("--end", metavar="WORD", help="End every puzzle on this word.")
@click.option("--related", is_flag=True, help="Use ends that belong together, with a prompt.")
@flags.words_or_files("--theme", "theme", "Set the puzzles whose ends are both among these.")
@click.option("--open-ends", is_flag=True, help="An end that you give need not be in the list.")
@flags.words_or_files("--with", "with_words", "Practise this spelling list, best with --clues.")
@click.option("--column", metavar="NAME|N", help="The column of words, if they are in a table.")
@click.option(
    "--pairs",
    type=click.Path(path_type=Path, allow_dash=True),
    metavar="FILE",
    help="Set your own pairs or chains, with any prompts and clues.",
)
@flags.encoding
@flags.number("--age", "Only words known by this age, from 8.")
@click.option("--unique", is_flag=True, help="Allow just one shortest chain in the judge's list.")
@click.option("--grade", type=click.Choice(GRADES), help="Only puzzles of this grade.")
@series_options
@flags.moves
@flags.avoid
@click.option("--clues", is_flag=True, default=None, help="Give each rung a clue and a hint.")
@click.option("--shuffle", is_flag=True, help="Give the clues out of order.")
@collection_option
@click.option(
    "--share-ends", is_flag=True, help=f"Let ends repeat, for up to {MOST_SHARING_ENDS:,} puzzles."
)
@flags.word_list("The answers' list; by default, the current one or else english-35.")
@click.option(
    "--judge",
    metavar="NAME",
    shell_complete=flags.complete_list_name,
    help="What a solver may use; by default english-80, or your own list itself.",
)
@ladder_sheet_options
@pass_session
def puzzle(
    session: Session,
    sheet: SheetFiles,
    collection: str | None,
    **options: Any,
) -> None:
    """Set doublets whose answers use common words, and have no shortcut in the judge's list.

    \b
    Examples:
      doublets-db puzzle --length 4 --steps 5 --number 20 --pdf sheet.pdf
      doublets-db puzzle --related --clues --age 8 --number 5 --collection class-3
      doublets-db puzzle --with accident,reign,island,library --clues --age 8 --pdf week.pdf
      doublets-db puzzle --related --ramp --daily-from 2027-01-04 --number 14
    """
    if not options["pairs"]:
        flags.refuse_without("--pairs", "encoding")
    for name in ("with_words", "theme"):
        options[name] = options[name] if flags.given(name) else None
    if options["with_words"] is None and options["theme"] is None:
        flags.refuse_without("--with or --theme", "column")
    if not flags.given("moves"):
        del options["moves"]
    try:
        found = session.database.puzzles(
            **options, collection=collection, record=False, word_list=session.list_name
        )
    except NoPuzzleError:
        session.show([], [], columns=KEYS)
        raise
    heading = f"Answers from {found.word_list}, judged by {found.judge}. Seed {found.seed}."
    deliver(session, found, heading, sheet, collection)
