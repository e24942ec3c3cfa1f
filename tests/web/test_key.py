"""Only the owner gets in."""

import os
import re
import stat
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.error import HTTPError

import pytest

from doublets_db.web.key import owners_key
from tests.support import start_process
from tests.web.browsers import new_browser, until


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


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_the_key_is_kept_private_and_is_replaced_if_it_was_not(tmp_path):
    key, path = owners_key(), tmp_path / "data-home" / "doublets-db" / "web-key"
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode), owners_key()) == (key, 0o600, key)
    path.chmod(0o644)
    assert owners_key() != key
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    path.write_text("")
    assert len(owners_key()) == 32


def test_a_key_that_cannot_be_kept_is_explained(cli, tmp_path):
    (tmp_path / "data-home").write_text("")
    assert "key can't be kept in" in cli.error("serve", "--port", 0)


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
