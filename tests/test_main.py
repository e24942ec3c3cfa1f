"""What differs on a terminal, and completion."""

import os
import re
import shlex
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

import doublets_db.kernels.bidirectional
from tests.support import COMMAND, run_process

pytestmark = pytest.mark.slow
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


def test_the_version_says_how_the_kernels_run(cli):
    is_compiled = not doublets_db.kernels.bidirectional.__file__.endswith(".py")
    assert ("with compiled kernels" in cli("--version").stdout) == is_compiled


def in_shell(line, **variables):
    script = f'doublets-db() {{ {shlex.join(COMMAND)} "$@"; }}; set -o pipefail; {line}'
    return subprocess.run(["bash", "-c", script], capture_output=True, env=os.environ | variables)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_redirected_output_is_utf_8(cli, encoding):
    cli.ingest("кот кит")
    done = in_shell(
        "doublets-db solve кот кит; doublets-db lists export mine", PYTHONIOENCODING=encoding
    )
    assert done.stdout.decode().startswith("кот → кит")
    assert done.stdout.decode().endswith("кит\nкот\n")


def test_piped_input_is_utf_8(cli):
    cli.ingest("año aña ana")
    done = in_shell("printf 'aña\\nana\\n' | doublets-db play año ana", PYTHONIOENCODING="cp1252")
    assert (done.returncode, b"must have" in done.stdout + done.stderr) == (0, False)
    assert cli.sql("SELECT chain FROM game_history") == [("año aña ana",)]


@pytest.mark.parametrize("form", ["text", "json", "graphml"])
def test_a_closed_pipe_ends_quietly_as_the_shell_expects(english, form):
    done = in_shell(f"doublets-db lists export english-35 --format {form} | head -1")
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("lists >&-", "Standard output is closed"),
        ("ingest - <&-", "standard input is empty"),
        ("lists >/dev/full", "No space left"),
        ("lists use mine $'\\e[2J'", "extra argument (\\x1b[2J)"),
        ("$'--\\e[2J'", "\\x1b"),
    ],
)
def test_odd_streams_and_arguments_get_a_message(line, message):
    done = in_shell(f"doublets-db {line}")
    assert (done.returncode, message in done.stderr.decode()) == (2, True), done.stderr
    assert not re.search(b"Traceback|Exception|\x1b", done.stderr)


def test_a_plot_ignores_the_users_matplotlib_settings(cli):
    cli.ingest("cat cot")
    Path("matplotlibrc").write_text("text.usetex: True\n")
    done = in_shell("doublets-db solve cat cot --plot a.png", MPLBACKEND="inline")
    assert (done.returncode, Path("a.png").exists()) == (0, True), done.stderr
