"""A form, its result, its advice and its message stay true to each other."""

import pytest
from playwright.sync_api import expect

from tests.web.browsers import (
    PHONE,
    begin_doublet,
    enter,
    fill,
    message,
    press,
    set_puzzles,
    settled,
    until,
)


def solve(page, start, end):
    fill(page, From=start, To=end)
    press(page, "Solve")


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "plain"])
def test_after_back_a_form_and_its_advice_are_those_of_the_result(open_page, has_scripts):
    page = open_page(java_script_enabled=has_scripts)
    page.goto("/?start=head&end=tail&steps=2")
    page.get_by_label("Exact steps").clear()
    solve(page, "cat", "dog")
    expect(page.get_by_role("heading", name="3 steps")).to_be_visible()
    page.go_back(wait_until="commit")
    expect(page.get_by_role("heading", name="No chain from head")).to_be_visible()
    expect(page.get_by_label("From")).to_have_value("head")
    expect(page.get_by_label("Exact steps")).to_have_value("2")
    press(page, "“Exact steps”")
    expect(page).to_have_title("head → tail · Doublets")


def test_a_reload_puts_back_the_request_of_the_result(page):
    page.goto("/")
    solve(page, "cat", "dog")
    fill(page, From="pig")
    page.reload()
    expect(page.get_by_label("From")).to_have_value("cat")


def test_advice_acts_on_its_own_request_whatever_was_typed_since(page):
    page.goto("/")
    solve(page, "cat", "coat")
    fill(page, From="pig", To="sty")
    press(page, "tick “Add or drop a letter”")
    expect(page).to_have_title("cat → coat · Doublets")


def test_a_refusal_keeps_the_typing_in_other_forms(page):
    page.goto("/runs")
    fill(page, Word="cat", Letters="many")
    press(page, "Run an experiment")
    expect(page.get_by_label("Letters")).to_be_focused()
    expect(page.get_by_label("Word", exact=True)).to_have_value("cat")


def test_a_message_is_in_view_and_is_shown_once(phone, cli):
    cli.ingest("cat cot")
    phone.goto("/lists")
    phone.get_by_role("button", name="Remove", exact=True).tap()
    phone.get_by_role("button", name="Yes, remove it").tap()
    expect(message(phone)).to_contain_text("Removed mine")
    expect(message(phone)).to_be_in_viewport(ratio=1)
    phone.reload()
    expect(message(phone)).to_have_count(0)


def test_starting_boggle_on_a_phone_does_not_raise_the_keyboard(phone):
    phone.goto("/boggle")
    phone.get_by_role("button", name="Shake").tap()
    settled(phone)
    phone.locator("button.die").first.tap()
    expect(phone.locator("[data-step]")).to_have_count(1)
    phone.reload()
    expect(phone.locator("input:focus")).to_have_count(0)


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "plain"])
def test_back_finds_a_form_clean_once_it_has_succeeded(open_page, has_scripts):
    page = open_page(java_script_enabled=has_scripts)
    page.goto("/lists")
    fill(page, Or_paste_the_words="cat\ncot", Name="pets")
    press(page, "Add the list")
    expect(page.locator(".report")).to_be_visible()
    page.go_back(wait_until="commit")
    expect(page.get_by_role("heading", name="Add a list")).to_be_visible()
    expect(page.locator(".stored", has_text="pets")).to_be_visible()
    expect(page.get_by_label("Name", exact=True)).to_be_empty()


def test_back_finds_what_was_typed_and_not_sent(page):
    page.goto("/lists")
    fill(page, Or_paste_the_words="cat\ncot")
    page.get_by_role("link", name="Runs", exact=True).click()
    settled(page)
    page.go_back(wait_until="commit")
    expect(page.get_by_label("Or paste")).to_have_value("cat\ncot")


def test_a_button_shows_that_it_is_working_and_acts_once(page, database):
    held = []
    page.route(
        "**/runs",
        lambda route: held.append(route) if route.request.post_data else route.continue_(),
    )
    page.goto("/runs")
    fill(page, Letters="2")
    button = page.get_by_role("button", name="Run an experiment")
    button.click()
    expect(button).to_have_attribute("aria-busy", "true")
    button.click()
    until(lambda: page.title() and held)  # Playwright hears of requests only while it is asked.
    held[0].continue_()
    expect(page.locator(".chart rect")).to_have_count(12)
    settled(page)
    assert (len(held), len(database.runs.experiments())) == (1, 1)


def test_the_second_half_of_a_double_click_presses_nothing_on_the_next_page(page, database):
    page.goto("/boggle")
    press(page, "Shake")
    page.get_by_role("button", name="Finish now").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settled(page)
    assert [game.outcome for game in database.games()] == ["unfinished"]


def test_all_errors_are_shown_at_once_and_in_view(page):
    page.set_viewport_size(PHONE)
    page.goto("/")
    page.get_by_text("Options").click()
    fill(page, From="hxad", To="txil", Exact_steps="many")
    page.get_by_label("Change a letter").uncheck()
    page.get_by_text("Options").click()
    press(page, "Solve")
    expect(page.get_by_label("From")).to_be_focused()
    expect(page.get_by_role("alert")).to_contain_text(
        ["hxad", "txil", "whole number", "at least one"]
    )
    expect(page.get_by_role("alert").first).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Exact steps")).to_have_accessible_description(
        "Give a whole number from 0 to 1,000."
    )


def test_a_remedy_is_a_button_that_enter_does_not_press(page):
    page.goto("/")
    fill(page, From="cat", To="coat")
    press(page, "Solve")
    fill(page, To="cart")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('"cart" has 4')
    press(page, "tick “Add or drop a letter”")
    expect(page.get_by_role("heading", name="1 step in")).to_be_visible()
    expect(page.get_by_label("Add or drop a letter")).to_be_checked()


def test_what_matters_is_in_view_on_a_phone(page):
    def in_view(*selectors):
        settled(page)
        for selector in selectors:
            expect(page.locator(selector).first).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size(PHONE)
    page.goto("/")
    fill(page, From="head", To="tail")
    press(page, "Solve")
    in_view(".result h2", ".ladder")
    set_puzzles(page, "related=on&clues=on")
    in_view("h2:has-text('10 clued puzzles')")
    begin_doublet(page)
    enter(page, "bold bolt boat coat moat most mist mast cast cart card")
    in_view("#draft", "#move-word", "#move .given")
    enter(page, "cxrd")
    in_view("#draft", "#move-word", ".error")
    enter(page, "ward warm")
    in_view("h2:has-text('Solved')", "#share")
    page.goto("/boggle")
    press(page, "Shake")
    in_view("#clock", ".board", "#enter-word")
    enter(page, "zzz")
    in_view("#clock", ".board", "#enter-word", ".verdict")
