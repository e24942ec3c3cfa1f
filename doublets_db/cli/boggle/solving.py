"""Finding a board's words, and ruling on particular ones."""

from collections.abc import Iterator
from typing import Any

import click

from doublets_db import CheckedWord, CheckedWords, WordVerdict
from doublets_db.cli.boggle import shared
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.boards import board_lines, lines_by_points, summary
from doublets_db.wording import counted


@click.command()
@click.argument("board", nargs=-1, required=True)
@shared.search_options
@pass_session
def solve(session: Session, board: tuple[str, ...], **options: Any) -> None:
    """List the words of BOARD, commonest first.

    \b
    Example:
      doublets-db boggle solve eeca/alep/hnbo/qtty --rules classroom
    """
    boggle = session.database.boggle
    given = shared.board_or_file(" ".join(board))
    solved = boggle.solve(given, record=False, word_list=session.list_name, **options)
    with session.recording(lambda: boggle.record(solved)):
        words = [found._asdict() for found in solved.words]
        keys = "game_id", "word_list", "board", "rules", "score", "word_count"
        record = {key: getattr(solved, key) for key in keys}
        record["unusual"] = [oddity._asdict() for oddity in solved.unusual]
        text = [*board_lines(solved), summary(solved), *lines_by_points(solved.words)]
        session.show(record | {"words": words}, text, words, ["word", "points", "path"])
        shared.note_unusual(session, solved)


@click.command()
@click.argument("board")
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@shared.allow_option
@shared.rules_options
@pass_session
def check(session: Session, board: str, words: tuple[str, ...], **options: Any) -> None:
    """Say whether each WORD counts on BOARD, with its path and meaning. Exits 1 if any does not.

    \b
    Example:
      doublets-db boggle check pers/latg/sine/ters plate rest
    """
    given = shared.board_or_file(board)
    checked = session.database.boggle.check(given, words, word_list=session.list_name, **options)
    session.show([each._asdict() for each in checked], _check_lines(checked))
    shared.note_unusual(session, checked)
    if not all(each.verdict.is_accepted for each in checked):
        click.get_current_context().exit(1)


def _check_lines(checked: CheckedWords) -> Iterator[str]:
    yield f"In {checked.word_list} ({checked.rules_in_words})."
    for each in checked:
        yield f"\n{each.word}: {_ruling(each)}."
        if each.definition:
            yield f"  Meaning: {each.definition}"
        if each.path:
            yield from board_lines(checked, each.path)


def _ruling(checked: CheckedWord) -> str:
    if checked.verdict is WordVerdict.VALID:
        return f"valid, {counted(checked.points, 'point')}"
    if checked.verdict is WordVerdict.NOT_A_WORD:
        return f"{checked.verdict}, {'though it is' if checked.path else 'and not'} on the board"
    return checked.verdict
