import click

from doublets_db.boggle.board import check_size
from doublets_db.boggle.climbing import CLIMBS, POOL, Climber
from doublets_db.cli.boggle.options import rules_options, size_option
from doublets_db.cli.options import POSITIVE, output_options, seed_option
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.boards import board_lines, total
from doublets_db.services.boggle import Boggle, record


@click.command()
@size_option
@seed_option
@click.option(
    "--pool",
    type=click.IntRange(1, 2000),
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
def best(
    session: Session,
    size: tuple[int, int] | None,
    seed: int,
    pool: int,
    climbs: int,
    rules: str | None,
    min_length: int | None,
) -> None:
    """Climb to the board with the highest score, on all cores. Ctrl-C gives the best so far.

    \b
    Example:
      doublets-db boggle best --size 2x3 --climbs 1
    """
    boggle = Boggle(session.judge(), rules, min_length)
    rows, columns = size or (4, 4)
    check_size(rows, columns)
    climber = Climber(boggle.dictionary, boggle.rules_for(rows * columns), (rows, columns), seed)
    try:
        session.note(f"Climbing from seed {seed}. Ctrl-C gives the best board so far.")
        climber.search(pool, climbs, session.progress)
    except KeyboardInterrupt:
        session.note("Stopped. This is the best so far.")
    solved = boggle.solve(climber.best[0], "best")
    facts = solved.record
    facts.seed = seed
    with session.recording(lambda: record(session.database, facts)):
        keys = "board", "score", "word_count", "rules", "seed"
        text = [
            *board_lines(solved.board),
            f"{facts.board}: {total(solved.words)} in {facts.list_name} ({solved.rules}).",
            f"It is the best of {climber.boards_scored:,} boards scored.",
        ]
        session.show(
            {key: getattr(facts, key) for key in keys} | {"word_list": facts.list_name}, text
        )
