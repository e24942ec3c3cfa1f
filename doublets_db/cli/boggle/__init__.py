import click

from doublets_db.cli.boggle.best import best
from doublets_db.cli.boggle.check import check
from doublets_db.cli.boggle.deal import deal
from doublets_db.cli.boggle.matches import matches, rename
from doublets_db.cli.boggle.play import play
from doublets_db.cli.boggle.score import score
from doublets_db.cli.boggle.solve import solve
from doublets_db.cli.options import db_option


@click.group(commands=[solve, check, score, matches, rename, deal, play, best])
@db_option
def boggle() -> None:
    """Solve, score, deal and play Boggle.

    A BOARD is its rows joined by /, or a file. [th] is one tile, # is a blank, and q is the Qu
    tile except under classroom rules.

    \b
    Example:
      doublets-db boggle solve pers/latg/sine/ters
    """
