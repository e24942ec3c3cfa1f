from collections.abc import Iterable

import click

from doublets_db.cli.options import output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.formats import portable, table_lines
from doublets_db.store.queries import run_query
from doublets_db.words.sources import STANDARD_INPUT, Source


@click.command()
@click.argument("query", default=STANDARD_INPUT)
@output_options
@pass_session
def sql(session: Session, query: str) -> None:
    """Run a read-only QUERY, or one from standard input.

    \b
    Example:
      doublets-db sql "SELECT start_word, end_word, steps FROM run_history"
    """
    if query == STANDARD_INPUT:
        query = Source.open(STANDARD_INPUT).text()
    with run_query(session.database.path, query) as (names, values):
        columns = _distinct(names)
        rows = (dict(zip(columns, map(portable, row), strict=True)) for row in values)
        session.show(rows, table_lines(rows, columns, exact=True), columns=columns)


def _distinct(names: Iterable[str]) -> list[str]:
    """A join can give two columns one name, and an object can't hold both."""
    columns: list[str] = []
    for name in names:
        while name in columns:
            name += "_"
        columns.append(name)
    return columns
