from collections.abc import Iterator, Sequence

import click

from doublets_db import BoggleMatch
from doublets_db.cli.options import output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.boards import match_lines


@click.command()
@click.argument("name", required=False)
@output_options
@pass_session
def matches(session: Session, name: str | None) -> None:
    """Show the rounds and totals of every match, or of the one named.

    \b
    Example:
      doublets-db boggle matches
    """
    boggle = session.database.boggle
    found = boggle.matches() if name is None else [boggle.match(name)]
    records = [
        {"name": each.name, "rounds": [r._asdict() for r in each.rounds], "totals": each.totals}
        for each in found
    ]
    rows = (
        {"match": each.name, "round": number, "player": player, "score": score}
        for each in found
        for number, played in enumerate(each.rounds, 1)
        for player, score in played.scores.items()
    )
    session.show(records, _lines(found), rows, ["match", "round", "player", "score"])


def _lines(found: Sequence[BoggleMatch]) -> Iterator[str]:
    if not found:
        yield "There are no matches. To begin one, add --match NAME to `doublets-db boggle score`."
    for place, match in enumerate(found):
        if place:
            yield ""
        yield from match_lines(match)
