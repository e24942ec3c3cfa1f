from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import click

from doublets_db.boggle.dealing import Deal
from doublets_db.cli.boggle.options import deal_options, rules_options
from doublets_db.cli.options import output_options, refuse_without
from doublets_db.cli.session import Session, pass_session
from doublets_db.cli.sheet_options import sheet_options
from doublets_db.render.boards import board_lines
from doublets_db.render.files import write_file
from doublets_db.services.boggle import Boggle, DealOptions
from doublets_db.wording import counted

MOST_BOARDS = 10_000


@click.command()
@deal_options
@click.option(
    "--number", type=click.IntRange(1, MOST_BOARDS), default=1, metavar="K", help="Deal K boards."
)
@rules_options
@sheet_options
@output_options
@pass_session
def deal(
    session: Session,
    seed: int,
    number: int,
    rules: str | None,
    min_length: int | None,
    pdf: Path | None,
    title: str | None,
    paper: str,
    **options: Any,
) -> None:
    """Deal boards, within a range of word counts if you like.

    \b
    Example:
      doublets-db boggle deal --min-words 150 --number 2 --pdf boards.pdf
    """
    if not pdf:
        refuse_without("--pdf", "title", "paper")
    boggle = Boggle(session.judge(), rules, min_length)
    dealt = []
    for each in islice(boggle.deals(DealOptions(**options), seed), number):
        dealt.append(each)
        session.progress.update("Dealing", len(dealt), number)
    in_force = boggle.rules_for(len(dealt[0].board.tiles))
    if pdf:
        from doublets_db.render.boggle_sheet import boggle_sheet

        keys = [(each.board, boggle.key(each.board)) for each in dealt]
        write_file(pdf, boggle_sheet(keys, in_force, boggle.word_list.name, seed, title, paper))
        session.note(f"Wrote {pdf}.")
    shared = {"word_list": boggle.word_list.name, "rules": in_force.name}
    rows = [each._asdict() | {"board": str(each.board)} | shared for each in dealt]
    session.show(rows, _lines(dealt, f"In {boggle.word_list.name} ({in_force}), from seed {seed}."))


def _lines(dealt: Sequence[Deal], heading: str) -> Iterator[str]:
    yield heading
    for board, score, word_count, seed in dealt:
        worth = f"{counted(word_count, 'word')} for {counted(score, 'point')}"
        yield f"\n{board}: {worth} (seed {seed})"
        yield from board_lines(board)
