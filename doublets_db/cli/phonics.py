from itertools import chain
from typing import Any

import click

from doublets_db.api.phonics.options import DEFAULT_CHAINS, DEFAULT_WORDS
from doublets_db.cli.options import POSITIVE, output_options, seed_option, words_or_files_option
from doublets_db.cli.session import Session, pass_session
from doublets_db.cli.sheet_options import SheetFiles, phonics_sheet_options
from doublets_db.errors import NoPuzzleError
from doublets_db.phonics.steps import PLACES
from doublets_db.phonics.taught import BLENDS_STAGE, STAGES
from doublets_db.render.phonics import KEYS, chain_record, chain_row, script_lines


@click.command()
@words_or_files_option("--taught", "taught", "The graphemes taught so far: s,a,t,sh,a_e,ow:cow.")
@click.option("--stage", type=POSITIVE, metavar="N", help=f"Or use our stages, 1 to {STAGES}.")
@click.option(
    "--blends/--no-blends",
    default=None,
    help=f"Allow neighbouring consonants, as in stop.  [default: from stage {BLENDS_STAGE}]",
)
@click.option("--focus", metavar="GRAPHEME", help="Put this grapheme in half the words or more.")
@click.option("--change", type=click.Choice(PLACES), help="Change only this sound.")
@click.option(
    "--words", type=POSITIVE, metavar="N", help=f"Words in a chain.  [default: {DEFAULT_WORDS}]"
)
@click.option(
    "--number", type=POSITIVE, metavar="K", help=f"How many chains.  [default: {DEFAULT_CHAINS}]"
)
@seed_option
@click.option("--collection", metavar="NAME", help="Keep the set here, and repeat none of its own.")
@phonics_sheet_options
@output_options
@pass_session
def phonics(session: Session, sheet: SheetFiles, collection: str | None, **options: Any) -> None:
    """Make English word chains that change one sound at a time, from the graphemes taught so far.

    \b
    Examples:
      doublets-db phonics --taught s,a,t,p,i,n,m,d
      doublets-db phonics --stage 5 --focus sh --collection reception --pdf chains.pdf
    """
    database = session.database
    try:
        found = database.phonics(**options, collection=collection, record=False)
    except NoPuzzleError:
        session.show([], [], columns=KEYS)
        raise
    notes = sheet.write(database, found)
    if collection:  # A set joins its collection only once its sheet is safely written.
        number = database.collections.add_phonics(collection, found, sheet=sheet.keywords)
        notes.append(f"This is set {number} of {collection}.")
    text = chain([f"Seed {found.seed}."], script_lines(found))
    session.show(map(chain_record, found), text, map(chain_row, found), KEYS)
    session.notes([*notes, *found.shortfalls])
    if found.shortfalls:
        raise SystemExit(NoPuzzleError.exit_code)
