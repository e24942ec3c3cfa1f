from playwright.sync_api import expect

from tests.web.browsers import fill, message, press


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
    expect(page.get_by_role("list", name="The chain")).to_contain_text("dot")
    expect(page.get_by_text("replaced")).to_have_count(0)
    cli.ingest("cat cot cog dog", "--replace")
    page.goto("/runs/1")
    expect(page.get_by_text("mine has since been replaced")).to_be_visible()
    page.get_by_role("link", name="Open it in Solve").click()
    expect(page.locator(".notice", has_text="replaced since that run")).to_be_in_viewport()
