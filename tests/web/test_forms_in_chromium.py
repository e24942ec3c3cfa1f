"""What all pages have in common."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.web.browsers import PHONE, begin_doublet, enter, fill, fits, press, settled, until


def test_solving_by_keyboard_and_bookmarking(page, database):
    page.get_by_label("From").focus()
    page.keyboard.type("head")
    page.keyboard.press("Tab")
    enter(page, "tail")
    expect(page.get_by_role("heading", name="5 steps in english-50")).to_be_visible()
    page.goto(page.url)
    chain = database.runs()[0]["chain"].split()
    new_letters = [
        new for step in pairwise(chain) for old, new in zip(*step, strict=True) if old != new
    ]
    expect(page.locator(".tile.changed")).to_have_text(new_letters)
    expect(page.locator(".diagram g.best")).to_have_count(6)
    assert len(database.runs()) == 1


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
    fill(page, From="cat", To="coat")
    press(page, "Solve")
    fill(page, To="cart")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text('"cart" has 4')
    press(page, "tick “Add or drop a letter”")
    expect(page.get_by_role("heading", name="1 step in")).to_be_visible()
    expect(page.get_by_label("Add or drop a letter")).to_be_checked()


def test_choosing_a_word_shows_its_meaning_on_any_page(page, database):
    database.solve("cat", "dog")
    database.check("cat cot dot dog", record=True)
    for path, selector in [
        ("/?start=cat&end=dog", ".ladder a"),
        ("/?start=cat&end=dog", ".diagram a"),
        ("/?start=cat&end=dog&all=on", ".chains a"),
        ("/play/1", ".ladder a"),
        ("/boggle/solve?board=ca/xt", ".chip"),
        ("/puzzles?start=cat&end=dog", ".answer a"),
        ("/runs", ".history th a"),
    ]:
        page.goto(path)
        address = page.url
        page.locator(selector, has_text="cat").first.click()
        expect(page.locator("#meaning:visible")).to_contain_text("feline")
        page.keyboard.press("Escape")
        expect(page.locator("#meaning")).to_be_hidden()
        assert page.url == address


@pytest.mark.parametrize("size", [PHONE, {"width": 375, "height": 667}], ids=str)
def test_what_matters_is_in_view_on_a_phone(page, size):
    def in_view(*selectors):
        settled(page)
        for selector in selectors:
            expect(page.locator(selector).first).to_be_in_viewport(ratio=0.99)

    page.set_viewport_size(size)
    fill(page, From="head", To="tail")
    press(page, "Solve")
    in_view(".result h2", ".ladder")
    page.goto("/puzzles?related=on&clues=on")
    in_view("h2:has-text('10 puzzles')")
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


def test_right_to_left_long_and_chinese_words(page, cli):
    long = ["counterrevolutionar" + end for end in ("yy", "yz")]
    cli.ingest(
        ["שלום", "חלום", *long, "一心一意", "三心一意", "一心二意", "三心二意"], "--column", 1
    )
    page.set_viewport_size(PHONE)

    def edges(selector, side):
        return page.locator(selector).evaluate_all(
            f"all => all.map(it => it.getBoundingClientRect().{side})"
        )

    page.goto("/?start=שלום&end=חלום&all=on")
    letters, words = edges(".word:first-child .tile", "x"), edges(".chains a", "x")
    assert (letters, words) == (sorted(letters, reverse=True), sorted(words))
    page.goto(f"/?start={long[0]}&end={long[1]}")
    assert fits(page)
    assert len(set(edges(".word:first-child .tile", "y"))) == 1
    assert max(edges(".tile b", "width")) <= min(edges(".tile", "width"))
    page.goto("/?start=一心一意&end=三心二意")
    assert (
        min(edges(".diagram rect", "width")) > 4 * 15
    )  # Such a character is as wide as it is tall.


def test_a_run_links_to_its_result_and_an_experiment_is_chosen(page, database):
    database.solve("head", "tail", steps=7, avoid="heal")
    database.compare([("cat", "dog")])
    page.goto("/runs")
    page.get_by_text("More filters").click()
    page.get_by_label("Experiment").select_option(label="1: cat → dog in english-50")
    press(page, "Filter")
    expect(page.locator(".history tbody tr")).to_have_count(4)
    page.go_back()
    expect(page.locator(".history tbody tr").last).to_contain_text(
        "Avoid words: heal; Exact steps: 7"
    )
    page.get_by_role("link", name="Run 1").click()
    expect(page.locator(".word")).to_have_count(8)
    page.get_by_role("link", name="Open it in Solve").click()
    expect(page.get_by_role("heading", name="7 steps in")).to_be_visible()


def test_another_browser_is_told_how_to_get_in(chromium, listener):
    with chromium.new_page() as page:
        assert page.goto(f"{listener.origin}/?start=cat&end=dog").status == 403
        expect(page.get_by_text("doublets-db serve --open")).to_be_visible()
        page.get_by_label("paste that address").fill(listener.address_with_key)
        press(page, "Go in")
        expect(page.get_by_role("heading", name="3 steps")).to_be_visible()
        assert "key" not in page.url
