"""A series, by the reader's own calendar."""

from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from doublets_db.store.clock import today
from tests.sheets import PUZZLE
from tests.sheets.html.playing import WORDS, dated, heading, hears, play, tap
from tests.web.browsers import PHONE, FirefoxTab, running_firefox, until

MONDAY = date(2027, 1, 4)
ENTER = "\ue007"  # As WebDriver names the key.
CHAINS = [("wet", "bet", "bat", "bay"), ("met", "mat", "may", "way"), ("yet", "bet", "bat", "bay")]
PUZZLES = [replace(PUZZLE, chain=chain) for chain in CHAINS]


@pytest.fixture
def series(cli, database):
    cli.ingest(WORDS)
    return database.puzzle_game(dated(PUZZLES, MONDAY))


def at(day, hour=12):
    return datetime(2027, 1, day, hour, tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "hour", "day"),
    [
        ("Pacific/Auckland", 12, "Wednesday, January 6"),
        ("America/Los_Angeles", 7, "Monday, January 4"),
    ],
)
def test_it_opens_on_the_readers_own_day(series, open_game, zone, hour, day):
    page = open_game(series, at(5, hour), timezone_id=zone, locale="en-US")
    expect(heading(page)).to_have_text(day)
    expect(page.get_by_role("button", name="Next puzzle")).to_be_disabled()


def test_later_days_are_hidden_and_earlier_ones_make_a_streak(series, open_game, axe):
    page = open_game(series, at(5), timezone_id="UTC")
    play(page, *CHAINS[1][1:])
    expect(page.get_by_text("Streak: 1 day. A new puzzle comes tomorrow.")).to_be_visible()
    tap(page, "An earlier day")
    play(page, *CHAINS[0][1:])
    expect(page.get_by_text("Streak: 2 days.")).to_be_visible()
    tap(page, "All puzzles")
    expect(page.locator(".month button")).to_have_text(["4", "5"])
    axe(page)


def test_a_streak_stands_until_a_day_is_missed(series, open_game):
    page = open_game(series, at(4), timezone_id="UTC")
    play(page, *CHAINS[0][1:])
    for day, figures in (5, ["1/2", "1", "1"]), (6, ["1/3", "0", "1"]):
        page.clock.set_system_time(at(day))
        page.reload()
        tap(page, "All puzzles")
        expect(page.locator("dd")).to_have_text(figures)


def test_before_the_first_day_it_says_so_and_opens_at_midnight(series, open_game, axe):
    page = open_game(series, at(3, 23), timezone_id="UTC", locale="en-US")
    expect(heading(page)).to_have_text("This series begins on Monday, January 4, 2027.")
    expect(page.locator(".tile")).to_have_count(0)
    axe(page)
    page.clock.fast_forward("01:01:00")
    expect(heading(page)).to_have_text("Monday, January 4")
    play(page, "bet")
    page.clock.fast_forward("24:00:00")  # A game that is under way is not taken away.
    expect(page.get_by_role("button", name="Next puzzle")).to_be_enabled()
    expect(heading(page)).to_have_text("Monday, January 4")


def test_after_the_last_day_it_says_so_and_still_plays(series, open_game):
    page = open_game(series, at(20), timezone_id="UTC", locale="en-US")
    expect(page.get_by_text("This series ended on Wednesday, January 6, 2027.")).to_be_visible()
    play(page, *CHAINS[2][1:])
    hears(page, "Right on par!")


def test_a_longer_edition_of_a_series_keeps_its_streak(series, database, open_game):
    first = open_game(database.puzzle_game(dated(PUZZLES[:1], MONDAY)), at(4), timezone_id="UTC")
    play(first, *CHAINS[0][1:])
    longer = open_game(series, at(5), timezone_id="UTC")
    play(longer, *CHAINS[1][1:])
    expect(longer.get_by_text("Streak: 2 days.")).to_be_visible()


def week(database, first):
    puzzles = database.puzzles(related=True, ramp=True, daily_from=first, number=7, seed=1)
    return puzzles, database.puzzle_game(puzzles)


def test_a_week_in_chromium(english, database, open_game):
    puzzles, content = week(database, MONDAY)
    page = open_game(content, at(4), timezone_id="UTC")
    for days, puzzle in enumerate(puzzles, 1):
        expect(page.get_by_text(puzzle.prompt)).to_be_visible()
        play(page, *puzzle.chain[1:])
        expect(page.get_by_text(f"Streak: {days} day")).to_be_visible()
        page.clock.fast_forward("24:00:00")


@pytest.mark.browser
@pytest.mark.slow
def test_a_week_in_firefox(english, database, firefox_program, tmp_path):
    """Its clock can't be moved, so the week ends today and is played backwards.

    Nor can its window be as narrow as a phone, so the game is in a frame that is.
    """
    puzzles, content = week(database, today() - timedelta(6))
    (tmp_path / "week.html").write_bytes(content)
    host = tmp_path / "phone.html"
    host.write_text('<iframe src="week.html" width={width} height={height}>'.format(**PHONE))
    with running_firefox(firefox_program, tmp_path / "profile", has_scripts=True) as firefox:
        tab = FirefoxTab(firefox)

        def shows(text):
            return until(lambda: text in tab.evaluate("document.body.innerText"))

        tab.open(host.as_uri())
        firefox.switch_to_frame(0)
        for days, puzzle in enumerate(puzzles.puzzles[::-1], 1):
            assert shows(puzzle.prompt)
            for word in puzzle.chain[1:-1]:
                firefox.find_element("css selector", "input").send_keys(word + ENTER)
            tab.click(".enter")
            assert shows(f"Streak: {days} day")
            assert tab.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
            tab.click("[data-id=back]")
        tab.open((tmp_path / "week.html").as_uri())
        assert shows("Streak: 7 days.")
