import click

from doublets_db.cli.options import list_option, output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.formats import table_lines
from doublets_db.services import history

_FIGURES = ("runs", "solved", "mean_steps", "mean_candidates", "mean_max_size")


@click.command()
@list_option("Only runs on this list.")
@output_options
@pass_session
def stats(session: Session) -> None:
    """Sum up past searches by list, strategy and options. The means cover solved runs.

    \b
    Example:
      doublets-db stats
    """
    rows = history.stats(session.database, session.list_name)
    session.show(
        rows,
        table_lines(history.readable_stats(rows), ["word_list", "strategy", *_FIGURES, "options"]),
        columns=["word_list", "strategy", "options", *_FIGURES, "list_sha256"],
    )
