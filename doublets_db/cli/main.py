"""The top command, which lists the others and reports how one failed."""

import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

import click

from doublets_db.cli.lazy_group import LazyGroup
from doublets_db.cli.session import Session, db_option
from doublets_db.errors import DoubletsError
from doublets_db.extras import kernels_are_compiled
from doublets_db.render.safety import for_terminal

# As shells report SIGINT and SIGPIPE.
INTERRUPTED = 130
CLOSED_PIPE = 141

COMMANDS = {
    "solve": "Find a chain between two words.",
    "check": "Judge a chain, and show where it lost steps.",
    "hint": "Get a nudge towards the end word.",
    "neighbors": "List the words one step from a word.",
    "define": "Say what a word means.",
    "analyze": "Describe a list's word graph, or one word's place in it.",
    "puzzle": "Set fair doublets, and print them with a key.",
    "phonics": "Make word chains that change one sound at a time.",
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
    "db": "Find, check, back up or restore the database.",
}
# A command is in the module of its own name, unless it is moved here.
_MODULES = {name: name for name in COMMANDS} | {
    "neighbors": "exploring",
    "analyze": "exploring",
    "runs": "history",
    "stats": "history",
    "sql": "history",
}


class Main(LazyGroup):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def make_context(self, *arguments: Any, **settings: Any) -> click.Context:
        with _reporting(Session()):
            return super().make_context(*arguments, **settings)

    def invoke(self, ctx: click.Context) -> Any:
        with closing(Session.of(ctx)) as session, _reporting(session):
            return super().invoke(ctx)


@contextmanager
def _reporting(session: Session) -> Iterator[None]:
    """Turns each way of failing into a message and an exit code."""
    try:
        yield
    except DoubletsError as error:
        session.note(error.advice.after("Error: "))
        raise SystemExit(error.exit_code) from None
    except click.ClickException as error:
        vars(error)["message"] = for_terminal(error.message)  # It may quote an argument raw.
        raise
    except (KeyboardInterrupt, click.Abort):
        with suppress(OSError):  # After HUP there is no terminal.
            session.note("\nInterrupted.")
        raise SystemExit(INTERRUPTED) from None
    except OSError as error:
        with suppress(OSError):  # Or what is left in the buffer fails again, aloud, at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise SystemExit(CLOSED_PIPE) from None
        with suppress(OSError):
            session.note(f"Error: {error}")
        raise SystemExit(DoubletsError.exit_code) from None


def _version(ctx: click.Context, parameter: click.Parameter, is_asked: bool) -> None:
    if is_asked and not ctx.resilient_parsing:
        from importlib.metadata import version

        kernels = "compiled" if kernels_are_compiled() else "interpreted"
        click.echo(f"doublets-db, version {version('doublets-db')}, with {kernels} kernels")
        ctx.exit()


@click.group(cls=Main, modules=_MODULES, context_settings={"help_option_names": ["-h", "--help"]})
@db_option
@click.option(
    "--version",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=_version,
    help="Show the version, and whether the kernels are compiled.",
)
def main() -> None:
    """Word ladders and Boggle, solved from word lists stored in SQLite.

    \b
    Example:
      doublets-db solve head tail
    """
