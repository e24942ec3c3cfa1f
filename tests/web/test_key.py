"""Only the owner gets in."""

import os
import re
import stat
import sys
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

from doublets_db.web.key import owners_key
from tests.support import start_process
from tests.web.browsers import until


def new_browser():
    return build_opener(ProxyHandler({}), HTTPCookieProcessor())


def test_a_stranger_can_neither_read_nor_change_anything(app, client, cli, database):
    cli.ingest("cat cot", name="private")
    token = re.search(r'name="token" value="(\w+)"', client.get("/").text)[1]
    stranger = app.test_client()
    stranger.set_cookie("doublets-db", token)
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
    assert answer.location == "/runs?word=cat"
    assert re.search("Max-Age=.*HttpOnly.*SameSite=Lax", answer.headers["Set-Cookie"])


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
