"""Each form through a typo, a stopped server, a reload and Back, in Chromium and Firefox."""

import json
from collections.abc import Callable
from typing import NamedTuple

import pytest

from tests.web.browsers import ChromiumTab, FirefoxTab, running_firefox, until
from tests.web.conftest import KEY

RECORDS = """SELECT (SELECT count(*) FROM run_history), (SELECT count(*) FROM game_history),
    (SELECT count(*) FROM boggle_history), (SELECT count(*) FROM puzzle_history)"""


class Case(NamedTuple):
    path: str
    button: str
    result: str  # Text on the page after it.
    box: str | None = None
    typo: str | None = None
    text: str | None = None
    first: tuple = ()  # Another box and its text, or a button that must be pressed before.
    needs: Callable = lambda database: None
    moves_on: bool = True  # Whether its result is a new place in the history.
    posts: bool = True


LAST = "> button:last-of-type"
CASES = {
    "solve": Case(
        "/", "#solve .primary", "5 steps in", "#solve-start", "hxad", "head", ("#solve-end", "tail")
    ),
    "define": Case(
        "/define", "#define .primary", "goose", "#define-word", "g33se", "geese", posts=False
    ),
    "compare": Case("/runs", "#compare .primary", "20 doublets in", "#compare-length", "x", "2"),
    "filter": Case(
        "/runs", "#filter .row button", "No runs", "#filter-word", "z" * 101, "zzz", posts=False
    ),
    "add a list": Case(
        "/lists",
        "#add .primary",
        "pets has 2 words",
        "#add-name",
        "english-50",
        "pets",
        ("#add-pasted", "cat\ncot"),
    ),
    "use a list": Case(
        "/lists", ".stored [value=use]", "Every page offers english-50", moves_on=False
    ),
    "daily": Case("/play", f"#daily {LAST}", "The doublet of"),
    "clued": Case("/play", f"#clued {LAST}", "A clued ladder of"),
    "new doublet": Case("/play", f"#new {LAST}", "Next word", "#new-length", "0", "3"),
    "own doublet": Case(
        "/play",
        f"#given {LAST}",
        "Next word",
        "#given-end",
        "wxrm",
        "warm",
        ("#given-start", "cold"),
    ),
    "check": Case(
        "/play", f"#check {LAST}", "3 steps, at par", "#check-chain", "cat", "cat cot dot dog"
    ),
    "move": Case(
        "/play/1",
        "#move .primary",
        "after 1 step",
        "#move-word",
        "cxt",
        "cot",
        needs=lambda database: database.play("cat", "dog"),
        moves_on=False,
    ),
    "delete a game": Case(
        "/games",
        "[value=d1]",
        "There are none yet",
        first=("td > [popovertarget=d1]",),
        needs=lambda database: database.play("cat", "dog"),
        moves_on=False,
    ),
    "shake": Case("/boggle", "#game .primary", "Finish now", "#game-seconds", "soon", "3600"),
    "solve a board": Case(
        "/boggle", "#solve .actions button", "Edit the board", "#solve-board", "cat/x", "ca/ts"
    ),
    "boggle word": Case(
        "/boggle/1",
        "#enter .primary",
        "cats: 1",
        "#enter-word",
        text="cats",
        needs=lambda database: database.boggle.play("ca/ts", seconds=3600),
        moves_on=False,
    ),
    "referee": Case(
        "/boggle/referee",
        "#score .primary",
        "1 point",
        "#score-board",
        "cat/x",
        "ca/ts",
        ("#score-words1", "act"),
    ),
    "correct a score": Case(
        "/boggle/1",
        "#score .primary",
        "Ann: 2 points",
        "#score-words1",
        text="cat act",
        needs=lambda database: database.boggle.score("ca/ts", {"Ann": "cat"}),
        moves_on=False,
    ),
    "set puzzles": Case("/puzzles", "#set [value=set]", "2 puzzles", "#set-number", "1001", "2"),
    "keep a set": Case(
        "/puzzles/1",
        "#set [value=keep]",
        "in which no pair",
        "#set-keep_in",
        "",
        "term",
        needs=lambda database: database.drafts.add(database.puzzles(pairs="cat cot dot dog")),
    ),
    "remove a collection": Case(
        "/puzzles/collection?name=old",
        "#print [name=remove]",
        "Set a sheet",
        first=("#print > .actions > [popovertarget]",),
        needs=lambda database: database.puzzles(pairs="cold warm", collection="old"),
        moves_on=False,
    ),
}


# The script treats forms alike, so Firefox runs it on one of each kind: a form with a result, an
# upload, a game's move and a question. Other files drive Chromium without scripts.
KINDS = ["solve", "add a list", "move", "delete a game"]


@pytest.fixture(scope="module")
def firefox(request, firefox_program, tmp_path_factory):
    profile = tmp_path_factory.mktemp("firefox") / "profile"
    with running_firefox(firefox_program, profile, has_scripts=request.param) as running:
        yield running


def holds(tab, expression):
    ready = "document.readyState == 'complete' && !document.querySelector('[aria-busy]')"
    return until(lambda: tab.evaluate(f"{ready} && Boolean({expression})"), tab.errors)


def shows(tab, text):
    words = "document.querySelector('main').textContent.replace(/\\s+/g, ' ')"
    return holds(tab, f"{words}.includes({json.dumps(text)})")


def has(tab, selector, condition=""):
    return holds(tab, f"document.querySelector({json.dumps(selector)}){condition}")


def has_text(tab, selector, text):
    return has(tab, selector, f"?.value == {json.dumps(text)}")


def refuses_a_typo(tab, case):
    tab.fill(case.box, case.typo)
    tab.click(case.button)
    assert has_text(tab, f"{case.box}[aria-invalid]", case.typo)


def outlasts_a_stopped_server(tab, case, listener):
    listener.stop()
    tab.click(case.button)
    assert shows(tab, "The server is not answering")
    listener.start()
    if case.box:
        assert has_text(tab, case.box, case.text)
        tab.reload()
        assert has_text(tab, case.box, case.text)
    elif case.first:
        tab.click(*case.first)


@pytest.mark.parametrize("name", CASES)
def test_a_form_in_chromium(name, page, listener, database):
    use_form(CASES[name], ChromiumTab(page), True, listener, database)


@pytest.mark.parametrize("firefox", [True], ids=["scripts"], indirect=True)
@pytest.mark.parametrize("name", KINDS)
def test_a_form_in_firefox(name, firefox, listener, database):
    use_form(CASES[name], FirefoxTab(firefox), True, listener, database)


@pytest.mark.parametrize("firefox", [False], ids=["plain"], indirect=True)
@pytest.mark.parametrize("name", CASES)
def test_a_form_without_scripts(name, firefox, listener, database):
    use_form(CASES[name], FirefoxTab(firefox), False, listener, database)


def use_form(case, tab, has_scripts, listener, database):
    case.needs(database)
    tab.open(f"{listener.address}{case.path}{'&' if '?' in case.path else '?'}key={KEY}")
    if case.first:
        (tab.fill if case.first[1:] else tab.click)(*case.first)
    if case.typo is not None:
        refuses_a_typo(tab, case)
    if case.box:
        tab.fill(case.box, case.text)
    if has_scripts and case.posts:
        outlasts_a_stopped_server(tab, case, listener)

    tab.click(case.button)
    assert holds(tab, "!document.querySelector('.error, :popover-open')")
    assert shows(tab, case.result)

    records, address = database.sql(RECORDS), tab.evaluate("location.href")
    tab.reload()
    assert shows(tab, case.result)
    assert (database.sql(RECORDS), tab.evaluate("location.href")) == (records, address)

    if case.moves_on:
        tab.back()
        assert holds(tab, f"location.href != {json.dumps(address)}")
        assert has(tab, case.box or case.button)
        assert database.sql(RECORDS) == records
    if case.moves_on and case.box and has_scripts:
        assert has(tab, case.box, f".value != {json.dumps(case.text)}")
