from typing import Any

import click

from doublets_db.api.phonics.options import DEFAULT_CHAINS, DEFAULT_WORDS
from doublets_db.cli import flags
from doublets_db.cli.collections import collection_option, deliver
from doublets_db.cli.session import Session, pass_session
from doublets_db.cli.sheet_options import SheetFiles, phonics_sheet_options
from doublets_db.errors import NoPuzzleError
from doublets_db.phonics.steps import PLACES
from doublets_db.phonics.taught import BLENDS_STAGE, STAGES
from doublets_db.render.phonics import KEYS


@click.command()
@flags.words_or_files("--taught", "taught", "The graphemes taught so far: s,a,t,sh,a_e,ow:cow.")
@flags.number("--stage", f"Or use our stages, 1 to {STAGES}.")
@click.option(
    "--blends/--no-blends",
    default=None,
    help=f"Allow neighbouring consonants, as in stop.  [default: from stage {BLENDS_STAGE}]",
)
@click.option("--focus", metavar="GRAPHEME", help="Put this grapheme in half the words or more.")
@click.option("--change", type=click.Choice(PLACES), help="Change only this sound.")
@flags.number("--words", f"Words in a chain.  [default: {DEFAULT_WORDS}]")
@flags.number("--number", f"How many chains.  [default: {DEFAULT_CHAINS}]", metavar="K")
@flags.seed
@collection_option
@phonics_sheet_options
@pass_session
def phonics(session: Session, sheet: SheetFiles, collection: str | None, **options: Any) -> None:
    """Make English word chains that change one sound at a time, from the graphemes taught so far.

    \b
    Examples:
      doublets-db phonics --taught s,a,t,p,i,n,m,d
      doublets-db phonics --stage 5 --focus sh --collection reception --pdf chains.pdf
    """
    try:
        found = session.database.phonics(**options, collection=collection, record=False)
    except NoPuzzleError:
        session.show([], [], columns=KEYS)
        raise
    deliver(session, found, f"Seed {found.seed}.", sheet, collection)
