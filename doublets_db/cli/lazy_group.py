"""A group of commands that imports only the one that is run, so that each starts quickly."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

import click


class LazyGroup(click.Group):
    """`modules` has the module under `cli` of each command, in the order that help lists them."""

    def __init__(self, *arguments: Any, modules: Mapping[str, str], **settings: Any) -> None:
        super().__init__(*arguments, **settings)
        self._modules = modules

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if module := self._modules.get(cmd_name):
            self.add_command(getattr(import_module(f"doublets_db.cli.{module}"), cmd_name))
        return super().get_command(ctx, cmd_name)
