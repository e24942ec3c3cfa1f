from pathlib import Path

import click

from doublets_db import database_path
from doublets_db.cli import flags
from doublets_db.cli.session import Session, db_option, pass_session
from doublets_db.errors import DatabaseError
from doublets_db.store.identity import RESTORE
from doublets_db.wording import counted


@click.group()
@db_option
def db() -> None:
    """Find, check, back up or restore the database.

    \b
    Example:
      doublets-db db path
    """


@db.command()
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
@pass_session
def check(session: Session) -> None:
    """Check SQLite's integrity, and each list's edges against its words.

    \b
    Example:
      doublets-db db check
    """
    _require_database(session)
    problems = session.database.db.check()
    rows = ({"problem": problem} for problem in problems)
    text = problems or ["ok: the database is sound."]
    session.show({"ok": not problems, "problems": problems}, text, rows, ["problem"])
    if problems:
        cause = "The database is damaged. Remove the lists at fault and ingest them again."
        raise DatabaseError(cause, None, RESTORE)


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@pass_session
def backup(session: Session, file: Path) -> None:
    """Copy the database to a new FILE. Others may go on writing.

    \b
    Example:
      doublets-db db backup copy.db
    """
    _require_database(session)
    session.database.db.backup(file)
    session.show({"path": str(file)}, [f"Copied the database to {file}."])


@db.command()
@click.argument("file", type=click.Path(path_type=Path))
@flags.yes
@pass_session
def restore(session: Session, file: Path, yes: bool) -> None:
    """Check the backup FILE, and put it in the database's place. What it replaces is kept.

    \b
    Example:
      doublets-db db restore old.db --yes
    """
    from doublets_db import Restored, restore_database

    def content(plan: Restored) -> str:
        return f"{file}, which has {counted(plan.lists, 'list')} and {counted(plan.runs, 'run')}"

    def confirm(plan: Restored) -> bool:
        return yes or session.confirm(f"Replace {plan.path} with {content(plan)}?")

    done = restore_database(file, session.db, confirm=confirm, progress=session.progress)
    text = [f"Restored {content(done)}."]
    if done.kept:
        text.append(f"What it replaced is kept as {done.kept}.")
    session.show({"path": str(done.path), "kept": done.kept and str(done.kept)}, text)


def _require_database(session: Session) -> None:
    if not (where := database_path(session.db)).exists():
        raise DatabaseError(f"There is no database at {where}. Check --db and DOUBLETS_DB.")
