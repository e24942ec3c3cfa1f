import re

from playwright.sync_api import expect

from tests.web.browsers import (
    fill,
    message,
    press,
    settled,
    text_of,
)


def test_after_back_the_filter_is_that_of_the_runs_shown(page, database):
    database.solve("cat", "dog")
    database.solve("pig", "sty")
    page.goto("/runs")
    for word in ("cat", "pig"):
        fill(page, Word=word)
        press(page, "Filter")
        expect(page.get_by_text(f"Word: {word}", exact=True)).to_be_visible()
    page.go_back(wait_until="commit")
    expect(page.locator(".history th a").first).to_have_text("cat")
    expect(page.get_by_label("Word", exact=True)).to_have_value("cat")


def test_a_word_is_found_as_its_list_spells_it_and_is_in_view(phone, cli, database):
    cli.ingest("bär bar bat", "--fold-accents")
    database.solve("bär", "bat")
    phone.goto("/runs")
    fill(phone, Word="bär")
    phone.get_by_role("button", name="Filter").tap()
    expect(phone.get_by_text("Word: bär", exact=True)).to_be_in_viewport()
    expect(phone.get_by_role("link", name="Run 1")).to_be_in_viewport()


def test_an_experiment_says_what_it_was_and_is_in_view(phone):
    phone.goto("/runs")
    fill(phone, Letters="2")
    phone.get_by_role("button", name="Run an experiment").tap()
    expect(message(phone)).to_contain_text("20 random pairs of 2 letters")
    expect(phone.locator(".chart").first).to_be_in_viewport(ratio=1)


def test_an_impossible_experiment_is_refused_beside_its_field(page):
    page.goto("/runs")
    fill(page, Letters="30")
    press(page, "Run an experiment")
    expect(page.get_by_label("Letters")).to_have_attribute("aria-invalid", "true")


def test_a_run_whose_list_was_replaced_says_so_here_and_in_solve(page, cli, database):
    cli.ingest("cat cot dot dog")
    database.solve("cat", "dog")
    page.goto("/runs/1")
    page.get_by_role("link", name="Open it in Solve").click()
    settled(page)
    expect(page.get_by_role("list", name="The chain")).to_contain_text("dot")
    expect(page.get_by_text("replaced")).to_have_count(0)
    cli.ingest("cat cot cog dog", "--replace")
    page.goto("/runs/1")
    expect(page.get_by_text("mine has since been replaced")).to_be_visible()
    page.get_by_role("link", name="Open it in Solve").click()
    settled(page)
    expect(page.locator(".notice", has_text="replaced since that run")).to_be_in_viewport()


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
    settled(page)
    expect(page.locator(".word")).to_have_count(8)
    page.get_by_role("link", name="Open it in Solve").click()
    settled(page)
    expect(page.get_by_role("heading", name="7 steps in")).to_be_visible()


def test_runs_go_by_the_doublets_ends_and_outlast_a_form_error(client, cli, database):
    cli.ingest("cat cot dot dog")
    database.solve("cat", "dog")
    database.solve("cot", "dot")
    assert re.findall(r"Run \d", text_of(client, "/runs", word="cot")) == ["Run 2"]
    for page in (
        text_of(client, "/runs", word="cot", anywhere="on"),
        text_of(client, "/runs", since="yesterday"),
        client.send("/runs", {"length": "0"}).text,
    ):
        assert re.findall(r"Run \d", page) == ["Run 2", "Run 1"]


def test_a_list_that_has_runs_is_offered_as_a_filter_even_when_it_has_gone(client, cli, database):
    cli.ingest("cat cot")
    database.solve("cat", "cot")
    database.lists.remove("mine")
    choices = re.search(r'name="on_list".*?</select>', client.get("/runs").text, re.S)[0]
    assert re.findall(r'<option value="(\w*)"', choices) == ["", "mine"]
