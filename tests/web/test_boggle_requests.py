import re


def test_a_finished_game_outlives_its_list(cli, client, database):
    cli.ingest("cat cats act")
    game = database.boggle.play("ca/ts", seconds=600)
    client.send(f"/boggle/{game.id}", {"word": "cat", "finish": "on"})
    cli("lists", "remove", "mine")
    page = client.get(f"/boggle/{game.id}").text
    assert "You found 1 word for 1 point" in page
    assert "2 words missed" in page


def test_a_rude_word_is_counted_but_not_shown(cli, client, database):
    cli.ingest("hell ell")
    game = database.boggle.finish(database.boggle.play("he/ll", seconds=600).id)
    page = client.get(f"/boggle/{game.id}").text
    assert "2 words missed" in page
    assert re.findall(r"<bdi>(\w+)</bdi>", page) == ["ell"]


def test_tiles_have_the_capitals_of_the_lists_language(cli, client):
    cli.ingest("kir kır", "--language", "tr")
    page = client.get("/boggle/solve", query_string={"board": "ki/ır"}).text
    assert re.findall(r"<b>(\w)</b>", page) == ["K", "İ", "I", "R"]


def test_what_is_unusual_is_shown(cli, client):
    cli.ingest("cat")
    assert "1 row of 3" in client.get("/boggle/solve", query_string={"board": "cat/"}).text


def test_a_refereed_board_that_may_be_a_slip_says_so(cli, client):
    cli.ingest("cat")
    fields = {"board": "cat/", "name1": "", "words1": "cat"}
    assert "1 row of 3" in client.send("/boggle/referee", fields, follow_redirects=True).text


def test_a_game_from_the_terminal_goes_on_here(cli, client, database):
    cli.ingest("cat cats act")
    database.boggle.play("ca/ts", players=["Ann", "Bo"])
    client.send("/boggle/1", {"word": "act", "player": "Bo"})
    assert (
        "beginning"
        in client.send("/boggle/1", {"hint": "on", "player": "Bo"}, follow_redirects=True).text
    )
    page = client.send("/boggle/1", {"finish": "on", "player": "Bo"}, follow_redirects=True).text
    assert "Bo: 1 point" in page
    assert "The computer took the rest, for 2 points" in page
