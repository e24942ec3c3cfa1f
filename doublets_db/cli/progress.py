"""Progress bars and notes, on stderr."""

import sys
from time import monotonic
from typing import TYPE_CHECKING

from doublets_db.cli.phrasing import in_flags
from doublets_db.progress import Progress
from doublets_db.render.safety import for_one_line, for_terminal

if TYPE_CHECKING:
    import rich.progress

_SECONDS_BEFORE_BAR = 0.5


class TerminalProgress(Progress):
    """Shows a bar only on a terminal, and only once the work has proved long."""

    def __init__(self) -> None:
        self._on_terminal = sys.stderr.isatty()
        self._began: float | None = None
        self._bar: rich.progress.Progress | None = None

    def update(self, task: str, done: int, total: int) -> None:
        if not self._on_terminal:
            return
        self._began = self._began or monotonic()
        if monotonic() - self._began > _SECONDS_BEFORE_BAR:
            bar = self._bar or self._start()
            bar.update(bar.task_ids[0], description=for_one_line(task), completed=done, total=total)

    def note(self, message: str) -> None:
        self.stop()
        print(for_terminal(in_flags(message)), file=sys.stderr, flush=True)

    def stop(self) -> None:
        if self._bar:
            self._bar.stop()
        self._bar = self._began = None

    def _start(self) -> "rich.progress.Progress":
        from rich import progress
        from rich.console import Console

        self._bar = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            console=Console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        self._bar.add_task("")
        self._bar.start()
        return self._bar
