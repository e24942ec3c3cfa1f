"""At 23:40 in Los Angeles it is already tomorrow in UTC, and everything shows today."""

import time
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
import time_machine

from doublets_db.store import clock

pytestmark = pytest.mark.skipif(not hasattr(time, "tzset"), reason="The zone can't be set.")

TODAY, TOMORROW = "2026-03-30", "2026-03-31"


@pytest.fixture(autouse=True)
def traveller(cli):
    """It also sets TZ."""
    with time_machine.travel(
        datetime(2026, 3, 30, 23, 40, tzinfo=ZoneInfo("America/Los_Angeles"))
    ) as traveller:
        cli.ingest("cat cot cog dot dog cut")
        yield traveller


def test_times_are_stored_in_utc_and_shown_in_the_users_zone():
    assert clock.now().startswith(f"{TOMORROW}T06:40")
    assert (str(clock.today()), clock.local_time(clock.now())) == (TODAY, f"{TODAY} 23:40")
    assert clock.local_time("2026-01-15T07:40:00.000Z") == "2026-01-14 23:40"  # In winter time.
    assert clock.timestamp(datetime(2026, 3, 30)) == f"{TODAY}T07:00:00.000Z"


@pytest.mark.parametrize(
    ("making", "showing"),
    [
        ("play cat dog", "games"),
        ("play --daily", "games"),
        ("check cat cot --record", "games"),
        ("boggle score ca/to ann.txt", "games"),
        ("solve cat dog", "runs"),
        ("solve cat dog", "runs show 1"),
        ("puzzle --start cat --end dog --collection class", "collections"),
    ],
)
def test_a_listing_shows_the_users_day(cli, making, showing):
    Path("ann.txt").write_text("cat\n")
    cli(*making.split(), input="")
    shown = cli(*showing.split()).stdout
    assert TODAY in shown
    assert TOMORROW not in shown


def test_runs_are_filtered_by_the_users_day(cli):
    cli("solve", "cat", "dog")
    assert len(cli.json("runs", "--since", TODAY, "--until", TODAY)) == 1
    assert len(cli.json("runs", "--since", f"{TODAY}T23:30", "--until", f"{TODAY}T23:50")) == 1
    assert cli.json("runs", "--since", TOMORROW) == []
    assert len(cli.json("runs", "--since", f"{TOMORROW}T00:00Z")) == 1


def test_the_daily_and_the_streak_turn_at_the_users_midnight(cli, database, traveller):
    assert "not come yet" in cli.error("check", "cat cot", "--record", "--date", TOMORROW)
    database.play("cat", "cot").move("cot")
    daily, late = database.play_daily(), database.play("cat", "cot")
    assert (daily.day, database.games.stats().streak) == (TODAY, 1)
    traveller.shift(timedelta(minutes=30))
    late.move("cot")
    assert (database.play_daily().day, database.play_daily(TODAY).id) == (TOMORROW, daily.id)
    assert [game.day for game in database.games()] == [TOMORROW, TOMORROW, TODAY, TODAY]
    traveller.shift(timedelta(hours=47, minutes=30))  # 23:40 on the day after.
    assert database.games.stats().streak == 2
    traveller.shift(timedelta(minutes=30))
    assert (database.games.stats().streak, database.games.stats().best_streak) == (0, 2)
