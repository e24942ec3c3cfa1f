import click

from doublets_db.cli import flags
from doublets_db.cli.session import Session, pass_text_session
from doublets_db.extras import require_extra


@click.command()
@flags.number(
    "--port", "0 takes any free port.  [default: 8179]", type=click.IntRange(0, 65535), default=8179
)
@click.option("--open", "opens", is_flag=True, help="Open the page in your browser.")
@flags.word_list("The list that each page offers first.")
@pass_text_session
def serve(session: Session, port: int, opens: bool) -> None:
    """Serve the web page, to this computer only, until Ctrl-C.

    The address that it prints has your key. Open it once, and bookmark the page that it shows.

    \b
    Example:
      doublets-db serve --open
    """
    require_extra("web", "serve")
    import webbrowser
    from threading import Thread

    from doublets_db import Database
    from doublets_db.web.app import create_app
    from doublets_db.web.key import new_key, owners_key
    from doublets_db.web.server import HOST, listen

    # Its own, because the session's draws progress bars, which threads can't share.
    with Database(session.db, store_builtin=False) as database:
        if session.list_name is not None:
            database.lists.open(session.list_name)
        # Other accounts can read a browser's command line, so the key that goes there works once.
        key, single_use_key = owners_key(), new_key() if opens else None
        server = listen(create_app(database, key, session.list_name, single_use_key), port)
        address = f"http://{HOST}:{server.effective_port}/?key="
        try:
            session.say(f"Open {address}{key} in a browser. Ctrl-C stops it.")
            if single_use_key:  # Some browsers do not return until they are closed.
                Thread(target=webbrowser.open, args=[address + single_use_key], daemon=True).start()
            server.run()
        finally:
            server.close()
