"""Every example in the manual and in `--help` runs, and prints what it shows."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from doublets_db.checks import LARGEST
from scripts import build_reference
from tests.support import COMMAND, run_process

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = dict(build_reference.commands())


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE
    )


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "console")], ids=lambda p: p.name)
@pytest.mark.slow
def test_console_examples(english, page):
    prelude = f'doublets-db() {{ {shlex.join(COMMAND)} "$@"; }}; '
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        done = subprocess.run(
            ["bash", "-c", prelude + line],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            env=os.environ | {"PYTHONUTF8": "1"},
        )
        assert done.returncode == {"Error": 2, "No ch": 1}.get(shown[:5], 0), done.stdout
        # A last line of dots stands for any lines, or none.
        wanted = re.sub(r"\.\.\.\n\Z", "...", shown)
        assert doctest.OutputChecker().check_output(wanted, done.stdout, doctest.ELLIPSIS), (
            done.stdout
        )


@pytest.mark.parametrize(
    "code", [code for page in PAGES for code in blocks(page, "python")], ids=len
)
@pytest.mark.slow
def test_python_examples(code):
    Path("test_example.py").write_text(code)
    runner = ["-m", "pytest"] if "def test_" in code else []
    done = run_process(*runner, "test_example.py", command=[sys.executable])
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_the_python_examples_pass_strict_mypy():
    if not find_spec("mypy"):
        pytest.skip("needs the lint extra")
    codes = [code for page in PAGES for code in blocks(page, "python")]
    for number, code in enumerate(codes):
        Path(f"example_{number}.py").write_text(code)
    mypy = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "."]
    done = subprocess.run(
        mypy, capture_output=True, text=True, env=os.environ | {"MYPYPATH": str(ROOT)}
    )
    assert done.stdout == f"Success: no issues found in {len(codes)} source files\n"


@pytest.mark.slow
def test_each_query_finds_rows(english, cli):
    Path("red.txt").write_text("late\n")
    cli("compare", "--random", 3, "--seed", 1)
    cli("solve", "owner", "bribe", "--list", "english-35", code=1)
    cli("solve", "head", "tail", "--moves", "change,anagram")
    cli("play", "cat", "cot", input="cot\n")
    cli("boggle", "score", "la/te", "red.txt")
    queries = blocks(ROOT / "docs" / "sql.md", "sql")
    assert len(queries) == 10
    assert [query for query in queries if not cli.sql(query)] == []


def test_the_views_are_as_documented(cli):
    rows = re.findall(
        r"^\| `(\w+)` \| (`.*`) \|$", (ROOT / "docs" / "sql.md").read_text("utf-8"), re.M
    )
    views = """SELECT v.name, group_concat('`' || c.name || '`', ', ')
               FROM sqlite_master AS v, pragma_table_info(v.name) AS c
               WHERE v.type = 'view' GROUP BY v.name"""
    assert sorted(rows) == cli.sql(views)


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.slow
def test_each_commands_help_has_examples_that_run(english, cli, name):
    for file in ("words.txt", "red.txt", "blue.txt"):
        Path(file).write_text("late\nlane\n")
    cli("ingest", "words.txt", "--name", "mine")
    cli("solve", "late", "lane")
    cli("play", "late", "lane", input="lane\n")
    cli("lists", "use", "english-50")
    cli("db", "backup", "old.db")
    examples = re.findall(r"^ +doublets-db (.*)", cli(*name.split(), "--help").stdout, re.M)
    assert examples
    for example in examples if name != "serve" else ():  # That runs until it is stopped.
        cli(*shlex.split(example), input="")


def test_help_prints_no_limit_of_the_database(cli):
    assert [name for name in COMMANDS if str(LARGEST) in cli(*name.split(), "--help").stdout] == []


def test_the_command_reference_is_current():
    assert build_reference.PAGE.read_text("utf-8") == build_reference.page()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M) if anchor else [""]
        assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
