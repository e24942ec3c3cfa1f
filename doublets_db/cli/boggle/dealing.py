"""Making boards."""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from doublets_db import DealtBoard
from doublets_db.api.boggle.boggle import LARGEST_POOL
from doublets_db.api.boggle.options import MOST_BOARDS
from doublets_db.boggle.climbing import CLIMBS, POOL
from doublets_db.cli import flags
from doublets_db.cli.boggle import shared
from doublets_db.cli.session import Session, pass_session
from doublets_db.cli.sheet_options import SheetFiles, board_sheet_options
from doublets_db.render.boards import board_lines, summary, word_lines, worth
from doublets_db.render.files import write_file


@click.command()
@flags.words_or_files(
    "--with", "with_words", "Hide these words, or those of a file, in as few boards as will do."
)
@click.option("--column", metavar="N|NAME", help="The column of that file that has the words.")
@flags.number("--age", "Count only words known by this age, from 8.")
@shared.deal_options
@flags.number(
    "--number", "Deal K boards.", type=click.IntRange(1, MOST_BOARDS), default=1, metavar="K"
)
@shared.rules_options
@board_sheet_options
@pass_session
def deal(session: Session, seed: int, sheet: SheetFiles, **options: Any) -> None:
    """Deal boards, at random or with your own words in them.

    \b
    Example:
      doublets-db boggle deal --min-words 150 --number 2 --pdf boards.pdf
      doublets-db boggle deal --with bicycle,island,February --age 8
    """
    dealt = session.database.boggle.deal(seed=seed, word_list=session.list_name, **options)
    if pdf := sheet.paths.get("pdf"):
        write_file(pdf, session.database.boggle.sheet(dealt, seed=seed, **sheet.keywords))
        session.note(f"Wrote {pdf}.")
    keys = ["board", "score", "word_count", "seed", "word_list", "rules"]
    if dealt[0].with_words:
        keys.append("with_words")
    session.show([{key: getattr(each, key) for key in keys} for each in dealt], _lines(dealt, seed))


def _lines(dealt: Sequence[DealtBoard], seed: int) -> Iterator[str]:
    age = f", for age {dealt[0].age}" if dealt[0].age else ""
    yield f"In {dealt[0].word_list}{age} ({dealt[0].rules_in_words}), from seed {seed}."
    for each in dealt:
        yield f"\n{each.board}: {worth(each.word_count, each.score)} (seed {each.seed})"
        yield from board_lines(each)
        if each.with_words:
            yield from word_lines("With", each.with_words)


@click.command()
@shared.size_option
@flags.seed
@flags.number(
    "--pool",
    f"Keep the best N boards at each round.  [default: {POOL}]",
    type=click.IntRange(1, LARGEST_POOL),
    default=POOL,
)
@flags.number("--climbs", f"Start afresh N times.  [default: {CLIMBS}]", default=CLIMBS)
@shared.rules_options
@pass_session
def best(session: Session, **options: Any) -> None:
    """Climb to the board with the highest score, on all cores. Ctrl-C gives the best so far.

    \b
    Example:
      doublets-db boggle best --size 2x3 --climbs 1
    """
    boggle = session.database.boggle
    found = boggle.best(record=False, word_list=session.list_name, **options)
    if found.interrupted:
        session.note("Stopped. This is the best so far.")
    with session.recording(lambda: boggle.record(found)):
        keys = "board", "score", "word_count", "rules", "seed", "word_list"
        text = [
            *board_lines(found),
            f"{found.board}: {summary(found)}",
            f"It is the best of {found.boards_scored:,} boards scored.",
        ]
        session.show({key: getattr(found, key) for key in keys}, text)
