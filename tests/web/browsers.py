"""Steps that the browser tests share, and one way to drive both Chromium and Firefox."""

import json
import os
import re
import subprocess
import time
from contextlib import contextmanager, suppress
from html import unescape
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from playwright.sync_api import Error, expect

# Seconds. Only a test that is failing waits so long, so lower it while you write one.
PATIENCE = int(os.environ.get("PATIENCE", "60"))
PHONE = {"width": 360, "height": 560}


def new_browser():
    """One with cookies, and no pages or scripts."""
    return build_opener(ProxyHandler({}), HTTPCookieProcessor())


def text_of(client, path, **fields):
    """The words on a page, as the `client` fixture gets it."""
    page = client.get(path, query_string=fields, follow_redirects=True).text
    return " ".join(unescape(re.sub("<[^>]*>", "", page)).split())


def settled(page):
    """Wait until every form that was sent has its answer on the screen."""
    expect(page.locator("[aria-busy]")).to_have_count(0)
    page.wait_for_load_state()


def message(page):
    """What the page says of the act that led to it."""
    return page.locator(".message")


def press(page, name, within=None):
    (within or page).get_by_role("button", name=name).first.click()
    settled(page)


def fill(within, **fields):
    """Each keyword is a label, with _ for a space."""
    for label, text in fields.items():
        within.get_by_label(label.replace("_", " "), exact=True).fill(text)


def enter(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")


def begin_doublet(page, start="cold", end="warm"):
    page.goto("/play")
    fill(page, From=start, To=end)
    press(page, "Play these words")
    expect(page.get_by_label("Next word")).to_be_focused()


def set_puzzles(page, options):
    """The options are those of an address, such as "number=2&clues=on"."""
    page.goto(f"/puzzles?{options}")
    press(page, "Set puzzles")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def until(condition, errors=()):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with suppress(*errors):
            if result := condition():
                return result
        time.sleep(0.05)
    return condition()


class ChromiumTab:
    errors = (Error,)  # Of asking a page that is on its way out.

    def __init__(self, page):
        self._page = page

    def open(self, address):
        self._page.goto(address)

    def fill(self, selector, text):
        self._page.fill(selector, text)

    def click(self, selector):
        self._page.click(selector)

    def evaluate(self, expression):
        return self._page.evaluate(expression)

    def back(self):
        self._page.go_back(wait_until="commit")

    def reload(self):
        self._page.reload()


class FirefoxTab:
    def __init__(self, firefox):
        from marionette_driver.errors import MarionetteException

        self.errors = (MarionetteException,)
        self._firefox = firefox

    def open(self, address):
        self._firefox.navigate(address)

    def fill(self, selector, text):
        control = self._firefox.find_element("css selector", selector)
        control.clear()
        control.send_keys(text)

    def click(self, selector):
        self._firefox.find_element("css selector", selector).click()

    def evaluate(self, expression):
        return self._firefox.execute_script(f"return {expression}")

    def back(self):
        self._firefox.go_back()

    def reload(self):
        self._firefox.refresh()


@contextmanager
def running_firefox(program, profile, has_scripts):
    """Playwright drives only its own build of Firefox, so this speaks Mozilla's protocol."""
    from marionette_driver.marionette import Marionette

    settings = {
        "marionette.port": 0,
        "javascript.enabled": has_scripts,
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "fission.autostart": False,  # With one process for all the tabs, they open sooner.
        "dom.ipc.processCount": 1,
    }
    profile.mkdir()
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = until((profile / "MarionetteActivePort").read_text, [FileNotFoundError])
            firefox = Marionette("127.0.0.1", port=int(port))
            firefox.start_session()
            yield firefox
            firefox.delete_session()
        finally:
            process.terminate()
