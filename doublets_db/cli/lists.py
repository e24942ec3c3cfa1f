import sys

import click

from doublets_db.cli import flags
from doublets_db.cli.session import Session, pass_session, pass_text_session
from doublets_db.errors import InputError
from doublets_db.render.formats import table_lines
from doublets_db.wording import listed
from doublets_db.words.builtin import DEFAULT, LEVELS

name_argument = click.argument("name", shell_complete=flags.complete_list_name)


@click.group(invoke_without_command=True)
@pass_session
def lists(session: Session) -> None:
    """Show the stored word lists.

    \b
    Example:
      doublets-db lists
    """
    if click.get_current_context().invoked_subcommand:
        return
    current = session.database.lists.current() or DEFAULT
    rows = [
        {
            "name": info.name,
            "words": info.word_count,
            "edges": info.edge_count,
            "current": info.name == current,
            "sha256": info.sha256,
            "language": info.language,
        }
        for info in session.database.lists()
    ]
    columns = ["name", "words", "edges", "current"]
    starred = [row | {"current": "*" if row["current"] else ""} for row in rows]
    text = (
        list(table_lines(starred, [*columns[:3], "language", "current"]))
        if rows
        else ["No list is stored yet."]
    )
    if unstored := [name for name in LEVELS if all(row["name"] != name for row in rows)]:
        text.append(f"Built in, and stored on first use: {listed(unstored)}.")
    session.show(rows, text, columns=[*columns, "sha256"])


@lists.command()
@click.argument("name", required=False, shell_complete=flags.complete_list_name)
@click.option("--default", is_flag=True, help="Go back to the built-in lists, removing nothing.")
@pass_session
def use(session: Session, name: str | None, default: bool) -> None:
    """Make NAME the current list.

    \b
    Examples:
      doublets-db lists use english-70
      doublets-db lists use --default
    """
    if default == (name is not None):
        raise InputError("Give either a list's NAME or --default.")
    if name is None:
        session.database.lists.use_default()
        session.show({"current": None}, ["Each command uses its own built-in list again."])
    else:
        session.database.lists.use(name)
        session.show({"current": name}, [f"{name} is the current list."])


@lists.command()
@name_argument
@pass_session
def remove(session: Session, name: str) -> None:
    """Remove the list NAME. Its past runs and games stay.

    \b
    Example:
      doublets-db lists remove mine
    """
    session.database.lists.remove(name)
    session.show({"removed": name}, [f"Removed {name}. Its past runs and games are kept."])


@lists.command()
@name_argument
@flags.number("--length", "Only words of N letters.")
@click.option(
    "--format",
    "form",
    type=click.Choice(["text", "json", "csv", "graphml"]),
    help="How to print the words.",
)
@pass_text_session
def export(session: Session, name: str, length: int | None, form: str | None) -> None:
    """Print the words of NAME. JSON and CSV add their rarity and count, and GraphML their edges.

    \b
    Examples:
      doublets-db lists export english-10 --format csv
      doublets-db lists export english-35 --format graphml --length 4
    """
    if form == "graphml":
        from networkx import write_graphml

        write_graphml(session.database.links(name).to_networkx(length), sys.stdout.buffer)
        sys.stdout.buffer.flush()
        return
    session.format = form or session.format
    rows = session.database.lists.export(name, length=length)
    session.show(rows, (row["word"] for row in rows))
