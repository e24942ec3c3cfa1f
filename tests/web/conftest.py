import os
import re
import shutil
from contextlib import ExitStack
from datetime import datetime
from functools import cache, partial
from threading import Thread

import pytest
import time_machine
from axe_playwright_python.base import AXE_SCRIPT
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import expect, sync_playwright
from waitress.wasyncore import close_all

from doublets_db import Database
from doublets_db.web.app import create_app
from doublets_db.web.server import listen
from tests.support import start_process
from tests.web.browsers import PATIENCE, PHONE

KEY = "0" * 32
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
ONE_RENDERER = ["--process-per-site", "--disable-gpu"]  # Many tabs then open far sooner.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
SERIOUS_FAULTS = """async (rules) => {
    const { violations } = await axe.run({ ...rules, resultTypes: ["violations"] });
    return violations
        .filter((fault) => ["serious", "critical"].includes(fault.impact))
        .map((fault) => [fault.id, fault.nodes.map((node) => node.html)]);
}"""


def pytest_itemcollected(item):
    if {"chromium", "firefox_program"} & set(item.fixturenames):
        item.add_marker("browser")
        item.add_marker("slow")


@pytest.fixture
def printed_address(english):
    """What a real `serve` process prints."""
    with start_process("serve", "--port", 0) as process:
        yield re.search(r"http://\S+", process.stdout.readline())[0]
        process.terminate()
        assert "Traceback" not in process.communicate()[1]


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def app(db_path, compiled_templates):
    with Database(db_path, store_builtin=False) as served:
        app = create_app(served, KEY)
        app.jinja_env.bytecode_cache = compiled_templates
        yield app


@pytest.fixture
def client(app):
    """The owner's, without a browser. It can `send` a form, and its paths are under `home`."""
    client = app.test_client()
    client.home = app.config["APPLICATION_ROOT"]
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


@pytest.fixture(scope="session")
def chromium(pytestconfig):
    return _launched(program("chromium", "chromium-browser", "google-chrome"), pytestconfig)


@cache  # Another folder imports the fixture, and a thread can run only one Playwright.
def _launched(path, config):
    expect.set_options(timeout=1000 * PATIENCE)
    playwright = sync_playwright().start()
    config.add_cleanup(playwright.stop)
    return playwright.chromium.launch(executable_path=path, args=QUIET + ONE_RENDERER)


class Listener:
    """The real server, but in a thread, which starts far sooner than a process."""

    def __init__(self, app):
        self.app, self.port = app, 0
        self.start()
        self.origin = f"http://127.0.0.1:{self.port}"
        self.address = self.origin + app.config["APPLICATION_ROOT"]
        self.address_with_key = f"{self.origin}/?key={KEY}"

    def start(self):
        self._server = listen(self.app, self.port)
        self.port = int(self._server.effective_port)
        self._thread = Thread(target=self._server.run, daemon=True)
        self._thread.start()

    def stop(self):
        if self._thread.is_alive():
            self._server.task_dispatcher.shutdown()
            self._server.trigger.pull_trigger(lambda: close_all(self._server._map))
            self._thread.join()


@pytest.fixture
def listener(english, app):
    listener = Listener(app)
    yield listener
    listener.stop()


@pytest.fixture
def open_page(chromium, listener):
    """Opens a blank tab in the owner's browser, with any settings of Playwright's `new_context`.

    Its `goto` takes paths such as "/play". A crash, or a request to another site, fails the test.
    """
    faults, origin, address = [], listener.origin, listener.address

    def watch(page):
        page.on("pageerror", faults.append)
        page.on("console", lambda log: "Content Security" in log.text and faults.append(log.text))
        page.on("request", lambda sent: origin in sent.url or faults.append(sent.url))
        page.on("response", lambda answer: answer.status < 500 or faults.append(answer.url))
        page.goto = partial(goto, page.goto)

    def goto(go, path, **settings):
        return go(address + path if path.startswith("/") else path, **settings)

    def open_page(**settings):
        context = contexts.enter_context(chromium.new_context(**settings))
        context.set_default_timeout(1000 * PATIENCE)
        context.on("page", watch)
        context.request.get(listener.address_with_key, max_redirects=0)  # For its cookie.
        return context.new_page()

    with ExitStack() as contexts:
        yield open_page
    assert faults == []


@pytest.fixture
def page(open_page):
    """On a desktop. `page.context.new_page()` is a second tab."""
    return open_page()


@pytest.fixture
def phone(open_page):
    """A small screen with a coarse pointer. Use `tap()` on it, not `click()`."""
    return open_page(viewport=PHONE, is_mobile=True, has_touch=True)


@pytest.fixture
def clock():
    """The clock of this process, and so of `page`'s server. It runs on from wherever it is put.

    Use `clock.move_to(datetime)`, whose ZoneInfo becomes the local zone, or `clock.shift(seconds)`.
    SQLite's own 'now' is not moved, and a browser has a clock of its own, `page.clock`.
    """
    with time_machine.travel(datetime.now().timestamp()) as traveller:
        yield traveller


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` checks any Playwright page, light and dark, for serious faults of access."""

    def check(page):
        page.evaluate(AXE_SCRIPT)
        # Only colours differ in the dark, so the other rules run once.
        for scheme, rules in [("dark", {"runOnly": COLOUR_RULES}), ("light", {})]:
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(SERIOUS_FAULTS, rules) == [], f"{page.url}, {scheme}"

    return check
