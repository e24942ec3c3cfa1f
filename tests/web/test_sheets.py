import pytest
from playwright.sync_api import expect

from tests.sheets.html.playing import data_of
from tests.web.browsers import fill, press, set_puzzles


def downloaded_game(page, button):
    with page.expect_download() as download:
        press(page, button)
    assert download.value.suggested_filename.endswith(".html")
    data = data_of(download.value.path().read_bytes())
    return data["title"], [" ".join(it["chain"]) for it in data["sections"][0]["ladders"]]


def test_a_draft_and_a_collection_download_as_games(page):
    set_puzzles(page, "number=2&collection=Term")
    fill(page, Title="Week one")
    shown = "Week one", page.locator(".answer").all_inner_texts()
    assert downloaded_game(page, "Download the game") == shown
    press(page, "Add these to the collection")
    assert downloaded_game(page, "Download the game") == shown
    assert downloaded_game(page, "Game of set 1") == shown


def test_text_that_only_the_pdf_cannot_print_reaches_the_game(page):
    set_puzzles(page, "number=1&collection=Term")
    fill(page, Title="חידות", Prompt="ألغاز")
    assert downloaded_game(page, "Download the game")[0] == "חידות"
    press(page, "Download the sheet")
    expect(page.get_by_label("Title")).to_have_attribute("aria-invalid", "true")
    fill(page, Title="Riddles")
    press(page, "Download the sheet")
    expect(page.get_by_label("Prompt")).to_have_attribute("aria-invalid", "true")
    fill(page, Title="חידות")
    press(page, "Add these to the collection")
    assert downloaded_game(page, "Download the game")[0] == "חידות"


@pytest.mark.parametrize("address", ["/phonics?stage=1&seed=1", "/boggle/deal?seed=1&size=4"])
def test_a_title_that_a_pdf_cannot_print_is_refused_beside_its_field(page, address):
    page.goto(address)
    fill(page, Title="חידות")
    press(page, "Download the sheet")
    expect(page.locator("#print-title-error")).to_contain_text("can't print")
