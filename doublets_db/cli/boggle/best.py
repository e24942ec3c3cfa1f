from typing import Any

import click

from doublets_db.api.boggle.dealing import LARGEST_POOL
from doublets_db.boggle.climbing import CLIMBS, POOL
from doublets_db.cli.boggle.options import chosen, rules_options, size_option
from doublets_db.cli.options import POSITIVE, output_options, seed_option
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.boards import board_lines, total


@click.command()
@size_option
@seed_option
@click.option(
    "--pool",
    type=click.IntRange(1, LARGEST_POOL),
    default=POOL,
    metavar="N",
    help=f"Keep the best N boards at each round.  [default: {POOL}]",
)
@click.option(
    "--climbs",
    type=POSITIVE,
    default=CLIMBS,
    metavar="N",
    help=f"Start afresh N times.  [default: {CLIMBS}]",
)
@rules_options
@output_options
@pass_session
def best(session: Session, **options: Any) -> None:
    """Climb to the board with the highest score, on all cores. Ctrl-C gives the best so far.

    \b
    Example:
      doublets-db boggle best --size 2x3 --climbs 1
    """
    boggle = session.database.boggle
    found = boggle.best(record=False, **chosen(session, options))
    if found.interrupted:
        session.note("Stopped. This is the best so far.")
    with session.recording(lambda: boggle.record(found)):
        keys = "board", "score", "word_count", "rules", "seed", "word_list"
        text = [
            *board_lines(found),
            f"{found.board}: {total(found.words)} in {found.word_list} ({found.rules_in_words}).",
            f"It is the best of {found.boards_scored:,} boards scored.",
        ]
        session.show({key: getattr(found, key) for key in keys}, text)
