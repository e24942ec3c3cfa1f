"""The options of a printed sheet."""

import click

from doublets_db.cli.options import combined, file_option
from doublets_db.render.files import PAPERS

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
