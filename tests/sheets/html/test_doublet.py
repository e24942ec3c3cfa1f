"""Ladders without clues, and the page around every game."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.sheets import CLUED, PUZZLE
from tests.sheets.html.playing import WORDS, heading, hears, play, tap
from tests.web.browsers import fits

OTHER = replace(PUZZLE, chain=("met", "mat", "may", "way"))
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); },
});"""


@pytest.fixture
def content(cli, database):
    cli.ingest(WORDS)
    return database.puzzle_game([PUZZLE, OTHER], title="Friday")


def test_a_game_by_touch_with_a_detour_has_its_marks_review_and_line(content, open_game, axe):
    page = open_game(content, permissions=["clipboard-read", "clipboard-write"])
    expect(page.get_by_text("hard · par 3")).to_be_visible()
    axe(page)
    tap(page, *"MEX", "Delete", "T", "Enter")
    hears(page, "Step 1: met.")
    for word in "BET", "BAT":
        tap(page, *word, "Enter")
    hears(page, "One step to go")
    tap(page, "Enter")
    hears(page, "Solved, 1 step over par. 4 steps (par 3), 5/6 marks")
    expect(page.get_by_text("BET was better")).to_be_visible()
    axe(page)
    tap(page, "Share")
    hears(page, "Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    assert line == "Friday #1: 4 steps (par 3), 5/6 marks ○●●●"
    assert fits(page)


def test_a_refused_word_is_told_why(content, open_game):
    page = open_game(content)
    for word, reason in {
        "we": "The word must have 3 letters.",
        "wet": "WET is already in the chain.",
        "bay": "BAY can’t follow WET: a step must change one letter.",
        "wit": "WIT is not in the word list.",
    }.items():
        play(page, word)
        hears(page, reason)


def test_hints_undo_and_a_dead_end(content, open_game):
    page = open_game(content)
    for told in "3 steps left.", "Change letter 1.", "Try BET.", "Try BET.":
        page.get_by_role("button", name="Hint").click()
        hears(page, told)
    play(page, "bet", "met", "yet")  # After a click, Enter plays the word.
    hears(page, "dead end")
    tap(page, "Undo")
    hears(page, "You took back YET.")
    tap(page, "Undo")
    play(page, "bat", "bay")
    hears(page, "Right on par! 3 steps (par 3), 6/6 marks, 3 hints")


def test_giving_up_asks_first_and_shows_the_best_chain(content, open_game, axe):
    page = open_game(content)
    tap(page, "Give up")
    axe(page)
    tap(page, "Cancel")
    expect(page.get_by_role("img", name="bat")).to_have_count(0)
    tap(page, "Give up", "Give up")
    hears(page, "0/6 marks")
    expect(page.get_by_role("img", name="bat")).to_be_visible()


def test_with_no_key_nothing_gives_a_word(content, database, open_game):
    page = open_game(database.puzzle_game([PUZZLE], no_key=True, lower_case=True))
    tap(page, "Hint", "Hint", "Hint", "b")
    expect(page.get_by_role("status")).to_have_text("3 steps left. Change letter 1.")
    expect(page.get_by_role("button", name="Give up")).to_have_count(0)


def test_progress_is_kept_apart_for_each_set_until_it_is_cleared(content, database, open_game, axe):
    page = open_game(content)
    play(page, "bet", "bat", "bay")
    tap(page, "Next puzzle")
    play(page, "mat")
    page.reload()
    expect(heading(page)).to_have_text("Puzzle 2 of 2")
    expect(page.get_by_role("img", name="mat", exact=True)).to_be_visible()
    other = open_game(database.puzzle_game([PUZZLE], title="Friday"))
    expect(other.get_by_role("img", name="bet", exact=True)).to_have_count(0)
    tap(page, "All puzzles")
    expect(page.get_by_role("button", name="Puzzle 1 of 2: solved")).to_be_visible()
    axe(page)
    tap(page, "Start again", "Start again")
    page.reload()
    expect(heading(page)).to_have_text("Puzzle 1 of 2")


def test_a_state_that_makes_no_sense_is_begun_again(content, open_game):
    page = open_game(content)
    play(page, "bet")
    for damage in '{"words": 7}', '{"words": []}', "[", '{"outcome": "lost"}':
        page.evaluate("(text) => localStorage.setItem(localStorage.key(0), text)", damage)
        page.reload()
        hears(page, "At each step")
        play(page, "bet")
        hears(page, "Step 1: bet.")


def test_it_plays_where_storage_is_blocked(content, open_game):
    page = open_game(content, script=BLOCK_STORAGE)
    play(page, "bet", "bat", "bay")
    tap(page, "Next puzzle", "Previous puzzle")
    expect(page.get_by_role("heading", name="Right on par!")).to_be_visible()


def test_it_plays_in_a_sandboxed_frame_and_leaves_its_host_alone(content, open_game, tmp_path):
    (tmp_path / "framed.html").write_bytes(content)
    frame = '<iframe src="framed.html" sandbox="allow-scripts" width="340" height="540"></iframe>'
    page = open_game(f'<!doctype html><input autofocus><p style="height: 99em">{frame}'.encode())
    game = page.frame_locator("iframe")
    hears(game, "At each step")
    expect(page.locator("input")).to_be_focused()
    game.get_by_role("img", name="wet", exact=True).click()
    play(page, "bet", "bat", "bay")
    tap(game, "Share")
    expect(game.get_by_text("Friday #1: 3 steps (par 3), 6/6 marks ●●●")).to_be_visible()


def test_titles_prompts_and_clues_stay_text(database, open_game):
    text = "</script></title><!--<img src=x onerror=alert(1)> &amp; $data {word}"
    puzzle = replace(CLUED, prompt=text, clues=(None, text, "Night flier", None))
    page = open_game(database.puzzle_game([puzzle], title=text))
    assert page.title() == text
    for place in "h1", ".prompt", ".active .clue":
        expect(page.locator(place)).to_contain_text(text)
    assert (page.locator("img").count(), fits(page)) == (0, True)


def test_an_answer_counts_though_the_judge_lacks_its_words(content, database, open_game):
    open_ends = replace(PUZZLE, chain=("qet", "bet", "bat", "baq"))
    page = open_game(database.puzzle_game([open_ends]))
    play(page, "met", "mat", "bat", "baq")
    hears(page, "4 steps (par 3)")


@pytest.mark.parametrize(
    ("language", "words", "options", "typed", "heard"),
    [
        ("de", "maß muß fuß füß", [], "MUß", "Schritt 1: muß."),
        ("de", "huete guete gueta", ["--fold-accents"], "Güte", "Schritt 1: guete."),
        ("es", "ano año uño", [], "an\u0303o", "Paso 1: año."),
        ("fr", "pate pâte pâté", [], "PÂTE", "Étape 1\u00a0: pâte."),
        ("it", "cosa casa caso", ["--fold-accents"], "càsa", "Passaggio 1: casa."),
        ("tr", "kaz kız kır", [], "KIZ", "Step 1: kız."),
        ("ru", "кот кит кик", [], "КИТ", "Step 1: кит."),
        ("el", "φως πως πας", [], "ΠΩΣ", "Step 1: πως."),
        ("he", "חום חים חיל", [], "חימ", "Step 1: חים."),
    ],
)
def test_other_letters_can_be_typed_and_tapped(
    cli, database, open_game, language, words, options, typed, heard
):
    cli.ingest(words, "--language", language, *options)
    chain = tuple(words.split())
    puzzle = replace(PUZZLE, chain=chain, clues=(None,) * len(chain), language=language)
    page = open_game(database.puzzle_game([puzzle]))
    page.keyboard.insert_text(typed)
    page.keyboard.press("Enter")
    hears(page, heard)
    for letter in puzzle.capitals[2]:
        tap(page, letter)
    page.locator(".enter").tap()
    hears(page, chain[2])
    assert fits(page)
