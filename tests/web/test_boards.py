import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.browsers import fill, fits, press, settled

BOARD = "pers/latg/sine/ters"


def test_a_solved_board_can_be_edited_and_has_every_word(page, database):
    page.goto("/boggle")
    page.get_by_label("a row on each line").fill("EECA\nALEP\nHNBO")
    press(page, "Find its words")
    expect(page.get_by_text("not square")).to_be_visible()
    page.get_by_role("link", name="clean 2").click()
    settled(page)
    expect(page.locator('.die[data-step="5"]')).to_have_text(re.compile("n", re.I))
    rich = "rscls/deiae/gntrp/iaeso/lmidc"
    page.get_by_label("a row on each line").fill(rich)
    press(page, "Find its words")
    assert page.locator("[data-path]").count() == database.boggle.solve(rich).word_count > 1500


def test_a_corrected_boards_words_are_in_view_on_a_phone(phone):
    phone.goto("/boggle/solve?board=ca/xt")
    phone.get_by_text("Edit the board").tap()
    phone.get_by_label("a row on each line").fill(BOARD)
    press(phone, "Find its words")
    expect(phone.get_by_role("heading", name=re.compile(r"1,\d+ words for"))).to_be_in_viewport()


def test_dealing_a_spelling_list_prints_the_boards_that_are_shown(phone, axe):
    phone.goto("/boggle")
    phone.get_by_role("link", name="Deal boards").tap()
    settled(phone)
    fill(phone, Words_to_hide="island\nbicycle, internationalization")
    phone.get_by_label("Age", exact=True).select_option("8")
    phone.get_by_label("Board", exact=True).select_option("4")
    press(phone, "Deal")
    press(phone, "set “Board” to smallest")
    expect(phone.get_by_role("heading", name="1 board, under")).to_be_in_viewport()
    expect(phone.get_by_text("with island, bicycle, internationalization")).to_be_visible()
    assert fits(phone)
    axe(phone)
    rows = phone.locator(".board-row").all_text_contents()
    with phone.expect_download() as download:
        press(phone, "Download the sheet")
    key = PdfReader(download.value.path()).pages[-1].extract_text()
    assert " / ".join("".join(row.split()).lower() for row in rows) in re.sub(r"[][]", "", key)
