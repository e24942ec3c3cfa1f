"""A form, its result, its advice and its message stay true to each other."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.web.browsers import fill, message, press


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
    solve(page, "cat", "dog")
    fill(page, From="pig")
    page.reload()
    expect(page.get_by_label("From")).to_have_value("cat")


def test_advice_acts_on_its_own_request_whatever_was_typed_since(page):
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
    phone.locator("button.die").first.tap()
    expect(phone.locator("[data-step]")).to_have_count(1)
    phone.reload()
    expect(phone.locator("input:focus")).to_have_count(0)


def test_a_page_left_open_overnight_plays_the_new_days_doublet(page, clock):
    clock.move_to(datetime(2030, 3, 1, 23, 50, tzinfo=ZoneInfo("Pacific/Auckland")))
    page.goto("/play")
    press(page, "Play today")
    expect(page.get_by_text("The doublet of 2030-03-01")).to_be_visible()
    page.goto("/play")
    clock.shift(20 * 60)
    press(page, "Play today")
    expect(page.get_by_text("The doublet of 2030-03-02")).to_be_visible()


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
    page.go_back(wait_until="commit")
    expect(page.get_by_label("Or paste")).to_have_value("cat\ncot")


def test_a_second_press_gets_the_first_ones_message(client, cli):
    cli.ingest("cat cot")
    fields = {"do": "remove", "name": "mine"}
    client.send("/lists/manage", fields)
    client.delete_cookie(
        "doublets-db-messages", path=client.home
    )  # The browser dropped that answer.
    assert "Removed mine" in client.send("/lists/manage", fields, follow_redirects=True).text
