"""The `doublets-db` process."""

import gc
import io
import os
import signal
import sys
from types import FrameType


class Terminated(KeyboardInterrupt):
    """TERM or HUP. Like Ctrl-C, it lets what was done be saved and the database be closed."""

    def __init__(self, signal_number: int) -> None:
        self.exit_code = 128 + signal_number


def run() -> None:
    # Imports and searches make many objects and almost no cycles, so looking for cycles as often
    # as Python does by default only slows them.
    gc.set_threshold(200_000)
    sys.set_int_max_str_digits(0)  # A count of chains has no bound.
    # Plots only go to files, and a notebook's backend may not be installed here.
    os.environ.pop("MPLBACKEND", None)
    _prepare_streams()
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), _terminate)
    from doublets_db.cli.main import main

    try:
        main(prog_name="doublets-db")
    finally:
        gc.freeze()  # Spares the last collection; all files and connections are already closed.


def _prepare_streams() -> None:
    """A terminal has its own encoding. A file or a pipe is UTF-8, which has every word."""
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: PTH123, SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w")  # noqa: PTH123, SIM115
    if sys.stdout is None:
        print("Error: Standard output is closed, so there is nowhere to answer.", file=sys.stderr)
        sys.exit(2)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            errors = "replace" if stream is sys.stdin else "backslashreplace"
            stream.reconfigure(encoding=encoding, errors=errors)


def _terminate(signal_number: int, frame: FrameType | None) -> None:
    raise Terminated(signal_number)


if __name__ == "__main__":
    run()
