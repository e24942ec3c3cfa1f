from concurrent.futures import ThreadPoolExecutor

from doublets_db.web import repeats

CAT_TO_DOG = {"start": "cat", "end": "dog"}


def test_a_second_press_acts_once_but_a_fresh_one_acts_again(client, cli, database, monkeypatch):
    cli.ingest("cat cot dot dog")
    monkeypatch.setattr(repeats, "monotonic", lambda: now)
    now, fields = 0, CAT_TO_DOG | {"kind": "given"}
    with ThreadPoolExecutor(4) as presses:
        places = set(presses.map(lambda _: client.send("/play", fields).location, range(4)))
    assert places == {client.home + "/play/1"}
    client.get("/play/1")
    now = 1
    assert client.send("/play", fields).location == client.home + "/play/1"
    now = 3
    assert client.send("/play", fields).location == client.home + "/play/2"
    client.get("/play")
    assert client.send("/play", fields).location == client.home + "/play/3"


def test_a_second_press_gets_the_first_ones_message(client, cli):
    cli.ingest("cat cot")
    fields = {"do": "remove", "name": "mine"}
    client.send("/lists/manage", fields)
    client.delete_cookie(
        "doublets-db-messages", path=client.home
    )  # The browser dropped that answer.
    assert "Removed mine" in client.send("/lists/manage", fields, follow_redirects=True).text
