from pathlib import Path

import click

from doublets_db.cli.options import db_option, output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.errors import DatabaseError
from doublets_db.store.location import database_path


@click.group()
@db_option
def db() -> None:
    """Find, check or back up the database.

    \b
    Example:
      doublets-db db path
    """


@db.command()
@output_options
@pass_session
def path(session: Session) -> None:
    """Print where the database is.

    \b
    Example:
      doublets-db db path
    """
    where = str(database_path(session.db))
    session.show({"path": where}, [where])


@db.command()
@output_options
@pass_session
def check(session: Session) -> None:
    """Check SQLite's integrity, and each list's edges against its words.

    \b
    Example:
      doublets-db db check
    """
    from doublets_db.services.upkeep import find_problems

    _require_database(session)
    problems = find_problems(session.database)
    rows = ({"problem": problem} for problem in problems)
    text = problems or ["ok: the database is sound."]
    session.show({"ok": not problems, "problems": problems}, text, rows, ["problem"])
    if problems:
        raise DatabaseError(
            "The database is damaged. Restore a backup, or remove the lists at fault and ingest"
            " them again."
        )


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@output_options
@pass_session
def backup(session: Session, file: Path) -> None:
    """Copy the database to a new FILE. Others may go on writing.

    \b
    Example:
      doublets-db db backup copy.db
    """
    from doublets_db.store.upkeep import back_up

    _require_database(session)
    back_up(session.database.store, file, session.progress)
    session.show({"path": str(file)}, [f"Copied the database to {file}."])


def _require_database(session: Session) -> None:
    if not (where := database_path(session.db)).exists():
        raise DatabaseError(f"There is no database at {where}. Check --db and DOUBLETS_DB.")
