import random
import re
from dataclasses import replace
from html import unescape
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from doublets_db.web import solve
from tests.support import strings
from tests.web.browsers import (
    PHONE,
    enter,
    fill,
    fits,
    press,
    text_of,
)


def test_a_doublet_that_needs_a_larger_list_and_another_move_has_one_button(page):
    page.goto("/?start=school&end=prison")
    page.locator(".remedy").first.click()
    expect(page.get_by_role("list", name="The chain")).to_contain_text("prison")


@pytest.mark.parametrize(
    "query",
    [
        "start=virus&end=nicer&via=habit",
        "start=young&end=horse",
        "start=liked&end=kinds&via=since&steps=2",
        "start=black&end=white&strategy=queue&revisit=on",
    ],
)
def test_advice_leads_to_a_chain_or_says_that_nothing_helps(page, query):
    page.goto(f"/?{query}")
    if page.locator(".remedy").count():
        page.locator(".remedy").first.click()
        expect(page.get_by_role("list", name="The chain")).to_be_visible()
    else:
        expect(page.locator("main")).to_contain_text("No other move or larger built-in list")


def test_an_unknown_end_can_be_allowed(page):
    page.goto("/")
    fill(page, From="cold", To="wxrm")
    press(page, "Solve")
    press(page, "tick “Allow ends outside the list”", page.locator("#solve-end-error"))
    expect(page.get_by_role("list", name="The chain")).to_contain_text("wxrm")


def test_a_result_names_its_strategy_and_the_fewest_steps(phone):
    phone.goto("/?start=head&end=tail&strategy=stack")
    expect(phone.get_by_role("heading", name="by the stack strategy")).to_be_in_viewport(ratio=1)
    expect(phone.get_by_text("The fewest is 5.", exact=True)).to_be_in_viewport()


def advice_on(page):
    """Each piece of advice that has buttons: its cause, and the requests that they send."""
    for paragraph in re.findall(r"<p\b.*?</p>", page, re.S):
        if requests := re.findall(r'name="remedy" value="([^"]*)"', paragraph):
            yield re.search(r">(.*?)<button", paragraph, re.S)[1], map(unescape, requests)


@pytest.mark.slow
def test_no_button_leads_back_to_its_own_advice(client, cli):
    words = "cat cot dot dog cog cut hut act coat boat bolt bold cold emu"
    cli.ingest(words)
    chance, words, pressed = random.Random(1), [*words.split(), "cxt", "oat"], 0
    options = {
        "via": words,
        "avoid": words,
        "steps": range(9),
        "strategy": ["queue", "stack"],
        "budget": [1, 3],
        "revisit": ["on"],
        "count": ["on"],
    }
    for _ in range(150):
        fields = {name: chance.choice(options[name]) for name in chance.sample(list(options), 2)}
        fields |= {"start": chance.choice(words), "end": chance.choice(words)}
        for cause, requests in advice_on(client.get("/", query_string=fields).text):
            for request in requests:
                answer = client.send("/", {"remedy": request}, follow_redirects=True)
                assert cause not in answer.text, (fields, request)
                pressed += 1
    assert pressed > 100


@pytest.mark.parametrize(("budget", "is_advised"), [("", False), ("20", False), ("19", True)])
def test_a_larger_budget_is_advised_only_below_the_most(
    client, cli, monkeypatch, budget, is_advised
):
    monkeypatch.setattr(solve, "MOST_BUDGET", 20)
    field = replace(solve.SOLVE.fields["budget"], most=20, usual=20)
    monkeypatch.setitem(solve.SOLVE.fields, "budget", field)
    cli.ingest(strings("ab", 6))
    page = text_of(client, "/", start="aaaaaa", end="bbbbbb", strategy="queue", budget=budget)
    assert "The search gave up" in page
    assert bool(re.search("larger budget|raise “Budget", page)) == is_advised


def test_solving_by_keyboard_and_bookmarking(page, database):
    page.goto("/")
    page.get_by_label("From").focus()
    page.keyboard.type("head")
    page.keyboard.press("Tab")
    enter(page, "tail")
    expect(page.get_by_role("heading", name="5 steps in english-50")).to_be_visible()
    page.goto(page.url)
    chain = database.runs()[0]["chain"].split()
    new_letters = [
        new for step in pairwise(chain) for old, new in zip(*step, strict=True) if old != new
    ]
    expect(page.locator(".tile.changed")).to_have_text(new_letters)
    expect(page.locator(".diagram g.best")).to_have_count(6)
    assert len(database.runs()) == 1


def test_right_to_left_long_and_chinese_words(page, cli):
    long = ["counterrevolutionar" + end for end in ("yy", "yz")]
    cli.ingest(
        ["שלום", "חלום", *long, "一心一意", "三心一意", "一心二意", "三心二意"], "--column", 1
    )
    page.set_viewport_size(PHONE)
    page.goto("/")

    def edges(selector, side):
        return page.locator(selector).evaluate_all(
            f"all => all.map(it => it.getBoundingClientRect().{side})"
        )

    page.goto("/?start=שלום&end=חלום&all=on")
    letters, words = edges(".word:first-child .tile", "x"), edges(".chains a", "x")
    assert (letters, words) == (sorted(letters, reverse=True), sorted(words))
    page.goto(f"/?start={long[0]}&end={long[1]}")
    assert fits(page)
    assert len(set(edges(".word:first-child .tile", "y"))) == 1
    assert max(edges(".tile b", "width")) <= min(edges(".tile", "width"))
    page.goto("/?start=一心一意&end=三心二意")
    assert (
        min(edges(".diagram rect", "width")) > 4 * 15
    )  # Such a character is as wide as it is tall.


def test_a_misspelt_word_to_avoid_is_said(client, cli):
    cli.ingest("cat cot")
    assert 'mine lacks "czt"' in text_of(client, "/", start="cat", end="cot", avoid="czt")


def test_captions_are_true(client, cli):
    assert "commonest" in text_of(client, "/", start="four", end="five", all="on")
    cli.ingest("aa ab ac ba bb bc ca cb cc")
    shortest = text_of(client, "/", start="aa", end="bb", all="on")
    longer = text_of(client, "/", start="aa", end="bb", steps=5, count="on")
    assert ("Every path" in shortest, "Every path" in longer) == (True, False)
    assert "meets a word twice" in longer
    assert "commonest" not in shortest + longer + text_of(client, "/boggle/solve", board="aa/bb")
