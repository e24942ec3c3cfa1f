import re

import pytest

from doublets_db.web.app import create_app


@pytest.fixture
def client(database):
    return create_app(database).test_client()


def test_a_finished_game_outlives_its_list(cli, client, database):
    cli.ingest("cat cats act")
    game = database.boggle.play("ca/ts", seconds=600)
    token = re.search(r'name="token" value="(.*?)"', client.get("/boggle").text)[1]
    client.post(f"/boggle/{game.id}", data={"token": token, "word": "cat", "finish": "on"})
    cli("lists", "remove", "mine")
    page = client.get(f"/boggle/{game.id}").text
    assert "You found 1 word for 1 point" in page
    assert "2 words missed" in page


def test_a_rude_word_is_counted_but_not_shown(cli, client, database):
    cli.ingest("hell ell")
    game = database.boggle.finish(database.boggle.play("he/ll", seconds=600).id)
    page = client.get(f"/boggle/{game.id}").text
    assert "2 words missed" in page
    assert re.findall(r">(\w+) <small>", page) == ["ell"]


def test_what_is_unusual_is_shown(cli, client):
    cli.ingest("cat")
    assert "1 row of 3" in client.get("/boggle/solve", query_string={"board": "cat/"}).text
