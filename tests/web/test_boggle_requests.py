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


def test_no_page_shows_the_board_of_a_paused_game(cli, client, database):
    cli.ingest("cat act")
    database.boggle.play("ca/tz", seconds=600)
    client.send("/boggle/1", {"word": "cat"})
    assert "ca/tz" in client.get("/boggle").text
    client.send("/boggle/1", {"pause": "on"})
    pages = [client.get(path).text for path in ("/boggle", "/games", "/boggle/1")]
    pages.append(client.send("/boggle/1/correct", {"board": "ab/cd", "words1": "cab"}).text)
    for page in pages:
        assert not re.search(r'ca/tz|data-path="\d|<b>Z</b>', page)
    assert "a paused game" in pages[0]
