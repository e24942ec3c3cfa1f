import pytest

from doublets_db import InputError
from tests.remedies import stored


def test_deleting_takes_only_the_games_that_were_named(cli, database, db_path):
    cli.ingest("cat cot dot dog act")
    database.play_daily("2026-03-01")
    database.boggle.score("ca/to", {"Ann": "cat"}, match="Sunday")
    kept = stored(db_path)
    database.play_daily("2026-03-02")
    database.boggle.score("do/gt", {"Ann": "dog", "Bob": "dot"}, match="Sunday")
    everything = stored(db_path)
    with pytest.raises(InputError, match="no game d3, so nothing was deleted"):
        database.games.delete("b1", "d1", "d3")
    with pytest.raises(InputError, match="Nothing was deleted"):
        database.games.delete("d1", confirm=lambda number: False)
    assert stored(db_path) == everything
    assert database.games.delete("D2", "b2", "d2") == 2
    assert stored(db_path) == kept
    # A window that still shows the deleted game can't reach another through its number.
    assert database.play("cat", "dog").id == 3


def test_unnamed_players_are_told_from_their_scores(cli, database):
    cli.ingest("cat cot act")
    database.boggle.score("ca/to", {"Player 1": "cat act", "Player 2": "cot"})
    assert database.games()[0].result == "Player 1: 2, Player 2: 1"
