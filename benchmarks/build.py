"""Building the kernels, as the README's first command does, beside another checkout's build."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from time import perf_counter

import click

from benchmarks.harness import Bench, agree, costs

ROOT = Path(__file__).parent.parent


def run(bench: Bench) -> None:
    """It needs git, a C compiler and a package index. Downloads are not timed."""
    if bench.baseline is None:
        raise click.UsageError("The build section needs --baseline, a checkout to compare with.")
    ours, our_cpu = _build(bench, ROOT, bench.folder / "ours")
    theirs, their_cpu = _build(bench, bench.baseline, bench.folder / "theirs")
    costs("Build the kernels, by the clock", ours, "the baseline's build", theirs)
    costs("Build the kernels, CPU time", our_cpu, "the baseline's build", their_cpu)


def _build(bench: Bench, checkout: Path, copy: Path) -> tuple[float, float]:
    """The time by the clock, and the CPU time, to install a fresh copy in a fresh environment."""
    tracked = subprocess.check_output(["git", "ls-files"], cwd=checkout, text=True)
    for name in tracked.splitlines():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(checkout / name, copy / name)
    project = tomllib.loads((copy / "pyproject.toml").read_text("utf-8"))
    install = (copy / ".venv/bin/pip", "install", "-q")
    bench.process(sys.executable, "-m", "venv", copy / ".venv")
    bench.process(*install, *project["build-system"]["requires"])
    # The first import of the build tools fills the harness's cache of bytecode.
    bench.process(copy / ".venv/bin/python", "-c", "import setuptools, Cython.Compiler.Pipeline")

    began = perf_counter()
    usage = bench.process(*install, "--no-deps", "--no-build-isolation", "-e", copy)
    seconds = perf_counter() - began
    kernels = copy / "doublets_db/kernels"
    compiled = {path.name.split(".")[0] for path in kernels.glob("[a-z]*.so")}
    agree("the kernels compiled", compiled, {path.stem for path in kernels.glob("[a-z]*.py")})
    return seconds, usage.seconds
