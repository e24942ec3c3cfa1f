from pathlib import Path

import click

from doublets_db.cli.session import Session, pass_session
from doublets_db.render.formats import portable, table_lines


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
