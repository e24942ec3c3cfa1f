"""The `doublets-db` process."""

import gc
import io
import sys


def run() -> None:
    # Imports and searches make many objects and almost no cycles, so looking for cycles as often
    # as Python does by default only slows them.
    gc.set_threshold(200_000)
    sys.set_int_max_str_digits(0)  # A count of chains has no bound.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    from doublets_db.cli.main import main

    try:
        main(prog_name="doublets-db")
    finally:
        gc.freeze()  # Spares the last collection; all files and connections are already closed.


if __name__ == "__main__":
    run()
