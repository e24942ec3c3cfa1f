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
