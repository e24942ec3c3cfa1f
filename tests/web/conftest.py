import os
import re
import shutil
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from waitress.wasyncore import close_all

from doublets_db import Database
from doublets_db.web.app import create_app
from doublets_db.web.server import listen
from tests.support import start_process
from tests.web.browsers import PATIENCE

KEY = "0" * 32
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
ONE_RENDERER = ["--process-per-site", "--disable-gpu"]  # Many tabs then open far sooner.


def pytest_itemcollected(item):
    if {"chromium", "open_tab"} & set(item.fixturenames):
        item.add_marker("browser")


class Server:
    """A real `serve` process, which starts again on the port that it had."""

    port = 0

    def start(self):
        self.process = start_process("serve", "--port", self.port)
        self.printed = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.address = self.printed.partition("/?")[0]
        self.port = self.address.rpartition(":")[2]

    def stop(self):
        self.process.terminate()
        assert "Traceback" not in self.process.communicate()[1]


@pytest.fixture
def server(english):
    server = Server()
    server.start()
    yield server
    if server.process.returncode is None:
        server.stop()


@pytest.fixture
def app(db_path):
    with Database(db_path, store_builtin=False) as served:
        yield create_app(served, KEY)


@pytest.fixture
def client(app):
    """The owner's, without a browser. It can `send` a form."""
    client = app.test_client()
    page = client.get(f"/?key={KEY}", follow_redirects=True).text
    token = re.search(r'name="token" value="([^"]+)"', page)[1]
    client.send = lambda path, fields, **settings: client.post(
        path, data=fields | {"token": token}, **settings
    )
    return client


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {names[0]}")


@pytest.fixture(scope="session")
def firefox_program():
    return program("firefox-esr", "firefox")


@pytest.fixture(scope="module")
def chromium():
    path = program("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=1000 * PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET + ONE_RENDERER)


@pytest.fixture
def address(english, app):
    """Of the page, on the real server but in a thread, which starts far sooner than a process."""
    listener = listen(app, 0)
    Thread(target=listener.run, daemon=True).start()
    yield f"http://127.0.0.1:{listener.effective_port}"
    listener.task_dispatcher.shutdown()
    listener.trigger.pull_trigger(lambda: close_all(listener._map))


@pytest.fixture
def page(chromium, address):
    """The owner's, in Chromium. Any crash, or a request to another site, fails the test."""
    context, faults = chromium.new_context(base_url=address), []
    context.set_default_timeout(1000 * PATIENCE)
    page = context.new_page()
    page.on("pageerror", faults.append)
    page.on("console", lambda log: "Content Security" in log.text and faults.append(log.text))
    page.on("request", lambda sent: address in sent.url or faults.append(sent.url))
    page.on("response", lambda answer: answer.status < 500 or faults.append(answer.url))
    page.goto(f"/?key={KEY}")
    yield page
    context.close()
    assert faults == []
