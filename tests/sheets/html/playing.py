"""Ways to make a game's file, to look inside it, and to play it."""

import json
import re
import zlib
from base64 import b64decode
from dataclasses import replace
from datetime import timedelta

from playwright.sync_api import expect

# Par from wet to bay is 3. "yet" leads nowhere but back, once "bet" and "met" are used.
WORDS = "wet bet bat bay met mat may yet way zoo"


def data_of(content):
    encoded = re.search(r'<script id="data"[^>]*>([^<]*)', content.decode())[1]
    return json.loads(zlib.decompress(b64decode(encoded)))


def judged_words(content):
    words = []
    for judge in data_of(content)["judges"].values():
        for shared, rest in re.findall(r"(\d)(\D*)", judge["words"]):
            words.append((words or [""])[-1][: int(shared)] + rest)
    return words


def dated(puzzles, first):
    return [replace(it, day=first + timedelta(days)) for days, it in enumerate(puzzles)]


def tap(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.tap()


def play(page, *words):
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")


def hears(page, text):
    """What is shown in the status line is what a screen reader says."""
    expect(page.get_by_role("status")).to_contain_text(text)


def heading(page):
    return page.get_by_role("heading", level=2)
