import click

from doublets_db.cli.lazy_group import LazyGroup
from doublets_db.cli.session import db_option

_MODULES = {
    "best": "boggle.dealing",
    "check": "boggle.solving",
    "deal": "boggle.dealing",
    "matches": "boggle.refereeing",
    "play": "boggle.playing",
    "rename": "boggle.refereeing",
    "score": "boggle.refereeing",
    "solve": "boggle.solving",
}


@click.group(cls=LazyGroup, modules=_MODULES)
@db_option
def boggle() -> None:
    """Solve, score, deal and play Boggle.

    A BOARD is its rows joined by /, or a file. [th] is one tile, # is a blank, and q is the Qu
    tile except under classroom rules.

    \b
    Example:
      doublets-db boggle solve pers/latg/sine/ters
    """
