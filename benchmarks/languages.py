"""Hunspell dictionaries: what is stored against what `hunspell` accepts, and what it costs."""

import os
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

import click

from benchmarks.harness import PRODUCT, Bench, note
from doublets_db import Database
from doublets_db.chance import Chance

_FOLDER = Path("/usr/share/hunspell")
_DICTIONARIES = ("en_US", "es_ES", "de_DE", "fr_FR", "nl_NL")
_SAMPLE, _COMMON = 5000, 10_000
_LEAST_ACCEPTED, _LEAST_STORED = 0.995, 0.99


def run(bench: Bench) -> None:
    """Accepted is of a sample of the list. Stored is of the commonest words that are accepted."""
    from wordfreq import top_n_list

    installed = [name for name in _DICTIONARIES if (_FOLDER / f"{name}.dic").exists()]
    if not (installed and shutil.which("hunspell")):
        note(f"Skipped: it needs hunspell, and its dictionaries in {_FOLDER}.")
        return
    warm_up = bench.folder / "bytecode.db"  # The first process compiles what it imports.
    bench.process(*PRODUCT, "ingest", _FOLDER / f"{installed[0]}.dic", "--db", warm_up)
    note(f"{'':<8}{'Words':>9}{'CPU s':>8}{'Peak MB':>9}{'Accepted':>10}{'Stored':>9}   Missed")
    for name in installed[:1] if bench.tiny else installed:
        target = bench.folder / f"{name}.db"
        usage = bench.process(*PRODUCT, "ingest", _FOLDER / f"{name}.dic", "--db", target)
        with Database(target) as database:
            stored = {row["word"] for row in database.lists.export(name)}
        sample = Chance(1).shuffled(sorted(stored))[:_SAMPLE]
        # A German noun is stored in lower case, and `hunspell` wants its capital.
        accepted = len(_accepted(name, [word[0].upper() + word[1:] for word in sample]))
        candidates = [word for word in top_n_list(name[:2], _COMMON) if word.isalpha()]
        common = _accepted(name, candidates)
        missed = [word for word in common if word not in stored]
        shares = accepted / len(sample), 1 - len(missed) / len(common)
        note(
            f"{name:<8}{len(stored):>9,}{usage.seconds:>8.1f}{usage.megabytes:>9.0f}"
            f"{shares[0]:>10.2%}{shares[1]:>9.2%}   {' '.join(missed[:12])}"
        )
        if shares[0] < _LEAST_ACCEPTED or shares[1] < _LEAST_STORED:
            raise click.ClickException(f"The answers differ: {name}, against hunspell.")


def _accepted(name: str, words: Iterable[str]) -> list[str]:
    command = ["hunspell", "-G", "-i", "utf-8", "-d", str(_FOLDER / name)]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    text = "\n".join(words) + "\n"
    return subprocess.check_output(command, input=text, encoding="utf-8", env=environment).split()
