"""What every command has to hand: its database, its list and its output."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from doublets_db.cli.phrasing import in_flags, note_flags
from doublets_db.cli.progress import TerminalProgress
from doublets_db.errors import DatabaseError, InputError, NotRecordedError
from doublets_db.render.formats import Record, write_csv, write_json
from doublets_db.render.safety import Styled, for_terminal

if TYPE_CHECKING:
    from doublets_db import Database

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]
Result = TypeVar("Result")


class Session:
    """One run of a command. The options `--db`, `--list` and `--format` are stored on it."""

    def __init__(self) -> None:
        self.db: str | None = None
        self.list_name: str | None = None
        self.format = "text"
        self.progress = TerminalProgress()

    @classmethod
    def of(cls, ctx: click.Context) -> Session:
        """Return the session that a command shares with the groups above it."""
        return ctx.find_root().ensure_object(cls)

    @cached_property
    def database(self) -> Database:
        from doublets_db import Database

        return Database(self.db, self.progress)

    @property
    def color(self) -> bool:
        wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        return wanted and sys.stdout.isatty()

    def show(
        self,
        data: Any,
        text: Iterable[str],
        rows: Iterable[Record] | None = None,
        columns: Sequence[str] | None = None,
    ) -> None:
        """Print a result in the chosen format. CSV has `rows`, or else the data's own."""
        if self.format == "text":
            self.say(text)
            return
        self.progress.stop()
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # Even on a terminal, as the formats require.
        if self.format == "json":
            write_json(data, sys.stdout)
        else:
            own = [data] if isinstance(data, dict) else data
            write_csv(own if rows is None else rows, columns, sys.stdout)
        sys.stdout.flush()

    def say(self, lines: Iterable[str] | str = "") -> None:
        self.progress.stop()
        for line in [lines] if isinstance(lines, str) else lines:
            shown = line if isinstance(line, Styled) else for_terminal(in_flags(line))
            sys.stdout.write(shown + "\n")
        sys.stdout.flush()

    def ask(self, prompt: str) -> str:
        """Return a line from the user, or raise EOFError at the end of input."""
        self.progress.stop()
        return input(for_terminal(prompt)).strip().removeprefix("\ufeff")

    def note(self, message: str) -> None:
        self.progress.note(message)

    def notes(self, messages: Iterable[str]) -> None:
        for message in messages:
            self.note(message)

    def plot(
        self, draw: Callable[[Result, Path], None], result: Result, path: Path, lacks: str = ""
    ) -> None:
        """Draw a result, unless it `lacks` the thing to draw, and say what became of the file."""
        if lacks:
            self.note(f"There is no {lacks} to draw, so {path} was not written.")
        else:
            draw(result, path)
            self.note(f"Wrote {path}.")

    @contextmanager
    def recording(self, record: Callable[[], object]) -> Iterator[None]:
        """Surrounds the printing of a result that must also be recorded.

        Text is printed first, so that nobody waits for a lock to read it. The other formats hold
        the record's id, so they come after. Either way, the result prints even if recording fails.
        """

        def attempt() -> DatabaseError | None:
            try:
                record()
            except DatabaseError as error:
                return error
            return None

        fault = None if self.format == "text" else attempt()
        try:
            yield
        finally:
            fault = attempt() if self.format == "text" else fault
        if fault:
            raise fault if isinstance(fault, NotRecordedError) else NotRecordedError(fault)

    @contextmanager
    def showing_if_not_recorded(self, show: Callable[[Any], None]) -> Iterator[None]:
        """Surrounds work that records itself, so that its result prints even if recording fails."""
        try:
            yield
        except NotRecordedError as error:
            show(error.result)
            raise

    def confirm(self, question: str) -> bool:
        """Ask a question. Anything but yes is an error, so a script with nobody to ask fails."""
        self.progress.stop()
        with suppress(click.Abort):
            if click.confirm(for_terminal(question), err=True):
                return True
        raise InputError("Nothing was changed. Answer y, or add --yes.")

    def close(self) -> None:
        self.progress.stop()
        if "database" in vars(self):
            self.database.close()


def session_option(*names: str, **settings: Any) -> Decorator:
    """Declare an option whose value is stored on the `Session`, and not passed to the command."""

    def remember(ctx: click.Context, parameter: click.Parameter, value: str | None) -> None:
        if value is not None and parameter.name:
            setattr(Session.of(ctx), parameter.name, value)

    return click.option(*names, callback=remember, expose_value=False, **settings)


db_option = session_option(
    "--db", type=click.Path(), help="The database; by default DOUBLETS_DB, or see `db path`."
)
_format_option = session_option(
    "--format", type=click.Choice(["text", "json", "csv"]), help="How to print the result."
)


def pass_session(command: Command) -> Command:
    """Give a command `--format` and `--db`, and its `Session` as the first argument."""
    return _format_option(pass_text_session(command))


def pass_text_session(command: Command) -> Command:
    """As `pass_session`, for a command that has no `--format`."""

    @wraps(command)
    def with_session(*arguments: Any, **options: Any) -> None:
        ctx = click.get_current_context()
        note_flags(ctx)
        command(Session.of(ctx), *arguments, **options)

    return db_option(with_session)
