import pytest
from playwright.sync_api import expect

from tests.web.browsers import fill, message, press, settled

BOARD = "perx/latg/xine/xxxx"  # A page of few words is far quicker to drive.


def test_refereeing_a_match(page, database):
    page.goto("/boggle")
    page.get_by_role("link", name="Score a game").click()
    settled(page)
    page.get_by_label("a row on each line").fill(BOARD)
    fill(page, Match="Sunday", Player_1="Ann", Words_of_player_1="tine, pea, perg")
    fill(page, Player_2="Bo", Words_of_player_2="pea\nlatin")
    press(page, "Add a player")
    expect(page.get_by_label("Player 3", exact=True)).to_be_focused()
    fill(page, Player_3="Cy", Words_of_player_3="zoo")
    press(page, "Score the game")
    expect(page.locator(".chip", has_text="cancelled")).to_have_count(2)
    for word, total in (("perg", "Ann: 2"), ("latin", "Bo: 2")):
        page.get_by_role("checkbox", name=word).check()
        press(page, "Score it again")
        expect(page.locator("h1")).to_contain_text(total)
    page.get_by_role("link", name="Score the next round").click()
    settled(page)
    page.get_by_label("a row on each line").fill("ca/ts")
    fill(page, Words_of_player_2="cats")
    press(page, "Score the game")
    expect(page.locator(".standings tbody tr")).to_have_text(["Bo321", "Ann220", "Cy000"])
    assert len(database.games()) == 2


def scores(database):
    return [each.scores for each in database.boggle.match("Sunday").rounds]


def type_a_round(page, board):
    page.get_by_label("a row on each line").fill(board)
    fill(page, Match="Sunday", Player_1="Ann", Words_of_player_1="tine")


def test_a_third_player_outlasts_a_reload_and_back(page):
    page.goto("/boggle/referee")
    type_a_round(page, BOARD)
    press(page, "Add a player")
    fill(page, Player_3="Cy", Words_of_player_3="pea")
    page.reload()
    expect(page.get_by_label("Words of player 3")).to_have_value("pea")
    page.get_by_role("link", name="Games").click()
    settled(page)
    page.go_back()
    expect(page.get_by_label("Player 3", exact=True)).to_have_value("Cy")
    press(page, "Score the game")
    expect(page.locator("h1")).to_have_text("Ann: 1, Cy: 1")


@pytest.mark.parametrize("has_scripts", [True, False])
@pytest.mark.parametrize(("answer", "rounds"), [("correct it", 1), ("add it", 2)])
def test_a_board_like_the_last_is_asked_about(open_page, database, has_scripts, answer, rounds):
    page = open_page(java_script_enabled=has_scripts)
    page.goto("/boggle/referee")
    type_a_round(page, BOARD)
    press(page, "Score the game")
    expect(page.locator("h1")).to_have_text("Ann: 1")
    page.go_back()
    type_a_round(page, "perx/latg/xine/xxxq")
    press(page, "Score the game")
    expect(page.get_by_role("alert")).to_contain_text("Round 1 of Sunday had nearly this board")
    assert [each.board for each in database.boggle.match("Sunday").rounds] == [BOARD]
    press(page, answer)
    expect(page.get_by_text(f"Round {rounds} of Sunday, in")).to_be_visible()
    assert scores(database) == [{"Ann": 1}] * rounds


@pytest.mark.parametrize("has_scripts", [True, False])
def test_enter_in_a_name_box_scores_nothing(open_page, database, has_scripts):
    page = open_page(java_script_enabled=has_scripts)
    page.goto("/boggle/referee")
    type_a_round(page, BOARD)
    page.get_by_label("Player 2", exact=True).press("Enter")
    if has_scripts:
        expect(page.get_by_label("Words of player 2")).to_be_focused()
    fill(page, Player_2="Bo", Words_of_player_2="pea")
    press(page, "Score the game")
    expect(page.locator("h1")).to_have_text("Ann: 1, Bo: 1")
    assert len(database.games()) == 1


def test_rules_by_size_and_a_minimum_carry_over(page, database):
    database.boggle.score("ca/ts", {"Ann": "at"}, match="Sunday", min_length=2)
    page.goto("/boggle/1")
    page.get_by_label("a row on each line").fill("catsx/" * 5)
    press(page, "Score it again")
    expect(page.locator(".lead")).to_contain_text("big rules, 2 letters or more")
    page.get_by_role("link", name="Score the next round").click()
    settled(page)
    page.get_by_label("a row on each line").fill(BOARD)
    press(page, "Score the game")
    expect(page.locator(".lead")).to_contain_text("classic rules, 2 letters or more")


@pytest.mark.parametrize(
    ("answer", "first"), [("in every round", "Bob"), ("this round only", "Bbo")]
)
def test_a_changed_name_is_asked_about_unless_only_its_case_is_new(page, database, answer, first):
    for board in "ca/ts", "do/gs":
        database.boggle.score(board, {"ann": "cat", "Bbo": "dog"}, match="Sunday")
    page.goto("/boggle/2")
    fill(page, Player_1="Ann", Player_2="Bob")
    press(page, "Score it again")
    assert database.boggle.match("Sunday").players == ["ann", "Bbo"]
    press(page, answer)
    expect(message(page)).to_have_text("Corrected round 2 of Sunday.")
    assert scores(database) == [{"Ann": 1, first: 0}, {"Ann": 0, "Bob": 1}]


def test_on_a_phone_a_correction_or_its_refusal_is_seen(phone, database, axe):
    database.boggle.score(BOARD, {"Ann": "tine", "Bo": "pea"}, match="Sunday")
    phone.goto("/boggle/1")
    phone.get_by_label("a row on each line").fill("pers/lat")
    press(phone, "Score it again")
    expect(phone.get_by_role("alert")).to_be_in_viewport(ratio=1)
    phone.get_by_role("alert").tap(trial=True)  # This waits for nothing to cover it.
    axe(phone)
    phone.get_by_label("a row on each line").fill(BOARD)
    fill(phone, Words_of_player_2="pea latte")
    press(phone, "Score it again")
    expect(message(phone)).to_be_in_viewport()
    expect(phone.locator("h1")).to_be_in_viewport(ratio=1)
