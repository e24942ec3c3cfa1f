import re

from playwright.sync_api import expect

from tests.web.browsers import begin_doublet, enter, fill, press, settled

BOARD = "pers/latg/sine/ters"


def test_playing_with_a_reload_part_way_and_the_review(page, cli):
    begin_doublet(page)
    box, steps = page.get_by_label("Next word"), page.locator(".word:not(.draft, .given)")
    expect(page.get_by_text("Change one letter at each step")).to_be_visible()
    page.keyboard.type("card")
    expect(page.locator(".draft.wrong")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("must change one letter")
    enter(page, "bold")  # The refused word was selected, so this replaces it.
    expect(steps).to_have_count(1)
    page.keyboard.type("wo")
    press(page, "Hint")
    expect(box).to_have_value("wo")
    page.reload()
    expect(page.locator("p.notice")).to_contain_text("steps left.")
    expect(box).to_be_focused()
    expect(box).to_have_value("wo")
    box.clear()
    for word in ("bald", "bard", "ward", "warm"):
        enter(page, word)
    expect(page.locator("#share")).to_contain_text("5 steps (par 4), 7/8 marks, 1 hint")
    expect(page.get_by_role("list", name="Your chain")).to_contain_text("cord was better")
    expect(page.get_by_role("list", name="A best chain").get_by_role("listitem")).to_have_count(5)
    assert cli.sql("SELECT chain FROM game_history") == [("cold bold bald bard ward warm",)]


def test_the_keys_for_a_hint_never_change_and_giving_up_asks_first(page, database):
    begin_doublet(page)
    enter(page, "cord")
    settled(page)
    for hints in (1, 2):
        for key in ("Tab", "Tab", "Tab", "Enter"):
            page.keyboard.press(key)
        settled(page)
        assert database.games.doublet(1).hints == hints
        press(page, "Undo")
    page.get_by_text("Give up", exact=True).click()
    assert not database.games.doublet(1).is_over
    press(page, "Yes, give up")
    expect(page.get_by_role("heading", name="Given up")).to_be_visible()


def test_a_dead_end_says_undo_for_nothing(page, cli, database):
    cli.ingest("cat cot dot dog bat")
    begin_doublet(page, "cat", "dog")
    enter(page, "bat")
    expect(page.locator("p.notice")).to_contain_text("Press Undo")
    press(page, "Hint")
    assert database.games.doublet(1).hints == 0


def test_the_daily_has_its_prompt_and_every_game_is_listed(page, database):
    for _ in range(2):
        page.goto("/play")
        page.get_by_role("button", name="Play today").dblclick()
        expect(page).to_have_url(re.compile("/play/1$"))
    expect(page.locator(".prompt")).to_have_text(database.play_daily().prompt)
    begin_doublet(page)
    database.boggle.finish(database.boggle.play(BOARD, seconds=60).id)
    page.get_by_role("link", name="Games").click()
    links = page.locator(".records th a")
    expect(links).to_have_count(3)
    assert links.evaluate_all("all => all.map(a => a.pathname.slice(25))") == [
        "/play/2",
        "/play/1",
        "/boggle/1",
    ]
    links.last.click()
    expect(page.get_by_role("heading", name="You found 0 words")).to_be_visible()


def test_a_pasted_chain_is_kept_and_charted(page, database):
    database.check("cat cot dot dog", record=True, date="2020-01-01")
    page.goto("/play")
    page.get_by_label("Paste the chain").fill("COLD → BOLD → BALD\nBARD → WARD → WARM")
    page.get_by_label("Keep it with my games").check()
    press(page, "Review it")
    expect(page.get_by_role("heading", name="Solved in 5 steps, 1 over par")).to_be_visible()
    page.get_by_role("link", name="Play another").click()
    expect(page.get_by_role("img", name="oldest game first: 0, 1")).to_be_visible()
    at_par, over = (dot.bounding_box() for dot in page.locator(".form-chart circle").all())
    assert (at_par["x"] < over["x"], at_par["y"] > over["y"]) == (True, True)


def test_a_clued_ladder(page, database):
    page.goto("/play")
    page.get_by_label("Age", exact=True).select_option("8")
    press(page, "Play with clues")
    first = database.games.doublet(1).rungs[1]
    expect(page.locator("#draft")).to_contain_text(first.clue)
    enter(page, "zzz")
    expect(page.get_by_role("alert")).to_contain_text("is not the answer")
    while not (game := database.games.doublet(1)).is_over:
        press(page, "Hint")
        press(page, "Hint")
        word = re.search(r"Try (\w+)", page.locator("p.notice").inner_text())[1]
        fill(page, Next_word=word)
        press(page, "Enter")
    expect(page.get_by_role("heading", name=f"Solved in {game.par} steps")).to_be_visible()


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
