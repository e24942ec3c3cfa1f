"""Each form through a typo, a stopped server, a restart, a reload and Back, in both browsers."""

import json
from functools import partial
from typing import NamedTuple

import pytest

from tests.web.browsers import PATIENCE, ChromiumTab, FirefoxTab, running_firefox, until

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
    moves_on: bool = True  # Whether its result is a new place in the history.


LAST = "> button:last-of-type"
SHOWN_SET = "/puzzles?seed=1&puzzle=cat+cot+dot+dog"
CASES = [
    Case("/", "#solve .primary", "5 steps in", "#solve-start", "hxad", "head",
         ("#solve-end", "tail")),
    Case("/define", "#define .primary", "goose", "#define-word", "g33se", "geese"),
    Case("/runs", "#compare .primary", "20 doublets in", "#compare-length", "x", "2"),
    Case("/runs", "#filter .row button", "No runs to show", "#filter-word", "z" * 101, "zzz"),
    Case("/play", f"#daily {LAST}", "The doublet of"),
    Case("/play", f"#clued {LAST}", "A clued ladder of"),
    Case("/play", f"#new {LAST}", "Next word", "#new-length", "0", "3"),
    Case("/play", f"#given {LAST}", "Next word", "#given-end", "wxrm", "warm",
         ("#given-start", "cold")),
    Case("/play", f"#check {LAST}", "3 steps, at par", "#check-chain", "cat", "cat cot dot dog"),
    Case("/play/1", "#move .primary", "after 1 step", "#move-word", "cxt", "cot", moves_on=False),
    Case("/boggle", "#game .primary", "Finish now", "#game-seconds", "soon", "3600"),
    Case("/boggle", "#solve .actions button", "Edit the board", "#solve-board", "cat/x", "ca/ts"),
    Case("/boggle/1", "#enter .primary", "cats: 1", "#enter-word", None, "cats", moves_on=False),
    Case("/boggle/referee", "#score .primary", "Player 1 1", "#score-board", "cat/x", "ca/ts",
         ("#score-words1", "act")),
    Case("/boggle/2", "#score .primary", "Ann 2", "#score-words1", None, "cat act", moves_on=False),
    Case("/puzzles", "#set [value=set]", "2 puzzles", "#set-number", "61", "2"),
    Case(SHOWN_SET, "#set [value=keep]", "in which no pair", "#set-collection", "", "term"),
    Case("/puzzles/collection?name=old", "#print [name=remove]", "Set a sheet",
         first=("#print > .actions > [popovertarget]",), moves_on=False),
    Case("/games", "[value=d2]", "Games", first=("td > [popovertarget=d2]",), moves_on=False),
    Case("/lists", "#add .primary", "pets has 2 words", "#add-name", "english-50", "pets",
         ("#add-pasted", "cat\ncot")),
    Case("/lists", ".stored [value=use]", "Every page offers english-50"),
]  # fmt: skip


@pytest.fixture(params=["chromium", "firefox"])
def open_tab(request, server, has_scripts, tmp_path):
    if request.param == "firefox":
        program = request.getfixturevalue("firefox_program")
        with running_firefox(program, tmp_path / "profile", has_scripts) as firefox:
            yield partial(FirefoxTab, firefox)
    else:
        with request.getfixturevalue("chromium").new_context(
            java_script_enabled=has_scripts
        ) as context:
            context.set_default_timeout(1000 * PATIENCE)
            yield partial(ChromiumTab, context)


def holds(tab, expression):
    ready = "document.readyState == 'complete' && !document.querySelector('[aria-busy]')"
    return until(lambda: tab.evaluate(f"{ready} && Boolean({expression})"), tab.errors)


def shows(tab, text):
    words = "document.querySelector('main').textContent.replace(/\\s+/g, ' ')"
    return holds(tab, f"{words}.includes({json.dumps(text)})")


def has(tab, selector, text=None):
    control = f"document.querySelector({json.dumps(selector)})"
    return holds(tab, control if text is None else f"{control}?.value == {json.dumps(text)}")


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "plain"])
def test_every_form(open_tab, has_scripts, server, database):
    database.play("cat", "dog")
    database.play("pig", "sty")
    database.boggle.play("ca/ts", seconds=3600)
    database.boggle.score("ca/ts", {"Ann": "cat"})
    database.puzzles(pairs="cold warm", collection="old")
    open_tab(server.printed)
    tabs = [(case, open_tab(server.address + case.path)) for case in CASES]

    for case, tab in tabs:
        if case.first:
            (tab.fill if case.first[1:] else tab.click)(*case.first)
        if case.typo is not None:
            tab.fill(case.box, case.typo)
            tab.click(case.button)
            assert has(tab, f"{case.box}[aria-invalid]", case.typo), case
        if case.box:
            tab.fill(case.box, case.text)

    server.stop()
    for case, tab in tabs if has_scripts else ():
        tab.click(case.button)
        assert shows(tab, "The server is not answering"), case
        assert has(tab, case.box or case.button, case.text), case
    server.start()

    for case, tab in tabs:
        if has_scripts and case.box and case.typo is not None:
            tab.reload()
            assert has(tab, case.box, case.text), case
        tab.click(case.button)
        assert shows(tab, case.result), case
        assert holds(tab, "!document.querySelector('.error, :popover-open')"), case
        if case.button == "#add .primary":
            continue  # Its report is the answer to the form itself, and has no address.
        records, address = database.sql(RECORDS), tab.evaluate("location.href")
        tab.reload()
        assert shows(tab, case.result), case
        assert (database.sql(RECORDS), tab.evaluate("location.href")) == (records, address), case
        if case.moves_on:
            tab.back()
            assert holds(tab, f"location.href != {json.dumps(address)}"), case
            assert has(tab, case.box or case.button, case.text if has_scripts else None), case
    assert [game.id for game in database.games() if game.title == "pig → sty"] == []
    assert database.games.doublet(1).words == ["cat", "cot"]
