"""What differs on a terminal, and completion."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support import COMMAND, run_process

pty = pytest.importorskip("pty")
EAGER_BAR = (
    "import doublets_db.cli.progress as p, doublets_db.__main__ as m;"
    "p._SECONDS_BEFORE_BAR = -1; m.run()"
)


def on_a_terminal(*command, **variables):
    ours, theirs = pty.openpty()
    environment = {k: v for k, v in os.environ.items() if k != "NO_COLOR"} | {"TERM": "xterm"}
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=environment | variables):
        os.close(theirs)
        output = b""
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                output += chunk
    os.close(ours)
    return output.decode()


def test_colour_marks_the_changes_unless_it_is_unwanted(cli):
    cli.ingest("cat cot")
    assert "c\x1b[1;4;33mo\x1b[0mt" in on_a_terminal(*COMMAND, "solve", "cat", "cot")
    plain = on_a_terminal(*COMMAND, "solve", "cat", "cot", NO_COLOR="1")
    assert ("\x1b" in plain, "^" in plain) == (False, True)


def test_a_progress_bar_appears_only_on_a_terminal():
    Path("pets.txt").write_text("cat\ncot\n")
    command = [sys.executable, "-c", EAGER_BAR, "ingest", "pets.txt", "--name"]
    assert "Storing one" in on_a_terminal(*command, "one")
    assert run_process("two", command=command).stderr == ""


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("so", ["solve"]),
        ("boggle s", ["score", "solve"]),
        ("solve cat dog --list e", ["eggs", *(f"english-{n}" for n in (10, 20, 35, 50, 70, 80))]),
        ("lists remove eg", ["eggs"]),
    ],
)
def test_completion(cli, typed, offered):
    cli.ingest("cat", name="eggs")
    variables = {
        "_DOUBLETS_DB_COMPLETE": "bash_complete",
        "COMP_WORDS": f"doublets-db {typed}",
        "COMP_CWORD": str(len(typed.split())),
    }
    lines = run_process(env=os.environ | variables).stdout.split()
    assert [line.removeprefix("plain,") for line in lines] == offered
