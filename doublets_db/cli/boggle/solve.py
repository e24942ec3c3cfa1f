import click

from doublets_db.cli.boggle.options import read_board, rules_options, search_options
from doublets_db.cli.options import output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.boards import board_lines, lines_by_points, total
from doublets_db.services.boggle import Boggle, record


@click.command()
@click.argument("board", nargs=-1, required=True)
@search_options
@rules_options
@output_options
@pass_session
def solve(
    session: Session,
    board: tuple[str, ...],
    tactic: str,
    budget: int,
    rules: str | None,
    min_length: int | None,
) -> None:
    """List the words of BOARD, commonest first.

    \b
    Example:
      doublets-db boggle solve eeca/alep/hnbo/qtty --rules classroom
    """
    boggle = Boggle(session.judge(), rules, min_length)
    solved = boggle.solve(read_board(boggle, " ".join(board)), tactic=tactic, budget=budget)
    facts = solved.record
    with session.recording(lambda: record(session.database, facts)):
        if solved.gave_up:
            raise solved.gave_up
        words = [found._asdict() for found in solved.words]
        summary = {"game_id": facts.id, "word_list": facts.list_name, "board": facts.board}
        summary |= {"rules": facts.rules, "score": facts.score, "word_count": facts.word_count}
        text = [
            *board_lines(solved.board),
            f"{total(solved.words)} in {facts.list_name} ({solved.rules}).",
            *lines_by_points(solved.words),
        ]
        session.show(summary | {"words": words}, text, words, ["word", "points", "path"])
