from collections import Counter
from collections.abc import Iterator
from typing import Any

import click

from doublets_db.cli import flags
from doublets_db.cli.phrasing import as_flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.formats import table_lines

_FIGURES = ("runs", "solved", "mean_steps", "mean_candidates", "mean_max_size")


@click.command()
@flags.word_list("Only runs on this list.")
@pass_session
def stats(session: Session) -> None:
    """Sum up past searches by list, strategy and options. The means cover solved runs.

    \b
    Example:
      doublets-db stats
    """
    rows = session.database.stats(word_list=session.list_name)
    session.show(
        rows,
        table_lines(_readable(session, rows), ["word_list", "strategy", *_FIGURES, "options"]),
        columns=["word_list", "strategy", "options", *_FIGURES, "list_sha256"],
    )


def _readable(session: Session, rows: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    """Options as flags, and the start of its SHA-256 after a name that has had several lists."""
    versions = Counter(name for name, _ in {(r["word_list"], r["list_sha256"]) for r in rows})
    for row in rows:
        name = row["word_list"]
        if versions[name] > 1:
            name += f" ({row['list_sha256'][:6]})"
        options = as_flags(session.database.runs.chosen_options(row))
        yield row | {"word_list": name, "options": " ".join(options)}
