from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.browsers import fill, press, settled


def shown(page):
    return page.locator(".puzzles h3").all_inner_texts()


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    return " ".join(it.extract_text() for it in PdfReader(download.value.path()).pages)


def test_the_sheet_has_the_chains_on_the_screen(page):
    page.goto("/phonics")
    fill(page, Graphemes_taught="s a t p i n m d")
    press(page, "Make the chains")
    first = shown(page)
    press(page, "Make other chains")
    assert len(first) == 5
    assert shown(page) != first
    page.go_back()
    assert shown(page) == first
    sheet = downloaded(page, "Download the sheet")
    assert all(chain in sheet for chain in first)


def test_an_unknown_grapheme_is_named_beside_its_field(page):
    page.goto("/phonics")
    fill(page, Graphemes_taught="s a shh")
    press(page, "Make the chains")
    expect(page.locator("#phonics-taught-error")).to_contain_text("Near it: sh")


def test_a_collection_gains_a_set_and_prints_it_alone(page, database):
    (old, *_) = database.phonics(stage=3, collection="term")
    page.goto("/puzzles/collection?name=term")
    page.get_by_role("link", name="Make the next chains").click()
    settled(page)
    fill(page, Graphemes_taught="s a t p i n")
    press(page, "Make the chains")
    page.reload()
    assert len(shown(page)) == 10
    sheet = downloaded(page, "Download set 2")
    assert shown(page)[0] in sheet
    assert " → ".join(old.chain) not in sheet
