from datetime import date, timedelta
from pathlib import Path

import pytest

AT_PAR, ONE_OVER = "cat cot dot dog", "cat cut cot dot dog"


@pytest.fixture(autouse=True)
def pets(cli):
    cli.ingest("cat cot cog dot dog cut")


def days_ago(days):
    return date.today() - timedelta(days)


@pytest.mark.slow
def test_both_kinds_are_listed_shown_and_deleted(cli):
    Path("red.txt").write_text("cat\n")
    cli("play", "cat", "dog", input="cut\n")
    cli("boggle", "score", "ca/to", "red.txt")
    assert cli.json("check", ONE_OVER, "--record")["game_id"] == 2
    assert [(game["id"], game["result"]) for game in cli.json("games")] == [
        ("d2", "4 steps, 1 over par"), ("b1", "red: 1"), ("d1", "1 step"),
    ]  # fmt: skip
    assert [game["id"] for game in cli.json("games", "--unfinished")] == ["d1"]
    assert cli.json("games", "show", "d2")["review"][0]["better"] == "cot"
    assert "red: 1 point" in cli("games", "show", "b1").stdout
    assert "Solved in 4" in cli("play", "--resume", "d1", input="cot dot dog\n").stdout
    assert "like d7" in cli.error("games", "delete", 1, "--yes")
    assert "no game d9" in cli.error("games", "delete", "b1", "d9", "--yes")
    assert "Nothing was changed" in cli.error("games", "delete", "b1", input="")
    assert cli.json("games", "delete", "b1", "d2", "--yes") == {"deleted": 2}
    assert [game["id"] for game in cli.json("games")] == ["d1"]


def test_only_a_valid_chain_is_kept_and_only_once(cli):
    cli("check", "cat dog", "--record", code=1)
    assert "not come yet" in cli.error("check", AT_PAR, "--record", "--date", days_ago(-2))
    assert "--record" in cli.error("check", AT_PAR, "--date", days_ago(1))
    assert "not a date" in cli.error("check", AT_PAR, "--record", "--date", "03/04/2026")
    for _ in range(2):
        cli("check", AT_PAR, "--record", "--date", "2026-03-04")
    assert cli.sql("SELECT kind, day, marks FROM game_history") == [("elsewhere", "2026-03-04", 6)]


@pytest.mark.slow
def test_form(cli):
    assert cli.json("games", "stats")["mean_over_par"] is None
    for days, chain in [(1, AT_PAR), (9, ONE_OVER), (8, ONE_OVER), (7, AT_PAR), (2, AT_PAR)]:
        cli("check", chain, "--record", "--date", days_ago(days))
    cli("play", "cat", "dog", input="/giveup\n")
    cli("play", "cat", "dog", input="")
    assert cli.json("games", "stats", "--plot", "form.svg") == {
        "played": 6, "solved": 5, "at_par": 3, "share_at_par": 0.5, "mean_over_par": 0.4,
        "streak": 2, "best_streak": 3, "trend": -0.5,
    }  # fmt: skip
    assert "Steps over par" in Path("form.svg").read_text()
    cli("play", "cat", "dog", input="cot dot dog\n")
    assert "Streak: 3 days" in cli("games", "stats").stdout
    cli("games", "delete", "d1", "d8", "--yes")
    assert cli.json("games", "stats")["streak"] == 0
