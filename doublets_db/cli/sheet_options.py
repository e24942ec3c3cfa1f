"""The options of a printed sheet."""

import click

from doublets_db.cli.options import POSITIVE, combined, file_option
from doublets_db.sheets.papers import PAPERS

sheet_options = combined(
    file_option("--pdf", (".pdf",), "Write a sheet to hand out, with its key."),
    click.option("--title", help="The sheet's title."),
    click.option(
        "--paper",
        type=click.Choice(PAPERS, case_sensitive=False),
        default=PAPERS[0],
        show_default=True,
        help="The sheet's size.",
    ),
)
per_page_option = click.option(
    "--per-page", type=POSITIVE, metavar="N", help="Puzzles on a page.  [default: as many as fit]"
)
