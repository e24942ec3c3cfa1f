import click

from doublets_db.cli.options import db_option
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.boards import match_lines


@click.command()
@click.option("--match", required=True, metavar="NAME", help="The match.")
@click.option("--player", required=True, metavar="NAME", help="The player's name now.")
@click.option("--to", required=True, metavar="NAME", help="The new name.")
@db_option
@pass_session
def rename(session: Session, match: str, player: str, to: str) -> None:
    """Rename a player in every round of a match, or join two names that are one person's.

    \b
    Example:
      doublets-db boggle score pers/latg/sine/ters red.txt blue.txt --match sunday
      doublets-db boggle rename --match sunday --player red --to Ann
    """
    session.say(match_lines(session.database.boggle.rename(match, player, to)))
