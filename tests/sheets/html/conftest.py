from contextlib import ExitStack
from itertools import count

import pytest

from tests.web.browsers import PATIENCE, PHONE
from tests.web.conftest import axe, chromium, firefox_program, pytest_itemcollected  # noqa: F401


@pytest.fixture
def open_game(chromium, tmp_path):  # noqa: F811
    """Opens a game's content from disk on a phone. A crash, or any request, fails the test.

    It takes `now`, a `script` to run first, and any settings of Playwright's `new_context`. All the
    games of a test that have the same settings share a browser, and so its storage.
    """
    faults, browsers, numbers = [], {}, count()

    def open_game(content, now=None, script=None, **settings):
        path = tmp_path / f"game-{next(numbers)}.html"
        path.write_bytes(content)
        if (key := repr(settings)) not in browsers:
            phone = {"viewport": PHONE, "has_touch": True, "reduced_motion": "reduce"}
            browsers[key] = contexts.enter_context(chromium.new_context(**phone | settings))
        page = browsers[key].new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", faults.append)
        page.on("dialog", faults.append)
        page.on("request", lambda sent: tmp_path.as_uri() in sent.url or faults.append(sent.url))
        if now:
            page.clock.install(time=now)
        if script:
            page.add_init_script(script)
        page.goto(path.as_uri())
        page.locator(".heading, iframe").wait_for()
        return page

    with ExitStack() as contexts:
        yield open_game
    assert faults == []
