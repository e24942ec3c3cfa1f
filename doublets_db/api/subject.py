"""What the subjects of `Database` share."""

from collections.abc import Callable
from functools import wraps
from inspect import signature
from typing import Concatenate, ParamSpec, TypeVar

from doublets_db.api.workspace import Workspace

Keywords = ParamSpec("Keywords")
Options = TypeVar("Options")
Owner = TypeVar("Owner")
Result = TypeVar("Result")


class Subject:
    """Some related use cases, each of which is a method."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._progress = workspace, workspace.progress
        self._store, self._catalog = workspace.store, workspace.catalog


def takes(
    options: Callable[Keywords, Options],
) -> Callable[[Callable[[Owner, Options], Result]], Callable[Concatenate[Owner, Keywords], Result]]:
    """Let a method that reads one `options` object be called with that class's arguments.

    So each option is declared once, and type checkers and `help` still show the keywords.
    """

    def decorate(
        method: Callable[[Owner, Options], Result],
    ) -> Callable[Concatenate[Owner, Keywords], Result]:
        @wraps(method)
        def call(self: Owner, /, *values: Keywords.args, **keywords: Keywords.kwargs) -> Result:
            return method(self, options(*values, **keywords))

        written = signature(method)
        shown = [written.parameters["self"], *signature(options).parameters.values()]
        call.__signature__ = written.replace(parameters=shown)  # type: ignore[attr-defined]
        return call

    return decorate
