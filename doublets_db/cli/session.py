"""What every command has to hand: its database, its list and its output."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any

import click

from doublets_db.cli.phrasing import in_flags, note_flags
from doublets_db.cli.progress import TerminalProgress
from doublets_db.errors import DatabaseError, InputError, NotRecordedError
from doublets_db.render.formats import Record, write_csv, write_json
from doublets_db.render.safety import Styled, for_terminal

if TYPE_CHECKING:
    from doublets_db import Database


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


def pass_session(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command its `Session`, as the first argument."""

    @wraps(command)
    def with_session(*arguments: Any, **options: Any) -> None:
        ctx = click.get_current_context()
        note_flags(ctx)
        command(Session.of(ctx), *arguments, **options)

    return with_session
