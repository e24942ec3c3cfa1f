from dataclasses import replace

from playwright.sync_api import expect

from tests.sheets import CLUED
from tests.sheets.html.playing import hears, play, tap


def test_a_clued_ladder_marks_itself_in_any_order(database, open_game, axe):
    page = open_game(database.puzzle_game([CLUED]))
    expect(page.get_by_role("textbox", name="Wager Change the first letter.")).to_be_focused()
    play(page, "met")
    hears(page, "MET is not the answer.")
    axe(page)
    page.get_by_role("button", name="Night flier").tap()
    tap(page, *"BAT")
    hears(page, "Yes, BAT! Wager")
    tap(page, "Hint")
    hears(page, "_ E T")
    tap(page, "Hint")
    hears(page, "Try BET.")
    page.reload()
    expect(page.get_by_role("img", name="bat")).to_be_visible()
    page.keyboard.type("bet")
    hears(page, "Well done! 2/2 words, 6/6 marks, 2 hints")
    axe(page)


def test_a_shuffled_answer_waits_by_its_clue_until_its_row_comes(database, open_game, axe):
    page = open_game(database.puzzle_game([replace(CLUED, style="shuffle")]))
    play(page, "bat")
    hears(page, "BAT answers a clue, but belongs on another row.")
    axe(page)
    page.keyboard.press("ArrowDown")
    tap(page, "BAT")
    hears(page, "Yes, BAT!")
    play(page, "bet")
    hears(page, "Well done!")
