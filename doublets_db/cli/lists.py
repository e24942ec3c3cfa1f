import click

from doublets_db.cli.options import complete_list_name, output_options
from doublets_db.cli.session import Session, pass_session
from doublets_db.render.formats import table_lines
from doublets_db.wording import listed
from doublets_db.words import builtin

name_argument = click.argument("name", shell_complete=complete_list_name)


@click.group(invoke_without_command=True)
@output_options
@pass_session
def lists(session: Session) -> None:
    """Show the stored word lists.

    \b
    Example:
      doublets-db lists
    """
    if click.get_current_context().invoked_subcommand:
        return
    current = session.database.catalog.chosen() or builtin.DEFAULT
    rows = [
        {
            "name": info.name,
            "words": info.word_count,
            "edges": info.edge_count,
            "current": info.name == current,
            "sha256": info.sha256,
        }
        for info in session.database.lists()
    ]
    columns = ["name", "words", "edges", "current"]
    starred = [row | {"current": "*" if row["current"] else ""} for row in rows]
    text = list(table_lines(starred, columns)) if rows else ["No list is stored yet."]
    if unstored := [name for name in builtin.LEVELS if all(row["name"] != name for row in rows)]:
        text.append(f"Built in, and stored on first use: {listed(unstored)}.")
    session.show(rows, text, columns=[*columns, "sha256"])


@lists.command()
@name_argument
@output_options
@pass_session
def use(session: Session, name: str) -> None:
    """Make NAME the current list.

    \b
    Example:
      doublets-db lists use english-70
    """
    session.database.catalog.use(name)
    session.show({"current": name}, [f"{name} is the current list."])


@lists.command()
@name_argument
@output_options
@pass_session
def remove(session: Session, name: str) -> None:
    """Remove the list NAME. Its past runs and games stay.

    \b
    Example:
      doublets-db lists remove mine
    """
    session.database.catalog.remove(name)
    session.show({"removed": name}, [f"Removed {name}. Its past runs and games are kept."])


@lists.command()
@name_argument
@output_options
@pass_session
def export(session: Session, name: str) -> None:
    """Print the words of NAME. JSON and CSV add their rarity and count.

    \b
    Example:
      doublets-db lists export english-10 --format csv
    """
    rows = session.database.catalog.export(name)
    session.show(rows, (row["word"] for row in rows))
