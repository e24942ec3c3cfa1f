import click

from doublets_db.cli import flags
from doublets_db.cli.session import Session, pass_session
from doublets_db.wording import counted


@click.command()
@click.argument("word")
@flags.moves
@flags.word_list()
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
