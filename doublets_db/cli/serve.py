import click

from doublets_db.cli.options import db_option, list_option
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.files import require_extra


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8179,
    metavar="N",
    help="0 takes any free port.  [default: 8179]",
)
@list_option("The list that each page offers first.")
@db_option
@pass_session
def serve(session: Session, port: int) -> None:
    """Serve the web page, to this computer only, until Ctrl-C.

    \b
    Example:
      doublets-db serve --port 8179
    """
    require_extra("web", "serve")
    from doublets_db import Database
    from doublets_db.web.server import HOST, listen

    # Its own, because the session's draws progress bars, which threads can't share.
    with Database(session.db, store_builtin=False) as database:
        if session.list_name is not None:
            database.lists.open(session.list_name)
        server = listen(database, port, session.list_name)
        try:
            session.say(
                f"Open http://{HOST}:{server.effective_port}/ in a browser. Ctrl-C stops it."
            )
            server.run()
        finally:
            server.close()
