import re

import pytest
from playwright.sync_api import expect

from tests.web.browsers import enter, fill, press, settled, until

BOARD = "pers/latg/sine/ters"


def test_boggle_by_typing_and_tapping(page, database):
    def tap(*cells):
        for cell in cells:
            page.locator(f'[data-cell="{cell}"]').click()

    database.boggle.play(BOARD, seconds=600)
    page.goto("/boggle")
    page.get_by_role("link", name=BOARD).click()
    settled(page)
    box = page.get_by_label("Word", exact=True)
    expect(box).to_be_focused()
    enter(page, "tine")
    tap("0,0", "0,1", "3,3", "1,1")
    expect(box).to_have_value("pea")
    page.keyboard.press("Enter")
    expect(page.locator(".chip")).to_have_count(2)
    page.keyboard.type("sin")
    press(page, "Finish now")
    expect(page.get_by_role("heading", name="You found 3 words")).to_be_focused()
    page.locator(".chip", has_text="tine").first.click()
    expect(page.locator(".die[data-step]")).to_have_count(4)


def test_the_clock_ends_a_game_and_a_late_enter_leaves_the_score(page):
    page.clock.install()
    page.goto("/boggle")
    press(page, "Shake")
    expect(page.get_by_label("Word", exact=True)).to_be_focused()
    page.clock.fast_forward("03:01")
    score = page.get_by_role("heading", name="You found 0 words")
    expect(score).to_be_focused()
    page.keyboard.press("Enter")
    expect(score).to_be_visible()


def test_the_clock_never_shows_more_than_the_server_has(page, database):
    game = database.boggle.play(BOARD, seconds=600)

    def delay(route):
        until(lambda: database.games.show(f"b{game.id}").seconds_left < 595)
        route.continue_()

    page.route("**/boggle.js", delay)
    page.goto(f"/boggle/{game.id}")
    clock = page.get_by_role("timer")
    left = database.games.show(f"b{game.id}").seconds_left
    expect(clock).not_to_have_text(clock.inner_text())
    minutes, seconds = map(int, clock.inner_text().split(":"))
    assert 60 * minutes + seconds <= left + 2  # However late its script came.
    database.boggle.finish(game.id)
    enter(page, "tine")
    expect(page.get_by_text("tine came too late")).to_be_in_viewport()


def lit(page):
    return page.locator(".die[data-step]")


def test_tapped_tiles_stay_lit_after_a_reload(phone, database):
    database.boggle.play(BOARD, seconds=600)
    phone.goto("/boggle/1")
    for cell in "0,0", "0,1":
        phone.locator(f'[data-cell="{cell}"]').tap()
    phone.reload()
    expect(lit(phone)).to_have_text(["P", "E"])
    phone.locator('[data-cell="1,1"]').tap()
    expect(phone.get_by_label("Word", exact=True)).to_have_value("pea")
    assert not phone.evaluate("document.activeElement.matches('input')")
    phone.get_by_role("button", name="Enter").tap()
    expect(phone.locator(".verdict", has_text="pea: 1 point")).to_be_in_viewport()
    expect(lit(phone)).to_have_count(0)


@pytest.mark.parametrize("has_scripts", [True, False])
def test_pausing_covers_the_board_and_stops_the_clock(open_page, database, clock, has_scripts):
    page = open_page(java_script_enabled=has_scripts)
    database.boggle.play(BOARD, seconds=600)
    page.goto("/boggle/1")
    fill(page, Word="ti")
    press(page, "Pause")
    expect(page.get_by_text("The clock is stopped").first).to_be_visible()
    expect(page.locator(".die")).to_have_count(0)
    clock.shift(3600)
    press(page, "Go on")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^9:"))
    expect(page.get_by_label("Word", exact=True)).to_have_value("ti")
    assert not database.games.show("b1").is_paused
