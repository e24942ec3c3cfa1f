import click

from doublets_db.cli.options import common_options, moves_option
from doublets_db.cli.session import Session, pass_session
from doublets_db.wording import counted


@click.command()
@click.argument("word")
@moves_option
@common_options
@pass_session
def neighbors(session: Session, word: str, moves: tuple[str, ...]) -> None:
    """List the words one step from WORD.

    \b
    Example:
      doublets-db neighbors heal
    """
    name = session.database.lists.open(session.list_name).name
    found = session.database.neighbors(word, word_list=name, moves=moves)
    session.show(found, found, ({"word": each} for each in found), ["word"])
    session.note(f"{counted(len(found), 'neighbour')} in {name}.")
