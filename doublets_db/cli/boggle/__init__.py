from importlib import import_module

import click

from doublets_db.cli.session import db_option

_MODULES = {
    "dealing": ("best", "deal"),
    "playing": ("play",),
    "refereeing": ("matches", "rename", "score"),
    "solving": ("check", "solve"),
}
COMMANDS = {command: module for module, commands in _MODULES.items() for command in commands}


class LazyGroup(click.Group):
    """It imports only the command that is run, so that `solve` does not wait for the sheets."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"{__name__}.{COMMANDS[cmd_name]}")
        command: click.Command = getattr(module, cmd_name)
        return command


@click.group(cls=LazyGroup)
@db_option
def boggle() -> None:
    """Solve, score, deal and play Boggle.

    A BOARD is its rows joined by /, or a file. [th] is one tile, # is a blank, and q is the Qu
    tile except under classroom rules.

    \b
    Example:
      doublets-db boggle solve pers/latg/sine/ters
    """
