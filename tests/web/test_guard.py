"""Only the owner gets in, and only from the server's own pages."""

import io
import re
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.error import HTTPError

import pytest
from playwright.sync_api import expect

from doublets_db.web.guard import LARGEST_UPLOAD
from doublets_db.web.key import owners_key
from tests.support import start_process
from tests.web.browsers import (
    new_browser,
    press,
    until,
)

CAT_TO_DOG = {"start": "cat", "end": "dog"}


def test_a_stranger_can_neither_read_nor_change_anything(app, client, cli, database):
    cli.ingest("cat cot", name="private")
    token = re.search(r'name="token" value="(\w+)"', client.get("/").text)[1]
    stranger = app.test_client()
    stranger.set_cookie("doublets-db-owner", token)
    routes = [rule for rule in app.url_map.iter_rules() if rule.endpoint != "static"]
    assert len(routes) > 20
    for rule in routes:
        for method in rule.methods:
            path, fields = re.sub("<.*>", "1", rule.rule), {"do": "remove", "name": "private"}
            answer = stranger.open(f"{path}?key=é", method=method, data=fields | {"token": token})
            assert answer.status_code == 403
            assert not re.search(f"private|{token}", answer.text)
    assert "doublets-db serve" in stranger.get("/").text
    assert "private" in database.lists.names()


def test_no_page_is_cached_so_back_shows_what_is_stored(client):
    assert client.get("/runs").headers["Cache-Control"] == "no-store"


def test_the_key_leaves_the_address_and_scripts_cannot_read_the_cookie(app):
    answer = app.test_client().get(f"/runs?word=cat&key={'0' * 32}")
    home = app.config["APPLICATION_ROOT"]
    assert answer.location == f"{home}/runs?word=cat"
    assert re.search(f"Max-Age=.*HttpOnly; Path={home}; SameSite=Lax", answer.headers["Set-Cookie"])


@pytest.mark.parametrize(
    "path", ["/", "/runs", "/nowhere", "/runs/", "/?key=1", "/" + "a" * 24 + "/runs"]
)
def test_a_stranger_is_never_told_the_home(app, path):
    answer = app.test_client().get(path, base_url="http://localhost/")
    assert answer.status_code in (403, 404)
    assert app.config["APPLICATION_ROOT"][1:] not in answer.text + str(answer.headers)


def test_another_port_gets_neither_a_cookie_nor_the_home(page, listener):
    heard, address = [], listener.address

    class Neighbour(BaseHTTPRequestHandler):
        def do_GET(self):
            heard.append(str(self.headers))
            self.send_error(404)

    tab = page.context.browser.new_page(storage_state=page.context.storage_state())
    with tab, ThreadingHTTPServer(("127.0.0.1", 0), Neighbour) as neighbour:
        Thread(target=neighbour.serve_forever, daemon=True).start()
        assert tab.goto(address).ok
        elsewhere = f"http://127.0.0.1:{neighbour.server_port}/"
        with tab.expect_navigation():
            tab.evaluate("address => { location = address }", elsewhere)
        neighbour.shutdown()
    assert heard
    assert "cookie" not in "".join(heard).lower()
    assert address.rpartition("/")[2] not in "".join(heard)


@pytest.mark.slow
def test_open_gives_the_browser_a_key_that_works_once(tmp_path, monkeypatch):
    (script := tmp_path / "browser.py").write_text(
        "import sys; open('opened', 'w').write(sys.argv[1])"
    )
    monkeypatch.setenv("BROWSER", f"{sys.executable} {script} %s")
    with start_process("serve", "--port", 0, "--open") as server:
        try:
            printed = server.stdout.readline()
            assert f"?key={owners_key()} " in printed
            opened = until((tmp_path / "opened").read_text, [FileNotFoundError])
            assert owners_key() not in opened
            assert b"Solve a doublet" in new_browser().open(opened).read()
            with pytest.raises(HTTPError, match="403"):
                new_browser().open(opened)
        finally:
            server.terminate()


def test_another_browser_is_told_how_to_get_in(chromium, listener):
    with chromium.new_page() as page:
        assert page.goto(f"{listener.origin}/?start=cat&end=dog").status == 403
        expect(page.get_by_text("doublets-db serve --open")).to_be_visible()
        page.get_by_label("paste that address").fill(listener.address_with_key)
        press(page, "Go in")
        expect(page.get_by_role("heading", name="3 steps")).to_be_visible()
        assert "key" not in page.url


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://localhost:9"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"},
        {"Host": "elsewhere.example"},
    ],
)
def test_another_site_cannot_record(client, database, headers):
    assert client.send("/", CAT_TO_DOG, headers=headers).status_code in (400, 403)
    assert database.runs() == []


def test_a_post_needs_the_pages_token(client, database):
    assert client.post("/", data=CAT_TO_DOG).status_code == 403
    assert client.post("/", data=CAT_TO_DOG | {"token": "é"}).status_code == 403
    assert client.send("/", CAT_TO_DOG, headers={"Origin": "http://localhost"}).status_code == 303
    assert len(database.runs()) == 1


def test_a_foreign_host_reads_nothing(client):
    for path in ("/runs", "/static/style.css"):
        assert client.get(path, headers={"Host": "elsewhere.example"}).status_code == 400


@pytest.mark.slow
def test_only_a_list_may_be_large(client, database):
    def upload(path, size):
        content = b"cat\ncot\n" + (b" " * 2**16 + b"\n") * (size >> 16)
        return client.send(
            path,
            {"file": (io.BytesIO(content), "big.txt"), "encoding": "utf-8"},
            follow_redirects=True,
        )

    assert "big has 2 words" in upload("/lists", 33 * 2**20).text
    assert "at most 64 MB" in upload("/lists", LARGEST_UPLOAD + 2**17).text
    assert "at most 64 KB" in upload("/lists/manage", 2**17).text
    assert client.send("/lists", {"pasted": "cat\n" * 200_000}).status_code == 303


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("/?start=cat&end=dog&list=english-50&strategy=stack&moves=change", "steps in english-50"),
        (
            "/puzzles?length=3&steps=3&number=2&title=Mine&paper=a4&list=english-35&seed=7",
            'value="Mine"',
        ),
        ("/boggle/solve?board=ca/xt&list=english-80", "words for"),
        ("/runs?word=&strategy=stack&on_list=gone&experiment=4&before=9", "No runs to show"),
    ],
)
def test_an_old_bookmark_opens_with_the_key(client, english, address, expected):
    answer = client.get(f"{address}&key={'0' * 32}", base_url="http://localhost/")
    answer = client.get(answer.location, follow_redirects=True)
    assert (answer.status_code, expected in answer.text) == (200, True)
