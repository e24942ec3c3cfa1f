from typing import Any

import click

from doublets_db.cli.boggle.options import (
    board_or_file,
    chosen,
    note_unusual,
    rules_options,
    search_options,
)
from doublets_db.cli.options import output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.boards import board_lines, lines_by_points, total


@click.command()
@click.argument("board", nargs=-1, required=True)
@search_options
@rules_options
@output_options
@pass_session
def solve(session: Session, board: tuple[str, ...], **options: Any) -> None:
    """List the words of BOARD, commonest first.

    \b
    Example:
      doublets-db boggle solve eeca/alep/hnbo/qtty --rules classroom
    """
    boggle = session.database.boggle
    solved = boggle.solve(board_or_file(" ".join(board)), record=False, **chosen(session, options))
    with session.recording(lambda: boggle.record(solved)):
        words = [found._asdict() for found in solved.words]
        keys = "game_id", "word_list", "board", "rules", "score", "word_count"
        summary = {key: getattr(solved, key) for key in keys}
        summary["unusual"] = [oddity._asdict() for oddity in solved.unusual]
        text = [
            *board_lines(solved),
            f"{total(solved.words)} in {solved.word_list} ({solved.rules_in_words}).",
            *lines_by_points(solved.words),
        ]
        session.show(summary | {"words": words}, text, words, ["word", "points", "path"])
        note_unusual(session, solved)
