import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from doublets_db import OwnPuzzle
from tests.web.browsers import begin_doublet, enter, fill, fits, press, settled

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
        assert database.games.show("d1").hints == hints
        press(page, "Undo")
    page.get_by_text("Give up", exact=True).click()
    assert not database.games.show("d1").is_over
    press(page, "Yes, give up")
    expect(page.get_by_role("heading", name="Given up")).to_be_visible()


def test_a_dead_end_says_undo_for_nothing(page, cli, database):
    cli.ingest("cat cot dot dog bat")
    begin_doublet(page, "cat", "dog")
    enter(page, "bat")
    expect(page.locator("p.notice")).to_contain_text("Press Undo")
    press(page, "Hint")
    assert database.games.show("d1").hints == 0


def test_the_daily_has_its_prompt_and_every_game_is_listed(page, database):
    for _ in range(2):
        page.goto("/play")
        page.get_by_role("button", name="Play today").dblclick()
        expect(page).to_have_url(re.compile("/play/1$"))
    expect(page.locator(".prompt")).to_have_text(database.play_daily().prompt)
    begin_doublet(page)
    database.boggle.finish(database.boggle.play(BOARD, seconds=60).id)
    page.get_by_role("link", name="Games").click()
    settled(page)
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
    settled(page)
    expect(page.get_by_role("img", name="oldest game first: 0, 1")).to_be_visible()
    at_par, over = (dot.bounding_box() for dot in page.locator(".form-chart circle").all())
    assert (at_par["x"] < over["x"], at_par["y"] > over["y"]) == (True, True)


def test_a_clued_ladder(page, database):
    page.goto("/play")
    page.get_by_label("Age", exact=True).select_option("8")
    press(page, "Play with clues")
    first = database.games.show("d1").rungs[1]
    expect(page.locator("#draft")).to_contain_text(first.clue)
    enter(page, "zzz")
    expect(page.get_by_role("alert")).to_contain_text("is not the answer")
    while not (game := database.games.show("d1")).is_over:
        press(page, "Hint")
        press(page, "Hint")
        word = re.search(r"Try (\w+)", page.locator("p.notice").inner_text())[1]
        fill(page, Next_word=word)
        press(page, "Enter")
    expect(page.get_by_role("heading", name=f"Solved in {game.par} steps")).to_be_visible()


def test_a_clued_ladders_first_hint_names_the_letter_to_drop(page, cli, database):
    cli.ingest("coat cot dot")
    own = OwnPuzzle("coat cot dot", clues=["A small bed"])
    database.play_puzzle(database.puzzles(pairs=[own], moves="change,add-remove")[0])
    page.goto("/play/1")
    press(page, "Hint")
    expect(page.locator("p.notice")).to_have_text("2 steps left. Drop letter 3.")
    expect(page.locator(".hinted")).to_have_count(0)


def test_too_many_letters_are_refused_beside_their_field_with_what_exists(phone, cli, axe):
    cli.ingest("cat cot dot cold cord card")
    phone.goto("/play")
    fill(phone, Letters="20")
    press(phone, "Play a new one")
    error = phone.locator("#new-length-error")
    expect(error).to_contain_text("no doublet of 20 letters to draw. It has them of 3 to 4 letters")
    expect(error).to_be_in_viewport()
    assert fits(phone)
    axe(phone)
    press(phone, "to 4", error)
    expect(phone.locator("h1")).to_contain_text("cold")


def test_advice_on_a_word_changes_the_list_of_its_own_form_only(page, database):
    page.goto("/play")
    form = page.locator("#given")
    form.get_by_label("Word list").select_option("english-35")
    fill(form, From="teal", To="taal")
    press(page, "Play these words")
    press(page, "to english-80", page.locator("#given-start-error"))
    expect(page.get_by_text("Par is 1. Any word in english-80 counts.")).to_be_visible()
    assert database.lists.current() is None


def test_a_review_shows_the_best_chain_and_the_shortcut(page, axe):
    page.goto("/play")
    page.get_by_label("Paste the chain").fill("head heal teal tell tall fall fail tail")
    press(page, "Review it")
    expect(page.get_by_role("heading", name="7 steps, 2 over par")).to_be_in_viewport()
    for title, words in (("A best chain", 6), ("With rarer words", 5)):
        expect(page.get_by_role("list", name=title).get_by_role("listitem")).to_have_count(words)
    axe(page)


def test_an_earlier_daily_is_begun_and_then_resumed(page, database):
    for _ in range(2):
        page.goto("/play")
        fill(page, Day="2026-03-04")
        press(page, "Play that day")
        expect(page.get_by_text("The doublet of 2026-03-04.")).to_be_visible()
        assert len(database.games()) == 1
    expect(page.locator(".prompt")).to_have_text(database.play_daily("2026-03-04").prompt)


def test_a_page_left_open_over_the_users_midnight_plays_the_new_day(page, clock, database):
    clock.move_to(datetime(2026, 3, 30, 23, 40, tzinfo=ZoneInfo("America/Los_Angeles")))
    page.goto("/play")
    press(page, "Play today")
    expect(page.get_by_text("The doublet of 2026-03-30.")).to_be_visible()
    menu = page.context.new_page()
    menu.goto("/play")
    clock.shift(30 * 60)
    press(menu, "Play today")
    expect(menu.get_by_text("The doublet of 2026-03-31.")).to_be_visible()
    fill(page, Next_word=" ".join(_rest_of_best_chain(database.games.show("d1"), database)))
    press(page, "Enter")
    expect(page.locator("#share")).to_contain_text("Doublets 2026-03-30")


def _rest_of_best_chain(game, database):
    return list(database.solve(game.start, game.end).chain)[1:]
