"""The top command, which imports a subcommand only when it is run."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

import click

from doublets_db.cli.options import db_option
from doublets_db.cli.session import Session
from doublets_db.errors import DoubletsError

INTERRUPTED = 130

COMMANDS = {
    "solve": "Find a chain between two words.",
    "check": "Judge a chain, and give it Carroll's marks.",
    "hint": "Get a nudge towards the end word.",
    "neighbors": "List the words one step from a word.",
    "define": "Say what a word means.",
    "analyze": "Describe a list's word graph, or one word's place in it.",
    "puzzle": "Set fair doublets, and print them with a key.",
    "collections": "Show, print again or remove collections of puzzles.",
    "play": "Play a given, a random or the daily doublet.",
    "games": "Show, sum up or delete played games.",
    "boggle": "Solve, score, deal and play Boggle.",
    "serve": "Solve, play and look back in a browser.",
    "ingest": "Store a word list.",
    "lists": "Show, choose, export or remove word lists.",
    "compare": "Run the strategies on the same doublets.",
    "interactive": "Solve doublets in a classroom dialogue.",
    "runs": "Show or delete past searches.",
    "stats": "Sum up past searches by strategy.",
    "sql": "Query the database, read-only.",
    "db": "Find, check or back up the database.",
}


class Main(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if find_spec(f"doublets_db.cli.{name}")]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"doublets_db.cli.{cmd_name}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        session = Session.of(ctx)
        try:
            return super().invoke(ctx)
        except DoubletsError as error:
            session.note(error.advice.after("Error: "))
            ctx.exit(error.exit_code)
        except (KeyboardInterrupt, click.Abort):
            session.note("\nInterrupted.")
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            raise  # click leaves quietly when the reader has gone.
        except OSError as error:
            session.note(f"Error: {error}")
            ctx.exit(DoubletsError.exit_code)
        finally:
            session.close()


@click.group(cls=Main, context_settings={"help_option_names": ["-h", "--help"]})
@db_option
@click.version_option(package_name="doublets-db")
def main() -> None:
    """Word ladders and Boggle, solved from word lists stored in SQLite.

    \b
    Example:
      doublets-db solve head tail
    """
