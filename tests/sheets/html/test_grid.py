"""A spelling list's sheet, whose words are on ladders and in a grid."""

import pytest
from playwright.sync_api import expect

from tests.sheets.html.playing import data_of, hears, play, tap
from tests.web.browsers import fits

WORDS = ["accident", "reign", "library", "zorb", "don't"]


@pytest.fixture
def content(english, database):
    return database.puzzle_game(database.puzzles(with_words=WORDS, clues=True, age=8, seed=2))


def drag(page, tiles):
    """With one finger, which Playwright can only tap with."""
    touch = page.context.new_cdp_session(page)
    for place, box in enumerate(tile.bounding_box() for tile in tiles):
        middle = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        kind = "touchMove" if place else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [middle]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_every_word_of_the_list_is_written_traced_or_typed(content, open_game, axe):
    page, (ladders, grids) = open_game(content), data_of(content)["sections"]
    written = []
    for ladder in ladders["ladders"]:
        for word, rung in zip(ladder["chain"], ladder["rungs"], strict=True):
            if not rung["is_printed"]:
                assert fits(page)
                page.keyboard.type(word)
                written.append(word)
        hears(page, "Well done!")
        tap(page, "Next puzzle")
    (board,) = grids["boards"]
    across, cells = len(board["tiles"][0]), page.locator(".grid button")
    paths = {
        it["word"]: [cells.nth(row * across + column) for row, column in it["path"]]
        for it in board["clues"]
    }
    assert set(WORDS) <= {*written, *paths}
    axe(page)
    drag(page, paths.pop("zorb"))
    hears(page, "Yes, ZORB!")
    page.get_by_role("button", name="4 letters Listen").tap()
    tap(page, "For the adult")
    expect(page.get_by_role("dialog")).to_contain_text("don't")
    tap(page, "Close")
    backwards = paths["don't"][::-1]
    drag(page, backwards)
    hears(page, "TNOD is not the answer.")
    for tile in paths.pop("don't"):
        tile.tap()
    hears(page, "Yes, DON'T!")
    play(page, *paths)
    hears(page, "Well done!")
