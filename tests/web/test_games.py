from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.web.browsers import fits, message, press

BOARD = "rscls/deiae/gntrp/iaeso/lmidc"


@pytest.mark.parametrize("screen", ["page", "phone"])
@pytest.mark.browser
@pytest.mark.slow
def test_a_board_wraps_between_rows_and_players_stand_apart(
    request, screen, listener, database, axe
):
    page = request.getfixturevalue(screen)
    database.boggle.score(BOARD, {"Player 1": "zzzz", "Player 2": "send"})
    database.boggle.score("/".join(["abcdefgh"] * 8), {"Ann": "bad"})
    page.goto("/games")
    rows = page.locator(".records .unbroken")
    assert rows.evaluate_all("all => all.map(row => row.getClientRects().length)") == [1] * 13
    expect(page.get_by_role("cell", name="Player 1: 0, Player 2: 1", exact=True)).to_be_visible()
    assert fits(page)
    axe(page)


def test_deleting_a_round_names_its_match_and_a_stale_page_deletes_nothing(page, database):
    for board in ("ca/ts", "do/gs", "pi/gs"):
        database.boggle.score(board, {"Ann": "cats dogs pigs"}, match="Sunday")
    page.goto("/games")
    press(page, "Delete")
    described = "b3, pi/gs, with Ann: 1 (Sunday, round 3)"
    expect(page.get_by_role("alertdialog")).to_contain_text(described)
    press(page, "Yes, delete it")
    expect(message(page)).to_contain_text(f"Deleted {described}.")
    database.games.delete("b2")
    press(page, "Delete")
    press(page, "Yes, delete it")
    expect(page.get_by_role("alert")).to_have_text("That game has already been deleted.")
    assert [game.id for game in database.games()] == ["b1"]


def test_every_page_shows_the_users_day(client, clock, cli, database):
    clock.move_to(datetime(2026, 3, 30, 23, 40, tzinfo=ZoneInfo("America/Los_Angeles")))
    cli.ingest("cat cot dot dog")
    database.play("cat", "dog")
    database.boggle.score("ca/ts", {"Ann": "cat"})
    database.solve("cat", "dog")
    database.puzzles(pairs="cat dog", collection="class")
    shown = {
        path: [day in client.get(path).text for day in ("2026-03-30", "2026-03-31")]
        for path in (
            "/games",
            "/lists",
            "/runs",
            "/runs/1",
            "/puzzles",
            "/puzzles/collection?name=class",
        )
    }
    assert [path for path, days in shown.items() if days != [True, False]] == []
