import re

from playwright.sync_api import expect

from tests.web.browsers import enter, fill, press

BOARD = "pers/latg/sine/ters"


def test_boggle_by_typing_and_tapping(page, database):
    def tap(*cells):
        for cell in cells:
            page.locator(f'[data-cell="{cell}"]').click()

    database.boggle.play(BOARD, seconds=600)
    page.goto("/boggle")
    page.get_by_role("link", name=BOARD).click()
    box = page.get_by_label("Word", exact=True)
    expect(box).to_be_focused()
    enter(page, "tine")
    tap("0,0", "0,1", "3,3", "1,1")
    expect(box).to_have_value("pea")
    page.keyboard.press("Enter")
    expect(page.locator(".chip")).to_have_count(2)
    page.keyboard.type("sin")
    press(page, "Finish now")
    expect(page.get_by_role("heading", name="You found 3 words")).to_be_focused()
    page.locator(".chip", has_text="tine").first.click()
    expect(page.locator(".die[data-step]")).to_have_count(4)


def test_the_clock_ends_a_game_and_a_late_enter_leaves_the_score(page):
    page.clock.install()
    page.goto("/boggle")
    press(page, "Shake")
    expect(page.get_by_label("Word", exact=True)).to_be_focused()
    page.clock.fast_forward("03:01")
    score = page.get_by_role("heading", name="You found 0 words")
    expect(score).to_be_focused()
    page.keyboard.press("Enter")
    expect(score).to_be_visible()


def test_the_clock_never_shows_more_than_the_server_has(page, database):
    game = database.boggle.play(BOARD, seconds=600)
    page.route("**/boggle.js", lambda route: (page.wait_for_timeout(4000), route.continue_()))
    page.goto(f"/boggle/{game.id}")
    clock = page.get_by_role("timer")
    left = database.boggle.game(game.id).seconds_left
    expect(clock).not_to_have_text(clock.inner_text())
    minutes, seconds = map(int, clock.inner_text().split(":"))
    assert 60 * minutes + seconds <= left + 2  # However late its script came.
    database.boggle.finish(game.id)
    enter(page, "tine")
    expect(page.get_by_text("tine came too late")).to_be_in_viewport()


def test_a_solved_board_can_be_edited_and_has_every_word(page, database):
    page.goto("/boggle")
    page.get_by_label("a row on each line").fill("EECA\nALEP\nHNBO")
    press(page, "Find its words")
    expect(page.get_by_text("not square")).to_be_visible()
    page.get_by_role("link", name="clean 2").click()
    expect(page.locator('.die[data-step="5"]')).to_have_text(re.compile("n", re.I))
    rich = "rscls/deiae/gntrp/iaeso/lmidc"
    page.get_by_label("a row on each line").fill(rich)
    press(page, "Find its words")
    assert page.locator("[data-path]").count() == database.boggle.solve(rich).word_count > 1500


def test_refereeing_a_match(page, database):
    page.goto("/boggle")
    page.get_by_role("link", name="Score a game").click()
    page.get_by_label("a row on each line").fill(BOARD)
    fill(page, Match="Sunday", Player_1="Ann", Words_of_player_1="tine, pea, perg")
    fill(page, Player_2="Bo", Words_of_player_2="pea\nlatin")
    press(page, "Add a player")
    expect(page.get_by_label("Player 3", exact=True)).to_be_focused()
    fill(page, Player_3="Cy", Words_of_player_3="zoo")
    press(page, "Score the game")
    expect(page.locator(".chip", has_text="cancelled")).to_have_count(2)
    for word, total in (("perg", "Ann 2"), ("latin", "Bo 2")):
        page.get_by_role("checkbox", name=word).check()
        press(page, "Score it again")
        expect(page.locator("h1")).to_contain_text(total)
    page.get_by_role("link", name="Score the next round").click()
    page.get_by_label("a row on each line").fill("ca/ts")
    fill(page, Words_of_player_2="cats")
    press(page, "Score the game")
    expect(page.locator(".standings tbody tr")).to_have_text(["Bo321", "Ann220", "Cy000"])
    assert len(database.games()) == 2
