"""The `doublets-db` process."""

import gc
import io
import os
import signal
import sys


def run() -> None:
    # Imports and searches make many objects and almost no cycles, so looking for cycles as often
    # as Python does by default only slows them.
    gc.set_threshold(200_000)
    sys.set_int_max_str_digits(0)  # A count of chains has no bound.
    # Plots only go to files, and a notebook's backend may not be installed here.
    os.environ.pop("MPLBACKEND", None)
    _prepare_streams()
    received = _treat_as_ctrl_c("SIGTERM", "SIGHUP")
    from doublets_db.cli.main import INTERRUPTED, main

    try:
        main(prog_name="doublets-db")
    except SystemExit as stop:
        sys.exit(128 + received[0] if received and stop.code == INTERRUPTED else stop.code)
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


def _treat_as_ctrl_c(*names: str) -> list[int]:
    """Let these signals save what was done and close the database. The list gets their numbers."""
    received = []

    def interrupt(number: int, frame: object) -> None:
        received.append(number)
        raise KeyboardInterrupt

    for name in names:
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), interrupt)
    return received


if __name__ == "__main__":
    run()
