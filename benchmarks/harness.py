"""What every benchmark shares: the list, the clocks, and the report."""

import gc
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import click

from doublets_db import Database
from doublets_db.words.builtin import LEVELS

Work = Callable[[], Any]
PRODUCT = (sys.executable, "-m", "doublets_db")

# A child inherits its parent's peak memory, so a small process stands between.
_MEASURER = """
import os, subprocess, sys
with open(sys.argv[1], "w") as output:
    child = subprocess.Popen(sys.argv[2:], stdout=output, stderr=output)
_, status, usage = os.wait4(child.pid, 0)
peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, peak)
"""


class Usage(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    exit_code: int


class Bench:
    def __init__(
        self,
        folder: Path,
        words: str,
        tiny: bool,
        hybrid_boggle: Path | None,
        large: Path,
        baseline: Path | None = None,
    ) -> None:
        self.folder, self.tiny = folder, tiny
        self.hybrid_boggle, self.large, self.baseline = hybrid_boggle, large, baseline
        self.database = Database(folder / "main.db")
        name = words if words in LEVELS else self.database.ingest(words, name="words").name
        self.word_list = self.database._workspace.catalog.open(name)
        self.words = [row["word"] for row in self.database.lists.export(name)]
        self.plain_file = folder / "plain.txt"
        self.plain_file.write_text("\n".join(self.words) + "\n", encoding="utf-8")
        self.file = self.plain_file if words in LEVELS else Path(words)

    def size(self, full: int) -> int:
        return max(1, full // 100) if self.tiny else full

    def race(self, *works: Work, rounds: int = 5) -> list[tuple[float, Any]]:
        """Each work's least CPU time and its answer. They take turns, so drift affects all."""
        best: list[tuple[float, Any]] = [(float("inf"), None)] * len(works)
        for _ in range(self.size(rounds)):
            for place, work in enumerate(works):
                gc.collect()
                gc.freeze()  # Or each would pay for collections over the others' graphs.
                began = process_time()
                answer = work()
                best[place] = min(best[place][0], process_time() - began), answer
                gc.unfreeze()
        return best

    def process(self, *command: object, code: int | None = 0) -> Usage:
        """Run a command, which must exit with `code` unless that is None."""
        output = self.folder / "output.txt"
        # Users have their bytecode cached and their output buffered, whatever this shell says.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": str(self.folder / "bytecode")}
        for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED"):
            environment.pop(name, None)
        measurer = [sys.executable, "-c", _MEASURER, *map(str, (output, *command))]
        exit_code, seconds, peak = subprocess.check_output(measurer, env=environment).split()
        text = output.read_text(encoding="utf-8")
        if code not in (None, int(exit_code)):
            raise click.ClickException(f"{command} exited with {int(exit_code)}: {text[-500:]}")
        return Usage(float(seconds), float(peak), text, int(exit_code))

    def race_processes(self, *commands: Sequence[object], rounds: int = 15) -> list[Usage]:
        """Each command's quickest run, after one that fills the caches."""
        runs = [[self.process(*c) for c in commands] for _ in range(1 + self.size(rounds))]
        return [min(each) for each in zip(*runs[1:], strict=True)]


def agree(what: str, ours: object, theirs: object) -> None:
    if ours != theirs:
        raise click.ClickException(f"The answers differ: {what}.")


def faster(work: str, ours: float, peer: str, theirs: float) -> None:
    _row(work, ours, peer, theirs, f"{theirs / ours:,.1f} times as fast")


def costs(work: str, ours: float, baseline: str, theirs: float) -> None:
    _row(work, ours, baseline, theirs, f"{ours / theirs:,.2f} times its time")


def note(text: str) -> None:
    click.echo(f"  {text}")


def _row(work: str, ours: float, other: str, theirs: float, ratio: str) -> None:
    note(f"{work:<38}{_time(ours):>9}   {other:<28}{_time(theirs):>9}   {ratio}")


def _time(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    value = seconds * scale
    return f"{value:.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"
