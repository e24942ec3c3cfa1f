"""Each page's main path, in headless Chromium."""

import os
import re
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def page(browser, address):
    page, faults = browser.new_page(base_url=address), []
    expect.set_options(timeout=30_000)
    page.on("pageerror", faults.append)
    page.on("console", lambda log: "Content Security" in log.text and faults.append(log.text))
    page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
    yield page
    page.close()
    assert faults == []


def enter(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def test_solving_by_keyboard_and_bookmarking(page, cli):
    page.goto("/")
    page.get_by_label("From").focus()
    page.keyboard.type("head")
    page.keyboard.press("Tab")
    enter(page, "tail")
    expect(page.get_by_role("heading", name="5 steps in english-50")).to_be_visible()
    page.goto(page.url)
    expect(page.locator(".tile.changed")).to_have_text(list("llait"))
    expect(page.locator(".diagram g.best")).to_have_count(6)
    assert len(cli.json("runs")) == 1

    page.get_by_text("Options").click()
    page.get_by_label("Exact steps").fill("2")
    page.get_by_role("button", name="Solve").click()
    expect(page.get_by_text("no chain has exactly 2 steps")).to_be_visible()


def test_playing_with_a_reload_part_way(page, cli):
    page.goto("/play")
    page.get_by_label("From").fill("cold")
    page.get_by_label("To", exact=True).fill("warm")
    page.get_by_role("button", name="Play these words").click()
    expect(page.get_by_label("Next word")).to_be_focused()
    page.keyboard.type("card")
    expect(page.locator(".draft.wrong")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must change one letter")
    page.get_by_label("Next word").clear()
    steps = page.locator(".word:not(.draft, .given)")
    enter(page, "bold")
    expect(steps).to_have_count(1)
    page.get_by_role("button", name="Undo").click()
    expect(steps).to_have_count(0)
    enter(page, "cord")
    expect(steps).to_have_count(1)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".notice")).to_have_text("3 steps left.")
    page.reload()
    expect(page.locator(".notice")).to_have_text("3 steps left.")
    expect(page.get_by_label("Next word")).to_be_focused()
    for word in ("word", "ward", "warm"):
        enter(page, word)
    expect(page.locator("#share")).to_contain_text("4 steps (par 4), 8/8 marks, 1 hint")
    assert cli.sql("SELECT chain FROM game_history") == [("cold cord word ward warm",)]


def test_the_daily_doublet_is_one_game_a_day(page):
    for _ in range(2):
        page.goto("/play")
        page.get_by_role("button", name="Play today").click()
        expect(page).to_have_url(re.compile("/play/1$"))


def test_boggle_by_typing_and_tapping(page, cli):
    page.goto("/boggle")
    page.get_by_label("Board", exact=True).select_option("5")
    page.get_by_role("button", name="Shake").click()
    expect(page.get_by_label("Word", exact=True)).to_be_focused()
    ((board,),) = cli.sql("SELECT board FROM boggle_history")
    typed, tapped, missed, *_ = cli.json("boggle", "solve", board)["words"]
    enter(page, typed["word"])
    expect(page.locator(".chip")).to_have_count(1)
    for row, column in tapped["path"]:
        page.locator(f'[data-cell="{row},{column}"]').click()
    page.get_by_role("button", name="Enter").click()
    expect(page.locator(".chip")).to_have_count(2)
    page.get_by_role("button", name="Finish").click()
    page.locator("button.chip").first.click()
    expect(page.locator(".die[data-step]")).to_have_count(len(missed["path"]))
    assert cli.sql("SELECT score FROM boggle_scores") == [(typed["points"] + tapped["points"],)]


def test_the_clock_ends_a_game(page):
    page.clock.install()
    page.goto("/boggle")
    page.get_by_role("button", name="Shake").click()
    expect(page.get_by_label("Word", exact=True)).to_be_focused()
    page.wait_for_load_state()
    page.clock.fast_forward("03:01")
    expect(page.get_by_role("heading", name="You found 0 words")).to_be_visible()


def test_solving_a_real_board(page):
    page.goto("/boggle")
    page.get_by_label("a row on each line").fill("EECA\nALEP\nHNBO\nQTTY")
    page.get_by_role("button", name="Find its words").click()
    page.wait_for_url("**/solve?*")
    page.get_by_role("button", name="clean 2").click()
    expect(page.locator('.die[data-step="5"]')).to_have_text("n")


def test_the_sheet_has_the_puzzles_that_were_shown(page):
    page.goto("/puzzles")
    page.get_by_label("Puzzles", exact=True).fill("3")
    page.get_by_role("button", name="Set puzzles").click()
    answers = page.locator(".puzzles .quiet")
    expect(answers).to_have_count(3)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    key = PdfReader(download.value.path()).pages[-1].extract_text()
    assert all(answer.replace(" ", " → ") in key for answer in answers.all_inner_texts())


def test_an_experiment_its_chart_and_a_filter(page):
    page.goto("/runs")
    page.get_by_label("Letters").fill("3")
    page.get_by_role("button", name="Run an experiment").click()
    expect(page.locator(".chart rect")).to_have_count(12)
    page.get_by_label("Strategy").select_option("stack")
    page.get_by_role("button", name="Filter").click()
    expect(page.locator(".history tbody tr")).to_have_count(20)


def test_every_page_fits_a_phone_and_labels_its_controls(page):
    page.set_viewport_size({"width": 360, "height": 700})
    results = ["/?start=black&end=white&all=on", "/boggle/solve?board=" + "abcdefgh/" * 8]
    for path in [*results, "/play", "/boggle", "/puzzles?number=4", "/runs"]:
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, path
        controls = page.locator("input:not([type=hidden]), select, textarea")
        assert controls.evaluate_all("all => all.filter(c => !c.labels.length).length") == 0
